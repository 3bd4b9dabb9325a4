package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A survey is what reading one stream's files has found. It changes nothing.
type survey struct {
	streamFiles
	// last is the newest position that was read, and length the newest that
	// the stream is known to have had.
	last, length Seq
	// lost counts the positions up to length that can't be read.
	lost   Seq
	faults []string
	// scraps are the stretches of bytes that hold no whole message, and tail
	// those of them that no whole message follows.
	scraps, tail []scrap
}

type scrap struct {
	path  string
	at    int
	bytes []byte
}

// survey passes every whole message to visit, in order, with whether all before
// it were whole too. The stream is known to have reached mark.
func (f streamFiles) survey(ctx context.Context, mark Seq, progress Progress, visit func(m message, unbroken bool) error) (*survey, error) {
	blocks, err := f.blocks()
	if err != nil {
		return nil, err
	}
	s := &survey{streamFiles: f}
	var done, total int64
	for _, b := range blocks {
		total += b.size
	}
	for _, b := range blocks {
		if err := errors.Join(ctx.Err(), s.readBlock(b, visit)); err != nil {
			return nil, err
		}
		done += b.size
		progress.Report("Reading "+f.what, done, total)
	}
	s.end(mark)
	if !f.metadataIntact() {
		s.faults = append(s.faults, fmt.Sprintf("the settings of %s (meta.inf and meta.sum) are missing or changed", f.what))
	}
	return s, nil
}

func (s *survey) readBlock(b block, visit func(message, bool) error) error {
	buf, err := os.ReadFile(b.path)
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("read the data folder: %w", err)
	}
	if err != nil {
		s.faults = append(s.faults, fmt.Sprintf("a file of %s can't be read to its end (%v)", s.what, err))
	}
	sum := checksummer(fmt.Sprintf("%s-%d", s.name, b.index))
	for at := 0; at < len(buf); {
		m, length := parseMessage(buf[at:], sum)
		if length == 0 || m.seq <= s.last {
			length = s.skipDamage(buf[at:], sum)
			found := scrap{path: b.path, at: at, bytes: buf[at : at+length]}
			s.scraps, s.tail = append(s.scraps, found), append(s.tail, found)
		} else if m.seq < tombstone {
			s.reach(m.seq)
			if err := visit(m, len(s.faults) == 0); err != nil {
				return err
			}
		}
		at += length
	}
	return nil
}

func (s *survey) reach(seq Seq) {
	switch missing := seq - s.last - 1; {
	case missing == 1:
		s.faults = append(s.faults, fmt.Sprintf("record %d of %s is missing or unreadable", seq-1, s.what))
	case missing > 1:
		s.faults = append(s.faults, fmt.Sprintf("%d records of %s, %d to %d, are missing or unreadable", missing, s.what, s.last+1, seq-1))
	case len(s.tail) > 0:
		s.faults = append(s.faults, fmt.Sprintf("stray bytes stand before record %d of %s", seq, s.what))
	}
	s.lost += seq - s.last - 1
	s.last, s.tail = seq, nil
}

// end notes that nothing more can be read of a stream that had reached mark.
func (s *survey) end(mark Seq) {
	if s.length = max(s.last, mark); s.last < mark {
		s.lost += mark - s.last
		s.faults = append(s.faults, fmt.Sprintf("the end of %s is cut off or unreadable: the last %d of its %d records are missing", s.what, mark-s.last, mark))
	}
}
