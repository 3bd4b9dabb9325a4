package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/scorehall/scorehall/events/store/internal/streamfiles"
)

// An inspection is a survey of both streams, in a data folder or a cluster.
type inspection struct {
	log, secrets *streamfiles.Survey
	// marked says that the folder's mark could be read.
	marked bool
}

func (c Config) inspect(ctx context.Context, dir string, record, secret func(streamfiles.Message, bool) error) (in inspection, err error) {
	if restoring(dir) {
		return in, fmt.Errorf("a restore or salvage into %s was interrupted, so it holds only part of the data. Run that command again", dir)
	}
	dir = currentFiles(dir)
	// The mark comes first, so that a site which is running can't get ahead of it.
	reached, marked, err := readMark(dir)
	if err != nil {
		return in, err
	}
	in.marked = marked
	log := logFiles(dir)
	log.Lent = c.Lent
	if in.log, err = log.Survey(ctx, reached.records, c.Progress, record); err != nil {
		return in, err
	}
	in.secrets, err = secretFiles(dir).Survey(ctx, reached.secrets, nil, secret)
	return in, err
}

// inspectUsed inspects a folder without locking it, and refuses one that has never held anything.
func (c Config) inspectUsed(ctx context.Context, record, secret func(streamfiles.Message, bool) error) (inspection, error) {
	in, err := c.inspect(ctx, c.Dir, record, secret)
	if c.Existing = true; err == nil && in.unused() {
		err = c.checkNew()
	}
	return in, c.advised(err)
}

// unused reports a folder whose first start did not get as far as its mark.
func (in inspection) unused() bool { return !in.marked && in.blank() }

// blank reports that nothing is stored, and that nothing is known to have been.
func (in inspection) blank() bool {
	return in.log.Length+in.secrets.Length == 0 && len(in.log.Scraps)+len(in.secrets.Scraps) == 0
}

func (in inspection) faults() []string {
	faults := slices.Concat(in.log.Faults, in.secrets.Faults)
	if in.secrets.Lost > 0 {
		faults = append(faults, "the key store holds the key that signs links, and the password hashes")
	}
	if !in.marked && len(in.log.Tail)+len(in.secrets.Tail) > 0 {
		faults = append(faults, "the data ends in unreadable bytes, and the file "+markFile+", which would tell whether they were ever saved, is lost too")
	}
	return faults
}

// maxFaultsTold keeps the message of a badly damaged folder readable.
const maxFaultsTold = 5

// damaged says what is lost, and what to do next.
func (s *Store) damaged(faults ...string) error {
	if more := len(faults) - maxFaultsTold; more > 0 {
		faults = append(faults[:maxFaultsTold:maxFaultsTold], fmt.Sprintf("and %d more such faults", more))
	}
	where := "the same --nats-url"
	if s.inFolder() {
		where = fmt.Sprintf("--data %q", s.place)
	}
	return fmt.Errorf("the data in %s is damaged: %s.\nKeep it as it is. Run \"scorehall check\" with %s to see which games are affected, "+
		"and add --salvage NEW-FOLDER to save all that can be saved", s.place, strings.Join(faults, "; "), where)
}
