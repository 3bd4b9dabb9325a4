package main

import (
	"net/netip"
	"testing"
)

func TestPhonesAreSentToTheDefaultRouteUnlessThatIsATunnel(t *testing.T) {
	card := func(name, address string, tunnel, routed bool) networkCard {
		return networkCard{name: name, address: netip.MustParseAddr(address), tunnel: tunnel, routed: routed}
	}
	machine := card("vboxnet0", "192.168.56.1", false, false)
	for wanted, cards := range map[string][]networkCard{
		"the routed Wi-Fi":     {machine, card("eth1", "192.168.7.2", false, false), card("the routed Wi-Fi", "10.0.0.23", false, true)},
		"the Wi-Fi by a VPN":   {card("wg0", "192.168.9.2", true, true), machine, card("the Wi-Fi by a VPN", "10.0.0.23", false, false)},
		"the home router's":    {card("eth0", "172.20.0.4", false, false), machine, card("the home router's", "192.168.1.5", false, false)},
		"vEthernet (External)": {card("eth0", "192.168.1.5", false, false), card("vEthernet (External)", "10.0.0.23", false, true)},
	} {
		if got := likeliestFirst(cards)[0].name; got != wanted {
			t.Errorf("got %s, want %s", got, wanted)
		}
	}
}

func TestABaseURLMayHaveAPlainPath(t *testing.T) {
	for given, wanted := range map[string]string{
		"https://Club.example/": "https://club.example", "http://club.example:81/Our-club/scores_1.0/": "http://club.example:81/Our-club/scores_1.0",
		"club.example/scores": "", "https://club.example/a b": "", "https://club.example/a/../b": "", "https://club.example//a": "",
		"https://club.example/a?b": "", "https://club.example/a;b": "", "https://club.example/a%2Fb": "",
	} {
		got := ""
		if base, err := parseBaseURL(given); err == nil {
			got = base.String()
		}
		if got != wanted {
			t.Errorf("%s gives %q, want %q", given, got, wanted)
		}
	}
}
