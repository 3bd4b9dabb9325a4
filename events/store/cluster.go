package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events/store/internal/embedded"
)

// A Cluster is an external JetStream, which any number of processes may share.
type Cluster struct {
	// URL lists servers with commas between them. It may hold a password.
	URL string
	// Creds, CA, Cert and Key are paths of files, and may be empty.
	Creds, CA, Cert, Key string
	// Replicas is how many servers hold a log that is made now. At 0 it
	// is three in a cluster, and one on a lone server.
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
		// Otherwise a server that refuses the password twice, as while it is being set up, is given up for good.
		nats.IgnoreAuthErrorAbort(),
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
		if errors.As(err, new(*url.Error)) {
			// That error would repeat the password.
			err = errors.New("the URL is malformed; signs in a password must be percent-encoded")
		}
		return fmt.Errorf("reach NATS at %s: %w", s.place, err)
	}
	if allowed := s.conn.MaxPayload(); allowed < embedded.MaxPayload {
		return fmt.Errorf("the NATS server at %s takes messages of %d bytes, and a record may need %d. Set max_payload: 5MB on every server",
			s.place, allowed, embedded.MaxPayload)
	}
	return nil
}

func (s *Store) replicas(c Cluster) int {
	if c.Replicas == 0 && s.conn.ConnectedClusterName() != "" {
		return 3
	}
	return max(c.Replicas, 1)
}

func (s *Store) openCluster(ctx context.Context, c Config) error {
	if err := s.connectCluster(c.Cluster); err != nil {
		return err
	}
	err := throughElection(ctx, func(ctx context.Context) error {
		err := s.findStreams(ctx)
		switch {
		case errors.Is(err, jetstream.ErrBucketNotFound):
			return cmp.Or(s.checkSettings(ctx), s.damaged("its key store is missing"))
		case !errors.Is(err, jetstream.ErrStreamNotFound):
			return err
		}
		if secrets, _ := s.lastOf(ctx, secretsStream); secrets > 0 {
			// Another site may have made both since this one looked.
			if s.findStreams(ctx) == nil {
				return nil
			}
			return s.damaged("its key store is there, but its log is missing")
		}
		if err := c.checkNew(); err != nil {
			return err
		}
		return s.createStreams(ctx, s.replicas(c.Cluster), false)
	})
	if err != nil {
		return err
	}
	if err := throughElection(ctx, s.checkSettings); err != nil {
		return err
	}
	if held := s.stream.CachedInfo().Config.Replicas; held < s.replicas(c.Cluster) {
		s.log.Warn("fewer servers hold the log than --nats-replicas asks for, which counts only when the log is made", "replicas", held)
	}
	return nil
}

const (
	// electionTimeout outlasts the choice of a new leader, which takes up to ten seconds.
	electionTimeout = 30 * time.Second
	attemptTimeout  = 3 * time.Second

	codeClusterUnavailable jetstream.ErrorCode = 10008
	codeNoPeers            jetstream.ErrorCode = 10005
	codeStreamOffline      jetstream.ErrorCode = 10118
)

// throughElection tries again while the cluster is silent or has no leader.
func throughElection(ctx context.Context, try func(context.Context) error) error {
	for began := time.Now(); ; time.Sleep(retryPause) {
		attempt, cancel := context.WithTimeout(ctx, attemptTimeout)
		err := try(attempt)
		cancel()
		refused, _ := errors.AsType[*jetstream.APIError](err)
		passing := errors.Is(err, context.DeadlineExceeded) || errors.Is(err, errNoLeader) ||
			refused != nil && slices.Contains([]jetstream.ErrorCode{codeClusterUnavailable, codeNoPeers, codeStreamOffline}, refused.ErrorCode)
		if !passing || ctx.Err() != nil || time.Since(began) > electionTimeout {
			return err
		}
	}
}
