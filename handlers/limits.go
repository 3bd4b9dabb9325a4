package handlers

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/scorehall/scorehall/handlers/internal/web"
)

// A client is an address, and a whole alley may be behind one.
const (
	readsPerMinute    = 30_000
	newGamesPerMinute = 600

	streamsEach     = 2_000
	streamsAll      = 20_000
	connectionsEach = 5_000
	connectionsAll  = 40_000
)

// perClient is a limit for one client, or 0 if those are turned off.
func (config Config) perClient(limit int) int {
	if config.RateLimit == 0 {
		return 0
	}
	return limit
}

// proxies are the addresses whose X-Forwarded-For is believed.
type proxies []netip.Prefix

func (p proxies) include(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// findClient makes c.IP the client's address. Each proxy adds to the right of
// the header, so all that is left of the first stranger may be made up.
func (p proxies) findClient(c *fiber.Ctx) error {
	if client := web.Address(c.Context().Conn().RemoteAddr()); p.include(client) {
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

// limitConnections keeps one address from taking every connection and saying
// nothing on it. A proxy speaks for many, and must limit its own.
func limitConnections(server *fasthttp.Server, each int, trusted proxies) {
	server.Concurrency = connectionsAll
	allowance := web.Allowance{Each: each}
	var open sync.Map
	server.ConnState = func(conn net.Conn, state fasthttp.ConnState) {
		switch {
		case state == fasthttp.StateClosed || state == fasthttp.StateHijacked:
			// A hijacked connection is a stream, and those have a limit of their own.
			if giveBack, held := open.LoadAndDelete(conn); held {
				giveBack.(func())()
			}
		case state != fasthttp.StateNew || trusted.include(web.Address(conn.RemoteAddr())):
		default:
			if giveBack, ok := allowance.Take(web.Address(conn.RemoteAddr()), 1); ok {
				open.Store(conn, giveBack)
				return
			}
			// A new connection's buffer is empty, so this can't block.
			_, _ = conn.Write([]byte("HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\n\r\nThis address has too many connections open.\n"))
			_ = conn.Close()
		}
	}
}

// routePath is the path as the router matches it.
func routePath(c *fiber.Ctx) string { return strings.ToLower(strings.TrimRight(c.Path(), "/")) }
