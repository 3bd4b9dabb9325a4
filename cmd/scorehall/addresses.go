package main

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"
)

// addresses are the ways to reach the site.
type addresses struct {
	// own is for this computer, and shared goes into links.
	own, shared  *url.URL
	loopbackOnly bool
}

func addressesOf(listener net.Listener, base *url.URL) addresses {
	bound := netip.MustParseAddrPort(listener.Addr().String())
	own, shared := bound.Addr(), bound.Addr()
	if own.IsUnspecified() {
		own = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		shared = networkAddress(own)
	}
	web := func(ip netip.Addr) *url.URL {
		return &url.URL{Scheme: "http", Host: netip.AddrPortFrom(ip, bound.Port()).String()}
	}
	if base != nil {
		return addresses{own: web(own), shared: base}
	}
	return addresses{own: web(own), shared: web(shared), loopbackOnly: shared.IsLoopback()}
}

// networkAddress guesses the IPv4 address by which phones in the room reach
// this computer. Home routers hand out 192.168, while virtual machines and VPNs
// mostly take other ranges. --base-url overrules the guess.
func networkAddress(fallback netip.Addr) netip.Addr {
	best, home := fallback, netip.MustParsePrefix("192.168.0.0/16")
	interfaces, _ := net.Interfaces()
	for _, card := range interfaces {
		if card.Flags&net.FlagRunning == 0 || card.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 {
			continue
		}
		assigned, _ := card.Addrs()
		for _, address := range assigned {
			prefix, _ := netip.ParsePrefix(address.String())
			ip := prefix.Addr()
			if ip.Is4() && ip.IsGlobalUnicast() && (best == fallback || home.Contains(ip) && !home.Contains(best)) {
				best = ip
			}
		}
	}
	return best
}

func parseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil //nolint:nilnil // The flag is optional.
	}
	base, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || base.RequestURI() != "/" {
		return nil, fmt.Errorf("--base-url takes a scheme and a host with no path, such as https://scores.example.org, and not %q", text)
	}
	return &url.URL{Scheme: base.Scheme, Host: strings.ToLower(base.Host)}, nil
}

func parseProxies(texts []string) (proxies []netip.Prefix, err error) {
	for _, text := range texts {
		prefix, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy takes an address or a range, such as 127.0.0.1 or 10.0.0.0/8, and not %q", text)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}
