package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// This file uses JetStream without the store, so that a baseline owes nothing to the code that it judges.

func withJetStream(dir string, use func(jetstream.JetStream) error) error {
	embedded, err := server.NewServer(&server.Options{
		JetStream: true, StoreDir: dir, SyncAlways: true, DontListen: true, NoSigs: true, JetStreamMaxStore: 1 << 60, MaxPayload: 8 << 20,
	})
	if err != nil {
		return err
	}
	embedded.Start()
	defer embedded.WaitForShutdown()
	defer embedded.Shutdown()
	if !embedded.ReadyForConnections(time.Minute) {
		return errors.New("JetStream did not start")
	}
	conn, err := nats.Connect("", nats.InProcessServer(embedded))
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	return use(js)
}

// bareAppends has a crowd append a record again and again, each to a subject of their own.
func (b *bench) bareAppends(ctx context.Context, record []byte) (rate figure, err error) {
	err = withJetStream(b.folder(), func(js jetstream.JetStream) error {
		if _, err := js.CreateStream(ctx, jetstream.StreamConfig{Name: "BARE", Subjects: []string{"bare.>"}}); err != nil {
			return err
		}
		writers := make([]step, crowd)
		for i := range writers {
			subject := fmt.Sprint("bare.", i)
			writers[i] = timed(func() error {
				_, err := js.Publish(ctx, subject, record)
				return err
			})
		}
		rate, err = load(ctx, b.Spell, writers)
		return err
	})
	return rate, err
}

// bareRead reads a data folder's log in the largest batches that pay, and does nothing with it.
type bareRead struct {
	Dir string `arg:""`
}

func (cmd bareRead) Run(ctx context.Context) error {
	return withJetStream(cmd.Dir, func(js jetstream.JetStream) error {
		log, err := js.Stream(ctx, "SCOREHALL")
		if err != nil {
			return err
		}
		consumer, err := log.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{})
		if err != nil {
			return err
		}
		messages, err := consumer.Messages(jetstream.PullMaxMessagesWithBytesLimit(5000, 16<<20))
		if err != nil {
			return err
		}
		defer messages.Stop()
		for range log.CachedInfo().State.Msgs {
			if _, err := messages.Next(); err != nil {
				return err
			}
		}
		fmt.Println(bareReady)
		<-ctx.Done()
		return nil
	})
}
