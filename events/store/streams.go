package store

import (
	"context"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

const (
	streamName    = "SCOREHALL"
	subjectPrefix = "scorehall."
	secretsBucket = "scorehall-secrets"
	secretsStream = "KV_" + secretsBucket
	secretPrefix  = "$KV." + secretsBucket + "."

	// These are keys of the log's metadata.
	formatKey    = "scorehall.format"
	restoringKey = "scorehall.restoring"
)

type message = streamfiles.Message

func logFiles(folder string) streamfiles.Stream {
	return streamfiles.In(folder, "the log", streamName, subjectPrefix)
}

func secretFiles(folder string) streamfiles.Stream {
	return streamfiles.In(folder, "the key store", secretsStream, secretPrefix)
}

// createStreams makes the log last, so that where there is a log, there is a
// key store too.
func (s *Store) createStreams(ctx context.Context, replicas int, restoring bool) (err error) {
	metadata := map[string]string{formatKey: strconv.Itoa(dataFormat)}
	if restoring {
		metadata[restoringKey] = "true"
	}
	s.secrets, err = s.js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: secretsBucket, Replicas: replicas})
	if err != nil {
		return fmt.Errorf("create the key store: %w", err)
	}
	s.stream, err = s.js.CreateStream(ctx, jetstream.StreamConfig{
		Name:        streamName,
		Subjects:    []string{subjectPrefix + ">"},
		Storage:     jetstream.FileStorage,
		Replicas:    replicas,
		Discard:     jetstream.DiscardNew,
		DenyDelete:  true,
		DenyPurge:   true,
		AllowDirect: true,
		// Only the embedded server is sent batches.
		AllowAtomicPublish: s.server != nil,
		Metadata:           metadata,
	})
	if err != nil {
		return fmt.Errorf("create the log: %w", err)
	}
	return nil
}

func (s *Store) findStreams(ctx context.Context) (err error) {
	if s.stream, err = s.js.Stream(ctx, streamName); err != nil {
		return fmt.Errorf("open the log: %w", err)
	}
	if s.secrets, err = s.js.KeyValue(ctx, secretsBucket); err != nil {
		return fmt.Errorf("open the key store: %w", err)
	}
	return nil
}
