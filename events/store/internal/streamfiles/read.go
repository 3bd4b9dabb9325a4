package streamfiles

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"sort"
	"sync"
)

// longestMessage is far past any that is stored. A greater length is damage.
const longestMessage = 32 << 20

// A reading is what is left to be found by Read.
type reading struct {
	subject string
	from    Seq
	left    int
	visit   func(Message) error
}

var buffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 128<<10) }}

// Read passes to visit the first n messages at or after a position that have a subject, or any if that is
// empty. They must be there: JetStream writes a message to its file before it tells anyone of it.
// Unlike JetStream, which keeps each block that it has read, this holds one message at a time.
func (f Stream) Read(ctx context.Context, subject string, from Seq, n int, visit func(Message) error) error {
	blocks, err := f.Blocks()
	if err != nil {
		return err
	}
	later := sort.Search(len(blocks), func(i int) bool { return !blocks[i].beginsBy(from) })
	r := &reading{subject: subject, from: from, left: n, visit: visit}
	for i := max(later-1, 0); i < len(blocks) && r.left > 0; i++ {
		if err := f.readFrom(ctx, blocks[i], r); err != nil {
			return err
		}
	}
	if r.left > 0 {
		return fmt.Errorf("%s has no such record at or after position %d", f.What, r.from)
	}
	return nil
}

// beginsBy reports whether the block is known to begin at or before a position.
func (b Block) beginsBy(seq Seq) bool {
	file, err := os.Open(b.Path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var start [messageStart]byte
	_, err = io.ReadFull(file, start[:])
	return err == nil && Seq(binary.LittleEndian.Uint64(start[4:])) <= seq
}

func (f Stream) readFrom(ctx context.Context, b Block, r *reading) error {
	file, err := os.Open(b.Path)
	if err != nil {
		return fmt.Errorf("read the data folder: %w", err)
	}
	defer func() { _ = file.Close() }()
	in, sum := buffers.Get().(*bufio.Reader), f.checksummerOf(b)
	defer buffers.Put(in)
	for in.Reset(file); r.left > 0; {
		whole, err := r.next(in)
		if errors.Is(err, io.EOF) {
			return nil
		}
		m, length := parseMessage(whole, sum)
		if length == 0 {
			return errors.Join(fmt.Errorf("%s is unreadable at or after position %d", f.What, r.from), err)
		}
		if err := errors.Join(ctx.Err(), r.visit(m)); err != nil {
			return err
		}
		r.from, r.left = m.Seq+1, r.left-1
	}
	return nil
}

// next skips to a message that is wanted, and returns its bytes unchecked. It returns none if a length is impossible.
func (r *reading) next(in *bufio.Reader) ([]byte, error) {
	for {
		start, err := in.Peek(messageStart)
		if err != nil {
			return nil, err
		}
		length, seq := int(binary.LittleEndian.Uint32(start)&^hasHeader), Seq(binary.LittleEndian.Uint64(start[4:]))
		subjectEnd := messageStart + int(binary.LittleEndian.Uint16(start[20:]))
		if length < subjectEnd || length > longestMessage {
			return nil, nil
		}
		if start, err = in.Peek(subjectEnd); err != nil {
			return nil, err
		}
		if seq >= r.from && seq < tombstone && (r.subject == "" || r.subject == string(start[messageStart:])) {
			whole := make([]byte, length)
			_, err := io.ReadFull(in, whole)
			return whole, err
		}
		if _, err := in.Discard(length); err != nil {
			return nil, err
		}
	}
}
