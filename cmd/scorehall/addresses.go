package main

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

// addresses are the ways to reach the site.
type addresses struct {
	// own is for this computer, and shared goes into links.
	own, shared  *url.URL
	loopbackOnly bool
	// others are this computer's further networks, in case shared is on the wrong one.
	others []string
}

func addressesOf(ctx context.Context, listener net.Listener, base *url.URL) addresses {
	bound := netip.MustParseAddrPort(listener.Addr().String())
	web := func(ip netip.Addr) *url.URL {
		return &url.URL{Scheme: "http", Host: netip.AddrPortFrom(ip, bound.Port()).String()}
	}
	own, everywhere := bound.Addr(), bound.Addr().IsUnspecified()
	if everywhere {
		own = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	at := addresses{own: web(own), shared: web(own), loopbackOnly: own.IsLoopback()}
	switch {
	case base != nil:
		at.own.Path, at.shared, at.loopbackOnly = base.Path, base, false
	case everywhere:
		for i, card := range networkCards(ctx) {
			if i == 0 && !card.tunnel {
				at.shared, at.loopbackOnly = web(card.address), false
			} else {
				at.others = append(at.others, fmt.Sprintf("%s (%s)", web(card.address), card.name))
			}
		}
	}
	return at
}

// plainPath needs no escaping in an address, a cookie or a proxy's settings.
var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

func parseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil //nolint:nilnil // The flag is optional.
	}
	base, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || !plainPath.MatchString(strings.TrimSuffix(base.RequestURI(), "/")) {
		return nil, fmt.Errorf("--base-url takes a scheme, a host and perhaps a path of letters, digits and dashes, such as https://club.example.org/scores, and not %q", text)
	}
	return &url.URL{Scheme: base.Scheme, Host: strings.ToLower(base.Host), Path: base.Path}, nil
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
