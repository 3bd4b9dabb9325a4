package web

import (
	"bytes"
	"encoding/binary"
	"net"
	"sync"
	"time"

	"github.com/klauspost/compress/flate"
)

const writeTimeout = 20 * time.Second

// A message is a server-sent event.
type message struct {
	plain []byte
	// deflated refers to nothing that came before it, so it is made once and fits into every stream.
	deflated func() []byte
	sum      checksum
	// content is equal for frames that differ only in their version.
	content uint64
}

var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid.
	return deflater
}}

func newMessage(text string) message {
	plain := []byte(text)
	return message{plain: plain, sum: checksumOf(plain), deflated: sync.OnceValue(func() []byte {
		deflater, packed := deflaters.Get().(*flate.Writer), new(bytes.Buffer)
		defer deflaters.Put(deflater)
		deflater.Reset(packed)
		// Writing to memory can't fail.
		_, _ = deflater.Write(plain)
		_ = deflater.Flush()
		return packed.Bytes()
	})}
}

// A wire carries one stream. With gzip, it is one file around the shared messages:
// a compressor for each spectator would cost many times all else that they do.
type wire struct {
	conn net.Conn
	gzip bool
	// sum and size are those of what has been sent, for the file's end.
	sum, size uint32
}

// These are the start of a gzip file that has no name or date (RFC 1952), and an empty last block (RFC 1951).
const (
	gzipStart = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	lastBlock = "\x03\x00"
)

func (w *wire) begin(head []byte) bool {
	if w.gzip {
		head = append(head, gzipStart...)
	}
	return w.write(head)
}

func (w *wire) send(m message) bool {
	if !w.gzip {
		return w.write(m.plain)
	}
	w.sum, w.size = m.sum.after(w.sum), w.size+uint32(len(m.plain))
	return w.write(m.deflated())
}

// end is for a stream whose reader is still there.
func (w *wire) end() {
	if w.gzip {
		w.write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32([]byte(lastBlock), w.sum), w.size))
	}
}

// write reports whether the reader took the bytes in time.
func (w *wire) write(part []byte) bool {
	if w.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
		return false
	}
	_, err := w.conn.Write(part)
	return err == nil
}
