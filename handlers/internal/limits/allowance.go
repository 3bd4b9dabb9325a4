// Package limits bounds what visitors can make the site hold or do.
package limits

import (
	"net"
	"net/netip"
	"sync"

	"github.com/gofiber/fiber/v2"
)

// An Allowance bounds how much of something is held at once, by one client and
// by all. A bound of 0 is none.
type Allowance struct {
	Each, All int

	mu    sync.Mutex
	held  map[netip.Addr]int
	total int
}

// Take reports whether the client may hold n more. If so, the caller gives them back.
func (a *Allowance) Take(client netip.Addr, n int) (giveBack func(), ok bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.Each > 0 && a.held[client]+n > a.Each || a.All > 0 && a.total+n > a.All {
		return nil, false
	}
	if a.held == nil {
		a.held = map[netip.Addr]int{}
	}
	a.held[client] += n
	a.total += n
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.total -= n
		if a.held[client] -= n; a.held[client] == 0 {
			delete(a.held, client)
		}
	}, true
}

// Address is the IP address at one end of a connection.
func Address(end net.Addr) netip.Addr {
	if tcp, ok := end.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap()
	}
	return netip.Addr{}
}

// Client is the address that a request came from, past any trusted proxy.
func Client(c *fiber.Ctx) netip.Addr { return Address(c.Context().RemoteAddr()) }
