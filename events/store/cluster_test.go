package store

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
)

// external starts a NATS server on loopback, and returns how to reach it.
func external(t *testing.T, change func(*server.Options)) Config {
	t.Helper()
	options := &server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true, MaxPayload: 5 << 20}
	if change != nil {
		change(options)
	}
	node, err := server.NewServer(options)
	must(t, err)
	node.Start()
	t.Cleanup(func() { node.Shutdown(); node.WaitForShutdown() })
	want(t, "ready", node.ReadyForConnections(time.Minute), true)
	return Config{Cluster: Cluster{URL: node.ClientURL()}, Log: quiet}
}

// bare is a connection to a server, with no stream opened.
func bare(t *testing.T, c Config) *Store {
	t.Helper()
	s := &Store{log: quiet}
	must(t, s.connectCluster(c.Cluster))
	t.Cleanup(s.stopServer)
	return s
}

func TestAStreamThatCouldDiscardRecordsIsRefused(t *testing.T) {
	t.Parallel()
	c := external(t, nil)
	sound := opened(t, c).stream.CachedInfo().Config
	admin := bare(t, c)
	for says, change := range map[string]func(*jetstream.StreamConfig){
		"storage in memory":    func(c *jetstream.StreamConfig) { c.Storage = jetstream.MemoryStorage },
		"retention":            func(c *jetstream.StreamConfig) { c.Retention = jetstream.InterestPolicy },
		"max_age":              func(c *jetstream.StreamConfig) { c.MaxAge = 24 * time.Hour },
		"max_msgs":             func(c *jetstream.StreamConfig) { c.MaxMsgs, c.Discard = 1000, jetstream.DiscardOld },
		"max_bytes":            func(c *jetstream.StreamConfig) { c.MaxBytes, c.Discard = 1<<20, jetstream.DiscardOld },
		"max_msgs_per_subject": func(c *jetstream.StreamConfig) { c.MaxMsgsPerSubject = 100 },
		"allow_msg_ttl":        func(c *jetstream.StreamConfig) { c.AllowMsgTTL = true },
		"persist_mode":         func(c *jetstream.StreamConfig) { c.PersistMode = jetstream.AsyncPersistMode },
		"no deny_delete":       func(c *jetstream.StreamConfig) { c.DenyDelete = false },
		"allow_rollup_hdrs":    func(c *jetstream.StreamConfig) { c.DenyPurge, c.AllowRollup = false, true },
		"a newer version":      func(c *jetstream.StreamConfig) { c.Metadata = map[string]string{formatKey: "2"} },
	} {
		unsound := sound
		change(&unsound)
		must(t, admin.js.DeleteStream(t.Context(), streamName))
		_, err := admin.js.CreateStream(t.Context(), unsound)
		must(t, err)
		_, err = c.Open(t.Context())
		wantError(t, err, says)
	}
}

func TestKeysThatWouldExpireAreRefused(t *testing.T) {
	t.Parallel()
	c := external(t, nil)
	_, err := opened(t, c).js.UpdateKeyValue(t.Context(), jetstream.KeyValueConfig{Bucket: secretsBucket, TTL: time.Hour})
	must(t, err)
	_, err = c.Open(t.Context())
	wantError(t, err, secretsStream, "max_age")
}

func TestALogThatWasDeletedIsNotMadeAgain(t *testing.T) {
	t.Parallel()
	c := external(t, nil)
	s := opened(t, c)
	_, err := s.SigningKey(t.Context())
	must(t, err)
	must(t, s.js.DeleteStream(t.Context(), streamName))
	_, err = c.Open(t.Context())
	wantError(t, err, "its log is missing")
}

func TestAGapStopsTheReaderAndTheNextStart(t *testing.T) {
	t.Parallel()
	c := external(t, nil)
	s := opened(t, c)
	fill(t, s, 1, 3, 0)
	// A limit that is set for a moment takes the first record.
	settings := s.stream.CachedInfo().Config
	for _, most := range []int64{2, -1} {
		settings.MaxMsgs, settings.Discard = most, jetstream.DiscardOld
		_, err := s.js.UpdateStream(t.Context(), settings)
		must(t, err)
	}
	ignore := func(Seq, []byte) error { return nil }
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	wantError(t, s.Follow(ctx, ignore), "records 1 to 1 of its log are missing")
	wantError(t, s.Scan(t.Context(), 3, ignore), "records 1 to 1")
	_, err := c.Open(t.Context())
	wantError(t, err, "1 of the 3 records")
	remains, err := c.Examine(t.Context())
	must(t, err)
	want(t, "the faults", strings.Join(remains.Faults, ";"), "record 1 of the log is missing or unreadable")
}

func TestAConsumerThatFallsSilentIsReplaced(t *testing.T) {
	t.Parallel()
	s := opened(t, external(t, nil))
	fill(t, s, 1, 1, 0)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	done := errors.New("done")
	err := s.Follow(ctx, func(seq Seq, _ []byte) error {
		if seq == 2 {
			return done
		}
		for name := range s.stream.ConsumerNames(ctx).Name() {
			_, err := s.stream.PauseConsumer(ctx, name, time.Now().Add(time.Hour))
			must(t, err)
		}
		fill(t, s, 2, 2, 0)
		return nil
	})
	want(t, "whether the second record came", errors.Is(err, done), true)
}

func TestAServerThatCannotTakeTheLargestRecordIsRefused(t *testing.T) {
	t.Parallel()
	_, err := external(t, func(o *server.Options) { o.MaxPayload = 4 << 20 }).Open(t.Context())
	wantError(t, err, "max_payload")
}

func TestAPasswordAndTLSAreUsedAndNoMessageRepeatsThePassword(t *testing.T) {
	t.Parallel()
	// The standard library's test certificate is made out to 127.0.0.1.
	holder := httptest.NewTLSServer(nil)
	holder.Close()
	certificate, dir := holder.TLS.Certificates[0], t.TempDir()
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	must(t, err)
	save := func(kind string, der []byte) string {
		path := filepath.Join(dir, kind)
		must(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return path
	}
	c := external(t, func(o *server.Options) {
		o.Username, o.Password, o.TLSTimeout, o.AuthTimeout = "sample", "right-password", 30, 30
		o.TLSConfig = &tls.Config{Certificates: holder.TLS.Certificates, ClientAuth: tls.RequireAnyClientCert}
	})
	c.Cluster.CA, c.Cluster.Key = save("CERTIFICATE", certificate.Certificate[0]), save("PRIVATE KEY", key)
	c.Cluster.Cert = c.Cluster.CA
	address := strings.TrimPrefix(c.Cluster.URL, "tls://")
	for _, wrong := range []string{"wrong-password", "wrong-%zzpassword", "wrong-/password"} {
		c.Cluster.URL = "tls://sample:" + wrong + "@" + address
		_, err := c.Open(t.Context())
		wantError(t, err, "reach NATS at "+address)
		want(t, "whether this gives the password away: "+err.Error(), strings.Contains(err.Error(), "wrong-"), false)
	}
	c.Cluster.URL = "tls://sample:right-password@" + address
	want(t, "the place", opened(t, c).Path(), address)
}
