package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
)

// readInput reads a file, or standard input for "-". It stops one byte past the
// limit, which is enough to refuse a file of any size.
func readInput(ctx context.Context, path string, limit int64) (_ []byte, err error) {
	defer exitOnSignal(ctx)()
	from := os.Stdin
	if path != "-" {
		if from, err = os.Open(path); err != nil {
			return nil, err
		}
	}
	content, err := io.ReadAll(io.LimitReader(from, limit+1))
	return content, errors.Join(err, from.Close())
}

// exitOnSignal covers a read, which does not watch for one.
func exitOnSignal(ctx context.Context) (stop func() bool) {
	const interrupted = 130
	return context.AfterFunc(ctx, func() { os.Exit(interrupted) })
}

// scanAnyLines ends a line at LF, CR LF or a lone CR.
func scanAnyLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if end := bytes.IndexAny(data[start:], "\r\n"); end >= 0 {
			afterCR = data[start+end] == '\r'
			return start + end + 1, data[start : start+end], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
