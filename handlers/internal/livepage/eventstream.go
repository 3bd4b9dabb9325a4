package livepage

import (
	"encoding/binary"
	"net"
	"time"

	"github.com/scorehall/scorehall/handlers/internal/web"
)

// An eventStream carries one stream. With gzip, it is one file around the shared messages:
// a compressor for each spectator would cost many times all else that they do.
type eventStream struct {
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

func (w *eventStream) begin(head []byte) bool {
	if w.gzip {
		head = append(head, gzipStart...)
	}
	return w.write(head)
}

func (w *eventStream) send(m *rendered) bool {
	if !w.gzip {
		return w.write(m.plain)
	}
	w.sum, w.size = m.sum.after(w.sum), w.size+uint32(len(m.plain))
	return w.write(m.packed())
}

// end is for a stream whose reader is still there.
func (w *eventStream) end() {
	if w.gzip {
		w.write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32([]byte(lastBlock), w.sum), w.size))
	}
}

// write reports whether the reader took the bytes in time.
func (w *eventStream) write(part []byte) bool {
	if w.conn.SetWriteDeadline(time.Now().Add(web.WriteTimeout)) != nil {
		return false
	}
	_, err := w.conn.Write(part)
	return err == nil
}
