package main

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// A networkCard is one of this computer's IPv4 addresses, with the interface that has it.
type networkCard struct {
	name    string
	address netip.Addr
	// tunnel says that it leads to a VPN, and routed that it has the default route.
	tunnel, routed bool
}

var (
	// tunnelName finds those that pose as Ethernet.
	tunnelName = regexp.MustCompile(`(?i)^(tap|zt|ham)|vpn|zerotier|tailscale|wireguard`)
	// virtualName finds the networks of virtual machines and containers, which no phone is on.
	virtualName = regexp.MustCompile(`(?i)^(docker|virbr|vboxnet|vmnet|br-|veth|lxdbr|lxcbr|podman|bridge\d{3})|virtual|vmware`)
	homeNetwork = netip.MustParsePrefix("192.168.0.0/16")
)

// doubt is lowest for the card that phones in the room are likeliest to reach.
func (c networkCard) doubt() int {
	switch {
	case c.tunnel:
		return 4
	case c.routed:
		return 0
	case virtualName.MatchString(c.name):
		return 3
	case homeNetwork.Contains(c.address):
		return 1
	}
	return 2
}

func likeliestFirst(cards []networkCard) []networkCard {
	return slices.SortedStableFunc(slices.Values(cards), func(a, b networkCard) int { return cmp.Compare(a.doubt(), b.doubt()) })
}

func networkCards(ctx context.Context) (cards []networkCard) {
	routed := defaultRoute(ctx)
	interfaces, _ := net.Interfaces()
	for _, card := range interfaces {
		if card.Flags&net.FlagRunning == 0 || card.Flags&net.FlagLoopback != 0 {
			continue
		}
		tunnel := card.Flags&net.FlagPointToPoint != 0 || len(card.HardwareAddr) == 0 || tunnelName.MatchString(card.Name)
		assigned, _ := card.Addrs()
		for _, address := range assigned {
			prefix, _ := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); ip.Is4() && ip.IsGlobalUnicast() {
				cards = append(cards, networkCard{name: card.Name, address: ip, tunnel: tunnel, routed: ip == routed})
			}
		}
	}
	return likeliestFirst(cards)
}

// defaultRoute asks the system which address it would send from, to a range that
// is kept for documentation. Connecting a UDP socket sends nothing.
func defaultRoute(ctx context.Context) netip.Addr {
	conn, err := new(net.Dialer).DialContext(ctx, "udp4", "203.0.113.1:9")
	if err != nil {
		return netip.Addr{}
	}
	defer func() { _ = conn.Close() }()
	own, _ := netip.ParseAddrPort(conn.LocalAddr().String())
	return own.Addr()
}
