package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events"
)

// A Cluster is an external JetStream, which any number of processes may share.
type Cluster struct {
	// URL lists servers with commas between them. It may hold a password.
	URL string
	// Creds, CA, Cert and Key are paths of files, and may be empty.
	Creds, CA, Cert, Key string
	// Replicas is how many servers hold a log that is made now.
	Replicas int
}

// String is the cluster's address without its passwords, for messages.
func (c Cluster) String() string {
	servers := strings.Split(c.URL, ",")
	for i, address := range servers {
		servers[i] = strings.TrimSpace(address[strings.LastIndex(address, "@")+1:])
	}
	return strings.Join(servers, ",")
}

func (c Cluster) options() []nats.Option {
	options := []nats.Option{
		nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond), nats.PingInterval(2 * time.Second),
		// A buffered append could be stored long after its move was answered as not saved.
		nats.ReconnectBufSize(-1),
	}
	if c.Creds != "" {
		options = append(options, nats.UserCredentials(c.Creds))
	}
	if c.CA != "" {
		options = append(options, nats.RootCAs(c.CA))
	}
	if c.Cert != "" || c.Key != "" {
		options = append(options, nats.ClientCert(c.Cert, c.Key))
	}
	return options
}

func (s *Store) connectCluster(c Cluster) error {
	s.place = c.String()
	if err := s.connect(c.URL, c.options()...); err != nil {
		return fmt.Errorf("reach NATS at %s: %w", s.place, err)
	}
	if allowed, needed := s.conn.MaxPayload(), int64(events.MaxRecordSize+headerRoom); allowed < needed {
		return fmt.Errorf("the NATS server at %s takes messages of %d bytes, and a record may need %d. Set max_payload: 5MB on every server",
			s.place, allowed, needed)
	}
	return nil
}

func (s *Store) openCluster(ctx context.Context, c Config) error {
	if err := s.connectCluster(c.Cluster); err != nil {
		return err
	}
	err := s.findStreams(ctx)
	if s.stream == nil && errors.Is(err, jetstream.ErrStreamNotFound) {
		return s.createStreams(ctx, c.Cluster.Replicas)
	}
	return err
}
