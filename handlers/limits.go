package handlers

import (
	"net"
	"sync"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/scorehall/scorehall/handlers/internal/limits"
)

// A client is an address, and a whole alley may be behind one.
const (
	readsPerMinute    = 30_000
	newGamesPerMinute = 600

	downloadsEach   = 8
	downloadsAll    = 16
	streamsEach     = 2_000
	streamsAll      = 20_000
	connectionsEach = 5_000
	connectionsAll  = 40_000

	// fewStreams is less than one busy alley needs.
	fewStreams = 500
)

// perClient is a limit for one client, or 0 if those are turned off.
func (config Config) perClient(limit int) int {
	if config.RateLimit == 0 {
		return 0
	}
	return limit
}

// room is how many streams and other connections may be open at once.
type room struct{ streams, connections int }

// roomIn shares out the files that the process may have open. The log and its
// backups get theirs first, and spectators can't take those of the scorers.
func roomIn(files int) room {
	const mostReserved = 256
	files -= min(files/8*3, mostReserved)
	streams := min(files/3*2, streamsAll)
	return room{streams: streams, connections: min(files-streams, connectionsAll)}
}

// closeWhenCrowded stops connections from idling once half of those allowed are open.
func closeWhenCrowded(server *fasthttp.Server) fiber.Handler {
	return func(c *fiber.Ctx) error {
		err := c.Next()
		if int(server.GetCurrentConcurrency()) > server.Concurrency/2 && !c.Context().Hijacked() {
			c.Context().SetConnectionClose()
		}
		return err
	}
}

// limitConnections keeps one address from taking every connection and saying
// nothing on it. A proxy speaks for many, and must limit its own.
func limitConnections(server *fasthttp.Server, each int, trusted proxies) {
	allowance := limits.Allowance{Each: each}
	var open sync.Map
	server.ConnState = func(conn net.Conn, state fasthttp.ConnState) {
		switch {
		case state == fasthttp.StateClosed || state == fasthttp.StateHijacked:
			// A hijacked connection is a stream, and those have a limit of their own.
			if giveBack, held := open.LoadAndDelete(conn); held {
				giveBack.(func())()
			}
		case state != fasthttp.StateNew || trusted.include(limits.Address(conn.RemoteAddr())):
		default:
			if giveBack, ok := allowance.Take(limits.Address(conn.RemoteAddr()), 1); ok {
				open.Store(conn, giveBack)
				return
			}
			// A new connection's buffer is empty, so this can't block.
			_, _ = conn.Write([]byte("HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\n\r\nThis address has too many connections open.\n"))
			_ = conn.Close()
		}
	}
}
