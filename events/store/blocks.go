package store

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

// This file reads JetStream's files without JetStream, which repairs what it
// opens by cutting away everything after a bad byte. The layout is that of the
// nats-server in go.mod, and the tests read what that server writes.
//
// A block file is a run of messages, each of them:
//
//	length(4) position(8) time(8) subject length(2) subject [header length(4) header] data checksum(8)
const (
	messageStart = 22
	checksumSize = 8
	hasHeader    = 1 << 31
	// tombstone is set in the position of a note that stands for a lost message.
	tombstone = 1 << 62

	jetStreamDir = "jetstream"
	blockSuffix  = ".blk"
)

// streamFiles are the files of one stream.
type streamFiles struct {
	// what is the stream in a message, as in "the log".
	what              string
	dir, name, prefix string
}

func filesOf(folder, what, name, prefix string) streamFiles {
	return streamFiles{what: what, dir: filepath.Join(folder, jetStreamDir, "$G", "streams", name), name: name, prefix: prefix}
}

func checksummer(key string) hash.Hash64 {
	sum := sha256.Sum256([]byte(key))
	h, _ := highwayhash.New64(sum[:]) // It fails only on a key of another size.
	return h
}

// metadataIntact reports whether JetStream would find the stream.
func (f streamFiles) metadataIntact() bool {
	settings, err := os.ReadFile(filepath.Join(f.dir, "meta.inf"))
	sum, sumErr := os.ReadFile(filepath.Join(f.dir, "meta.sum"))
	h := checksummer(f.name)
	h.Write(settings)
	return err == nil && sumErr == nil && hex.EncodeToString(h.Sum(nil)) == string(sum)
}

// staging reports whether a crash has left a batch beside the stream. If part of
// it had reached the stream, JetStream adds the rest as it starts.
func (f streamFiles) staging() bool {
	staged, _ := os.ReadDir(filepath.Join(f.dir, "batches"))
	return len(staged) > 0
}

// A block is one file of a stream's messages.
type block struct {
	path  string
	index int
	size  int64
}

func (f streamFiles) blocks() ([]block, error) {
	dir := filepath.Join(f.dir, "msgs")
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("read the data folder: %w", err)
	}
	var blocks []block
	for _, entry := range entries {
		number, isBlock := strings.CutSuffix(entry.Name(), blockSuffix)
		index, err := strconv.Atoi(number)
		if info, gone := entry.Info(); isBlock && err == nil && gone == nil {
			blocks = append(blocks, block{path: filepath.Join(dir, entry.Name()), index: index, size: info.Size()})
		}
	}
	slices.SortFunc(blocks, func(a, b block) int { return a.index - b.index })
	return blocks, nil
}

// A message is a record or a secret, as JetStream holds it.
type message struct {
	seq           Seq
	subject, data []byte
}

// parseMessage reads the message that starts buf, and returns its length, or 0
// if no whole and unchanged message is there.
func parseMessage(buf []byte, sum hash.Hash64) (message, int) {
	if len(buf) < messageStart {
		return message{}, 0
	}
	first, subjectEnd := binary.LittleEndian.Uint32(buf), messageStart+int(binary.LittleEndian.Uint16(buf[20:]))
	length, bodyStart := int(first&^hasHeader), subjectEnd
	if first&hasHeader != 0 {
		bodyStart += 4
	}
	if length > len(buf) || length < bodyStart+checksumSize {
		return message{}, 0
	}
	end := length - checksumSize
	m := message{seq: Seq(binary.LittleEndian.Uint64(buf[4:])), subject: buf[messageStart:subjectEnd], data: buf[bodyStart:end:end]}
	sum.Reset()
	sum.Write(buf[4:20])
	sum.Write(m.subject)
	sum.Write(m.data)
	if sum.Sum64() != binary.LittleEndian.Uint64(buf[end:]) {
		return message{}, 0
	}
	if first&hasHeader != 0 {
		// The checksum leaves out the header's length.
		header, data, _ := bytes.Cut(m.data, []byte("\r\n\r\n"))
		if int(binary.LittleEndian.Uint32(buf[subjectEnd:])) != len(header)+4 {
			return message{}, 0
		}
		m.data = data
	}
	return m, length
}

// skipDamage returns how many bytes stand before the next whole message. Every
// subject in a stream has the same prefix, which shows where one may begin.
func (f streamFiles) skipDamage(buf []byte, sum hash.Hash64) int {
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
