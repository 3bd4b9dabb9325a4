package store

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// checkSettings refuses streams that someone else has made or changed, if they
// could lose records or have lost some.
func (s *Store) checkSettings(ctx context.Context) error {
	log := s.stream.CachedInfo()
	if err := s.checkMetadata(log.Config); err != nil {
		return err
	}
	if err := s.refuseSettings(streamName, append(discards(log.Config), unfitForLog(log.Config)...)); err != nil || s.secrets == nil {
		return err
	}
	bucket, err := s.js.Stream(ctx, secretsStream)
	if err != nil {
		return fmt.Errorf("open the key store: %w", err)
	}
	if err := s.refuseSettings(secretsStream, discards(bucket.CachedInfo().Config)); err != nil {
		return err
	}
	for _, info := range []*jetstream.StreamInfo{log, bucket.CachedInfo()} {
		if state := info.State; state.Msgs < state.LastSeq {
			return s.damaged(fmt.Sprintf("%d of the %d records of %s are missing", state.LastSeq-state.Msgs, state.LastSeq, info.Config.Name))
		}
	}
	return nil
}

func (s *Store) checkMetadata(c jetstream.StreamConfig) error {
	if format, _ := strconv.Atoi(c.Metadata[formatKey]); format > dataFormat {
		return newerFormat(s.place, format)
	}
	if c.Metadata[restoringKey] != "" {
		return fmt.Errorf("a restore into %s is running or was interrupted, so it holds only part of the data. Let it end, or run it again", s.place)
	}
	return nil
}

// A setting is one that a stream must not have.
type setting struct {
	present bool
	name    string
}

func discards(c jetstream.StreamConfig) []setting {
	return []setting{
		{c.Storage != jetstream.FileStorage, "storage in memory"},
		{c.Retention != jetstream.LimitsPolicy, "a retention other than limits"},
		{c.MaxAge > 0, "max_age"},
		{c.Discard == jetstream.DiscardOld && c.MaxMsgs > 0, "max_msgs"},
		{c.Discard == jetstream.DiscardOld && c.MaxBytes > 0, "max_bytes"},
		{c.AllowMsgTTL, "allow_msg_ttl"},
		{c.PersistMode == jetstream.AsyncPersistMode, "persist_mode async"},
	}
}

func unfitForLog(c jetstream.StreamConfig) []setting {
	return []setting{
		{c.MaxMsgsPerSubject > 0, "max_msgs_per_subject"},
		{c.AllowRollup, "allow_rollup_hdrs"},
		{!c.DenyDelete, "no deny_delete"},
		{!c.DenyPurge, "no deny_purge"},
		{!c.AllowDirect, "no allow_direct"},
		{c.NoAck, "no_ack"},
		{!slices.Equal(c.Subjects, []string{subjectPrefix + ">"}), "subjects other than " + subjectPrefix + ">"},
		{c.SubjectTransform != nil || len(c.Sources) > 0, "sources or a subject transform"},
	}
}

func (s *Store) refuseSettings(stream string, settings []setting) error {
	var present []string
	for _, setting := range settings {
		if setting.present {
			present = append(present, setting.name)
		}
	}
	if present == nil {
		return nil
	}
	return fmt.Errorf("the stream %s at %s has settings under which records could be lost: %s. Change them, or use a NATS account of Scorehall's own",
		stream, s.place, strings.Join(present, ", "))
}
