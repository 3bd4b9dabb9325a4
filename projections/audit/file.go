package audit

import (
	"bytes"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"

	"github.com/scorehall/scorehall/events"
)

// mostValues is more than the largest import holds. Reading a line of nothing
// but "{}," would otherwise take a hundred times its size.
const mostValues = 500_000

// A file is what is left to read of an export. Copying it marks the place.
type file struct {
	rest []byte
	// line is the number of the line that was read last, and ended of those that have ended.
	line, ended int
}

// openFile undoes what saving again may have added: a byte-order mark, or UTF-16.
func openFile(content []byte) (file, error) {
	if bytes.HasPrefix(content, []byte("\xFF\xFE")) || bytes.HasPrefix(content, []byte("\xFE\xFF")) {
		decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(content)
		return file{rest: decoded}, err
	}
	return file{rest: bytes.TrimPrefix(content, []byte("\uFEFF"))}, nil
}

// next is the next line that is not empty, or nil. JSON escapes CR and LF, so
// either can only be a line's end.
func (f *file) next() []byte {
	for len(f.rest) > 0 {
		end := bytes.IndexAny(f.rest, "\r\n")
		if end < 0 {
			end = len(f.rest)
		}
		line, skip := f.rest[:end:end], 1
		if bytes.HasPrefix(f.rest[end:], []byte("\r\n")) {
			skip = 2
		}
		f.rest = f.rest[min(end+skip, len(f.rest)):]
		if f.ended++; len(line) > 0 {
			f.line = f.ended
			return line
		}
	}
	return nil
}

// last is the last line that is not empty.
func (f *file) last() []byte {
	content := bytes.TrimRight(f.rest, "\r\n")
	return content[bytes.LastIndexAny(content, "\r\n")+1:]
}

func checkSize(line []byte) error {
	switch {
	case len(line) > events.MaxRecordSize:
		return fmt.Errorf("the line is longer than any record can be (%d MiB)", events.MaxRecordSize>>20)
	case bytes.Count(line, []byte(",")) > mostValues:
		return errors.New("the line has more values than any record holds")
	}
	return nil
}

// checkSpelling refuses a line that is not byte for byte what Scorehall would
// write for what it was read as. JSON readers differ on repeated keys, unknown
// ones and their case, and a line must mean the same to all of them.
func checkSpelling(what string, line, written []byte) error {
	if bytes.Equal(line, written) {
		return nil
	}
	same := 0
	for same < min(len(line), len(written)) && line[same] == written[same] {
		same++
	}
	return fmt.Errorf("%s is not as Scorehall writes it, from byte %d on (%.20q); it was edited, reformatted or saved in another encoding", what, same+1, line[same:])
}
