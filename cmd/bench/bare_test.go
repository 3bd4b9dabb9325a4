package main

import (
	"net"
	"strings"
	"testing"
)

// A baseline that did more for each message than the site does would flatter the site.
func TestABareStreamCarriesAMessageAndNothingElse(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	go func() { _ = bareApp().Listener(listener) }()
	bare := &process{said: listener.Addr().String()}

	message := strings.Repeat("x", 20_000) + flushed
	sender := newBrowser(bare)
	if err := sender.post("/", message); err != nil {
		t.Fatal(err)
	}
	live, err := newBrowser(bare).watch(t.Context(), "/live")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = live.Close() }()
	before := live.received
	if err := sender.post("/", message); err != nil {
		t.Fatal(err)
	}
	if err := live.next(); err != nil {
		t.Fatal(err)
	}
	if got := live.received - before; got != len(message) {
		t.Errorf("%d bytes came for a message of %d", got, len(message))
	}
}
