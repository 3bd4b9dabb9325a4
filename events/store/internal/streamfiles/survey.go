package streamfiles

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A Survey is what reading one stream's files has found.
type Survey struct {
	Stream
	// Last is the newest position that was read, and Length the newest that
	// the stream is known to have had.
	Last, Length Seq
	// Lost counts the positions up to Length that can't be read.
	Lost   Seq
	Faults []string
	// Scraps are the stretches of bytes that hold no whole message, and Tail
	// those of them that no whole message follows.
	Scraps, Tail []Scrap
}

// A Scrap is a stretch of a block file, from the offset At.
type Scrap struct {
	Path  string
	At    int
	Bytes []byte
}

// Survey passes every whole message to visit, in order, with whether all before
// it were whole too. The stream is known to have reached mark.
func (f Stream) Survey(ctx context.Context, mark Seq, progress func(task string, done, total int64), visit func(m Message, unbroken bool) error) (*Survey, error) {
	blocks, err := f.Blocks()
	if err != nil {
		return nil, err
	}
	s := &Survey{Stream: f}
	var done, total int64
	for _, b := range blocks {
		total += b.size
	}
	var room bytes.Buffer
	for _, b := range blocks {
		if room.Reset(); s.Last > f.Lent || len(s.Scraps) > 0 {
			room = bytes.Buffer{}
		}
		if err := errors.Join(ctx.Err(), s.readBlock(b, &room, visit)); err != nil {
			return nil, err
		}
		done += b.size
		if progress != nil {
			progress("Reading "+f.What, done, total)
		}
	}
	s.End(mark)
	if !f.metadataIntact() {
		s.Faults = append(s.Faults, fmt.Sprintf("the settings of %s (meta.inf and meta.sum) are missing or changed", f.What))
	}
	return s, nil
}

func (s *Survey) readBlock(b Block, room *bytes.Buffer, visit func(Message, bool) error) error {
	buf, err := b.read(room)
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("read the data folder: %w", err)
	}
	if err != nil {
		s.Faults = append(s.Faults, fmt.Sprintf("a file of %s can't be read to its end (%v)", s.What, err))
	}
	sum := s.checksummerOf(b)
	for at := 0; at < len(buf); {
		m, length := parseMessage(buf[at:], sum)
		if length == 0 || m.Seq <= s.Last {
			length = s.skipDamage(buf[at:], sum)
			found := Scrap{Path: b.Path, At: at, Bytes: buf[at : at+length]}
			s.Scraps, s.Tail = append(s.Scraps, found), append(s.Tail, found)
		} else if m.Seq < tombstone {
			s.Reach(m.Seq)
			if err := visit(m, len(s.Faults) == 0); err != nil {
				return err
			}
		}
		at += length
	}
	return nil
}

// read returns as much as can be read.
func (b Block) read(room *bytes.Buffer) ([]byte, error) {
	file, err := os.Open(b.Path)
	if err != nil {
		return nil, err
	}
	// Blocks differ a little in size, and a buffer that is outgrown would double.
	const spare = 64 << 10
	if room.Cap() < int(b.size)+bytes.MinRead {
		*room = *bytes.NewBuffer(make([]byte, 0, b.size+spare))
	}
	_, err = room.ReadFrom(file)
	return room.Bytes(), errors.Join(err, file.Close())
}

// Reach notes that the message at seq was read, and that any it skips are lost.
func (s *Survey) Reach(seq Seq) {
	switch missing := seq - s.Last - 1; {
	case missing == 1:
		s.Faults = append(s.Faults, fmt.Sprintf("record %d of %s is missing or unreadable", seq-1, s.What))
	case missing > 1:
		s.Faults = append(s.Faults, fmt.Sprintf("%d records of %s, %d to %d, are missing or unreadable", missing, s.What, s.Last+1, seq-1))
	case len(s.Tail) > 0:
		s.Faults = append(s.Faults, fmt.Sprintf("stray bytes stand before record %d of %s", seq, s.What))
	}
	s.Lost += seq - s.Last - 1
	s.Last, s.Tail = seq, nil
}

// End notes that nothing more can be read of a stream that had reached mark.
func (s *Survey) End(mark Seq) {
	if s.Length = max(s.Last, mark); s.Last < mark {
		s.Lost += mark - s.Last
		s.Faults = append(s.Faults, fmt.Sprintf("the end of %s is cut off or unreadable: the last %d of its %d records are missing", s.What, mark-s.Last, mark))
	}
}
