package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"sync"

	"github.com/gofiber/fiber/v2"
)

// bareReady starts the line by which a baseline says that it is ready, or done.
const bareReady = "ready "

// bareCommand runs the baselines that need a process of their own.
type bareCommand struct {
	Fiber bareFiber `cmd:""`
	Read  bareRead  `cmd:""`
	Node  bareNode  `cmd:""`
}

// bareFiber sends what it was last given, and does nothing else.
type bareFiber struct{}

// A posting is a body that was posted. Next is closed when there is another.
type posting struct {
	body []byte
	next chan struct{}
}

func (bareFiber) Run(ctx context.Context) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Println(bareReady + listener.Addr().String())
	go func() { _ = bareApp().Listener(listener) }() // It ends with the process.
	<-ctx.Done()
	return nil
}

func bareApp() *fiber.App {
	var mu sync.RWMutex
	held := posting{next: make(chan struct{})}
	latest := func() posting {
		mu.RLock()
		defer mu.RUnlock()
		return held
	}
	// With this buffer, as with the site's, an answer leaves in one write.
	app := fiber.New(fiber.Config{DisableStartupMessage: true, WriteBufferSize: 16 << 10})
	app.Post("/", func(c *fiber.Ctx) error {
		mu.Lock()
		defer mu.Unlock()
		close(held.next)
		held = posting{body: bytes.Clone(c.Body()), next: make(chan struct{})}
		return nil
	})
	app.Get("/", func(c *fiber.Ctx) error { return c.Send(latest().body) })
	// Like the site, it takes the connection over, and so sends a message in one write.
	app.Get("/live", func(c *fiber.Ctx) error {
		c.Context().HijackSetNoResponse(true)
		c.Context().Hijack(func(conn net.Conn) {
			_, err := io.WriteString(conn, "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n")
			for err == nil {
				now := latest()
				if _, err = conn.Write(now.body); err == nil {
					<-now.next
				}
			}
		})
		return nil
	})
	return app
}
