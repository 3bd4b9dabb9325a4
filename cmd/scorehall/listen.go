package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"syscall"

	"github.com/skip2/go-qrcode"
)

// addressFlags say where a site is served.
type addressFlags struct {
	Addr    string `default:"127.0.0.1:8080" help:"The address to listen on."`
	LAN     bool   `name:"lan" help:"Serve the local network too, on the port of --addr."`
	BaseURL string `name:"base-url" placeholder:"URL" help:"The address to put in links and QR codes, such as https://scores.example.org."`
}

func (f addressFlags) listen(ctx context.Context) (net.Listener, addresses, error) {
	base, err := parseBaseURL(f.BaseURL)
	if err != nil {
		return nil, addresses{}, err
	}
	listener, err := listen(ctx, f.Addr, f.LAN)
	if err != nil {
		return nil, addresses{}, err
	}
	return listener, addressesOf(listener, base), nil
}

func (f addressFlags) announce(at addresses) {
	switch {
	case !at.loopbackOnly:
		if code, err := qrcode.New(at.shared.String(), qrcode.Low); err == nil && f.LAN {
			fmt.Print(code.ToSmallString(false))
		}
		fmt.Println("On other devices, open", at.shared)
	case f.LAN:
		fmt.Println("This computer is on no network, so other devices can't reach it. Join one, and start again.")
	default:
		fmt.Println("Only this computer can reach it. To let phones in, start with --lan.")
	}
	fmt.Println("Scorehall is running at", at.own)
}

// windowsAddressInUse is what Windows reports in place of EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func listen(ctx context.Context, addr string, lan bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("--addr takes a host and a port, such as 127.0.0.1:8080, and not %q", addr)
	}
	if ip, _ := netip.ParseAddr(host); lan && (ip.IsLoopback() || host == "localhost") {
		host = ""
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("port %s is already in use, perhaps by another Scorehall. Stop that program, or choose another port, as in --addr 127.0.0.1:8090", port)
	}
	return listener, err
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
