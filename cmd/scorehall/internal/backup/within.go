package backup

import (
	"bufio"
	"context"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
)

// Within reports whether a log holds all that a backup does. Otherwise it is another
// club's, or has records that a restore or a salvage left out, and may be their only copy.
func Within(ctx context.Context, log store.Reader, path string) (bool, error) {
	end, err := readEnd(path)
	if err != nil {
		return false, err
	}
	return end.within(ctx, log)
}

// within looks at the last record only. Its id was made once, after all that stands before it.
func (h Header) within(ctx context.Context, log store.Reader) (bool, error) {
	last, err := log.LastOnceLed(ctx)
	if err != nil || h.Records == 0 || store.Seq(h.Records) > last {
		return err == nil && h.Records == 0, err
	}
	r, err := log.Read(ctx, store.Seq(h.Records))
	return err == nil && r.ID == h.Last, err
}

// readEnd is readHeader with Last filled in. For a backup of the first release, that takes reading it through.
func readEnd(path string) (h Header, err error) {
	err = readLines(path, func(lines *bufio.Scanner) error {
		if h, err = scanHeader(lines); err != nil || h.Last != "" || h.Records == 0 {
			return err
		}
		for range h.Secrets + h.Records {
			lines.Scan()
		}
		r, err := events.ParseRecord(lines.Bytes())
		h.Last = r.ID
		return err
	})
	return h, err
}
