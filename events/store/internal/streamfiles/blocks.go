// Package streamfiles reads a stream's files without JetStream, which repairs
// what it opens by cutting away everything after a bad byte. It says what is
// there and what is lost, and changes nothing. The layout is that of the
// nats-server in go.mod, and the store's tests read what that server writes.
package streamfiles

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/minio/highwayhash"
)

// A block file is a run of messages, each of them:
//
//	length(4) position(8) time(8) subject length(2) subject [header length(4) header] data checksum(8)
const (
	messageStart = 22
	checksumSize = 8
	hasHeader    = 1 << 31
	// tombstone is set in the position of a note that stands for a lost message.
	tombstone = 1 << 62

	blockSuffix = ".blk"
)

// Root is the folder, within a data folder, that holds all of JetStream's files.
const Root = "jetstream"

// A Seq is a message's position in its stream, from 1.
type Seq uint64

// A Stream is the files of one stream.
type Stream struct {
	// What is the stream in a message, as in "the log".
	What string
	Dir  string
	// Lent is how far a survey's visitor keeps no message, so that one buffer will do for those blocks.
	Lent Seq

	name, prefix string
}

// In gives the stream of that name in a data folder. All its subjects begin with prefix.
func In(folder, what, name, prefix string) Stream {
	return Stream{What: what, Dir: filepath.Join(folder, Root, "$G", "streams", name), name: name, prefix: prefix}
}

func checksummer(key string) hash.Hash64 {
	sum := sha256.Sum256([]byte(key))
	h, _ := highwayhash.New64(sum[:]) // It fails only on a key of another size.
	return h
}

func (f Stream) checksummerOf(b Block) hash.Hash64 {
	return checksummer(fmt.Sprintf("%s-%d", f.name, b.index))
}

// metadataIntact reports whether JetStream would find the stream.
func (f Stream) metadataIntact() bool {
	settings, err := os.ReadFile(filepath.Join(f.Dir, "meta.inf"))
	sum, sumErr := os.ReadFile(filepath.Join(f.Dir, "meta.sum"))
	h := checksummer(f.name)
	h.Write(settings)
	return err == nil && sumErr == nil && hex.EncodeToString(h.Sum(nil)) == string(sum)
}

// Staging reports whether a crash has left a batch beside the stream. If part of
// it had reached the stream, JetStream adds the rest as it starts.
func (f Stream) Staging() bool {
	staged, _ := os.ReadDir(filepath.Join(f.Dir, "batches"))
	return len(staged) > 0
}

// A Block is one file of a stream's messages.
type Block struct {
	Path  string
	index int
	size  int64
}

// Blocks are in the order of their messages.
func (f Stream) Blocks() ([]Block, error) {
	dir := filepath.Join(f.Dir, "msgs")
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("read the data folder: %w", err)
	}
	var blocks []Block
	for _, entry := range entries {
		number, isBlock := strings.CutSuffix(entry.Name(), blockSuffix)
		index, err := strconv.Atoi(number)
		if info, gone := entry.Info(); isBlock && err == nil && gone == nil {
			blocks = append(blocks, Block{Path: filepath.Join(dir, entry.Name()), index: index, size: info.Size()})
		}
	}
	slices.SortFunc(blocks, func(a, b Block) int { return a.index - b.index })
	return blocks, nil
}

// A Message is a record or a secret, as JetStream holds it.
type Message struct {
	Seq           Seq
	Subject, Data []byte
}

// parseMessage reads the message that starts buf, and returns its length, or 0
// if no whole and unchanged message is there.
func parseMessage(buf []byte, sum hash.Hash64) (Message, int) {
	if len(buf) < messageStart {
		return Message{}, 0
	}
	first, subjectEnd := binary.LittleEndian.Uint32(buf), messageStart+int(binary.LittleEndian.Uint16(buf[20:]))
	length, bodyStart := int(first&^hasHeader), subjectEnd
	if first&hasHeader != 0 {
		bodyStart += 4
	}
	if length > len(buf) || length < bodyStart+checksumSize {
		return Message{}, 0
	}
	end := length - checksumSize
	m := Message{Seq: Seq(binary.LittleEndian.Uint64(buf[4:])), Subject: buf[messageStart:subjectEnd], Data: buf[bodyStart:end:end]}
	sum.Reset()
	sum.Write(buf[4:20])
	sum.Write(m.Subject)
	sum.Write(m.Data)
	if sum.Sum64() != binary.LittleEndian.Uint64(buf[end:]) {
		return Message{}, 0
	}
	if first&hasHeader != 0 {
		// The checksum leaves out the header's length.
		header, data, _ := bytes.Cut(m.Data, []byte("\r\n\r\n"))
		if int(binary.LittleEndian.Uint32(buf[subjectEnd:])) != len(header)+4 {
			return Message{}, 0
		}
		m.Data = data
	}
	return m, length
}

// skipDamage returns how many bytes stand before the next whole message. Every
// subject in a stream has the same prefix, which shows where one may begin.
func (f Stream) skipDamage(buf []byte, sum hash.Hash64) int {
	for start := 1; start+messageStart < len(buf); start++ {
		found := bytes.Index(buf[start+messageStart:], []byte(f.prefix))
		if found < 0 {
			break
		}
		start += found
		if _, length := parseMessage(buf[start:], sum); length > 0 {
			return start
		}
	}
	return len(buf)
}
