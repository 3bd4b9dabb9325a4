package audit

import (
	"errors"
	"fmt"
	"iter"

	"github.com/scorehall/scorehall/events"
)

// A Log is one subject's export, within a file that may hold several.
type Log struct {
	// Subject is what its first record says.
	Subject events.Subject
	file    file
	line    int
}

// Is reports whether the log's subject is of a kind, with an id in its one usual spelling.
func (l Log) Is(kind events.Kind) bool {
	id, ok := readID(l.Subject.ID())
	return ok && kind.Subject(id) == l.Subject
}

// Fault is one that concerns the whole log, at its first line.
func (l Log) Fault(format string, args ...any) error {
	return faultAt(l.line, fmt.Errorf(format, args...))
}

func logAt(f file) (Log, error) {
	ahead := f
	first := ahead.next()
	if first == nil {
		return Log{}, faultAt(1, errors.New("the file is empty"))
	}
	r, err := readRecord(first)
	if err != nil {
		return Log{}, faultAt(ahead.line, fmt.Errorf("%w (a game's log.jsonl has one record on each line)", err))
	}
	return Log{Subject: r.Subject, file: f, line: ahead.line}, nil
}

// Logs yields the logs of a file, each up to its closing line. It stops at a *Fault.
func Logs(content []byte) iter.Seq2[Log, error] {
	return func(yield func(Log, error) bool) {
		f, err := openFile(content)
		if err != nil {
			yield(Log{}, faultAt(1, err))
			return
		}
		for more := true; more; {
			log, err := logAt(f)
			for line := f.next(); line != nil && !isClosing(line); {
				line = f.next()
			}
			if err == nil {
				log.file.rest = log.file.rest[:len(log.file.rest)-len(f.rest)]
			}
			ahead := f
			more = yield(log, err) && err == nil && ahead.next() != nil
		}
	}
}
