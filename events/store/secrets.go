package store

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// SigningKeyName names the secret that signs links.
const SigningKeyName = "signing-key"

// NewSigningKey makes a key for a log that has none.
func NewSigningKey() Secret {
	return Secret{Name: SigningKeyName, Value: []byte(rand.Text() + rand.Text())}
}

// SigningKey returns the key that signs links, making it if the log is new. A
// second key would silently void every link, so a log with records but no key
// is damaged.
func (s *Store) SigningKey(ctx context.Context) (key []byte, err error) {
	err = throughElection(ctx, func(ctx context.Context) error {
		last, err := s.Last(ctx)
		if err != nil {
			return err
		}
		switch key, err = s.Secret(ctx, SigningKeyName); {
		case !errors.Is(err, ErrNoSecret):
			return err
		case last > 0:
			return s.damaged("the key that signs links is missing")
		}
		key, err = s.KeepSecret(ctx, SigningKeyName, NewSigningKey().Value)
		return err
	})
	return key, err
}

// ErrNoSecret says that nothing is stored under a name.
var ErrNoSecret = errors.New("there is no such secret")

// A Secret is a key or a password hash, under its name.
type Secret struct {
	Name  string
	Value []byte
}

func secretOf(subject, data []byte) Secret {
	return Secret{Name: strings.TrimPrefix(string(subject), secretPrefix), Value: data}
}

// KeepSecret stores value under name unless that name is taken, and returns
// what the name holds. A secret is written once, so whoever comes second gets
// the first one's value. Secrets are kept beside the log, never in it.
func (s *Store) KeepSecret(ctx context.Context, name string, value []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	for {
		ack, err := s.js.Publish(ctx, secretPrefix+name, value, jetstream.WithExpectLastSequencePerSubject(0))
		if err == nil {
			s.markWriter.raise(mark{secrets: Seq(ack.Sequence)})
			return value, nil
		}
		if !conflicts(err) {
			s.diagnose()
			return nil, fmt.Errorf("store the secret %s: %w", name, err)
		}
		// The first one's write may still be on its way.
		if first, err := s.Secret(ctx, name); !errors.Is(err, ErrNoSecret) {
			return first, err
		}
		time.Sleep(retryPause)
	}
}

// Secret returns what KeepSecret stored under name. It asks the leader, because
// a key-value read may be answered by a replica that lags.
func (s *Store) Secret(ctx context.Context, name string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, historyTimeout)
	defer cancel()
	var answer struct {
		Error   *jetstream.APIError
		Message struct{ Data []byte }
	}
	reply, err := s.conn.RequestWithContext(ctx, jetstream.DefaultAPIPrefix+"STREAM.MSG.GET."+secretsStream,
		fmt.Appendf(nil, `{"last_by_subj":%q}`, secretPrefix+name))
	if err == nil {
		err = json.Unmarshal(reply.Data, &answer)
	}
	if answer.Error != nil {
		if err = answer.Error; answer.Error.ErrorCode == jetstream.JSErrCodeMessageNotFound {
			err = ErrNoSecret
		}
	}
	if err != nil {
		return nil, fmt.Errorf("read the secret %s: %w", name, err)
	}
	return answer.Message.Data, nil
}

// Secrets returns every secret, the oldest first.
func (s *Store) Secrets(ctx context.Context) (secrets []Secret, err error) {
	last, err := s.lastOnceLed(ctx, secretsStream)
	if err != nil {
		return nil, err
	}
	err = s.scan(ctx, allSecrets, last, func(m message) error {
		secrets = append(secrets, secretOf(m.Subject, m.Data))
		return nil
	})
	return secrets, err
}
