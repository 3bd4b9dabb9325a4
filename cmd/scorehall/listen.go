package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"syscall"
	"time"

	"github.com/skip2/go-qrcode"
)

// addressFlags say where a site is served.
type addressFlags struct {
	Addr    string `default:"127.0.0.1:8080" help:"The address to listen on."`
	LAN     bool   `name:"lan" help:"Serve the local network too, on the port of --addr."`
	BaseURL string `name:"base-url" placeholder:"URL" help:"The address to put in links and QR codes, such as https://scores.example.org. With a path, the whole site is served under it."`
}

func (f addressFlags) listen(ctx context.Context) (net.Listener, addresses, error) {
	base, err := parseBaseURL(f.BaseURL)
	if err != nil {
		return nil, addresses{}, err
	}
	listener, err := listenOn(ctx, f.Addr, f.LAN)
	if err != nil {
		return nil, addresses{}, err
	}
	return listener, addressesOf(ctx, listener, base), nil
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
	if len(at.others) > 0 {
		fmt.Printf("This computer is also at %s. If the phones are on one of those networks, give that address as --base-url.\n", strings.Join(at.others, ", "))
	}
	fmt.Println("Scorehall is running at", at.own)
}

// patient keeps a listener going when the process has run out of files, which fasthttp would take as final.
type patient struct {
	net.Listener
	log *slog.Logger
}

const acceptPause = 50 * time.Millisecond

func (l patient) Accept() (net.Conn, error) {
	for told := false; ; told = true {
		conn, err := l.Listener.Accept()
		if err == nil || errors.Is(err, net.ErrClosed) {
			return conn, err
		}
		if !told {
			l.log.Warn("a connection could not be taken, and has to wait", "cause", err)
		}
		time.Sleep(acceptPause)
	}
}

// windowsAddressInUse is what Windows reports in place of EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func listenOn(ctx context.Context, addr string, lan bool) (net.Listener, error) {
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
