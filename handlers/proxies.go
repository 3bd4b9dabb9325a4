package handlers

import (
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/scorehall/scorehall/handlers/internal/limits"
)

// proxies are the addresses whose X-Forwarded-For is believed.
type proxies []netip.Prefix

func (p proxies) include(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// findClient makes c.IP the client's address. Each proxy adds to the right of
// the header, so all that is left of the first stranger may be made up.
func (p proxies) findClient(c *fiber.Ctx) error {
	if client := limits.Address(c.Context().Conn().RemoteAddr()); p.include(client) {
		var hops []string
		for _, header := range c.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
			hops = append(hops, strings.Split(string(header), ",")...)
		}
		for _, hop := range slices.Backward(hops) {
			address, err := netip.ParseAddr(strings.TrimSpace(hop))
			if err != nil {
				break
			}
			if client = address.Unmap(); !p.include(client) {
				break
			}
		}
		c.Context().SetRemoteAddr(&net.TCPAddr{IP: client.AsSlice()})
	}
	return c.Next()
}
