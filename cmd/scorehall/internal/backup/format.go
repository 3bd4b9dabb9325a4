// Package backup writes and reads backups, and keeps a site's own.
//
// A backup is gzipped lines: a header, each secret, and then each record exactly
// as stored, in log order. It ends in a seal.
package backup

import (
	"fmt"
	"time"
)

const format = 1

// A Header is a backup's first line.
type Header struct {
	Format  int       `json:"scorehall_backup"`
	Made    time.Time `json:"made"`
	Secrets int       `json:"secrets"`
	Records int       `json:"records"`
	// Last is the id of the last record. The first release leaves it out.
	Last string `json:"last,omitempty"`
}

type secretLine struct {
	Name  string `json:"secret"`
	Value []byte `json:"value"`
}

// A seal is an empty gzip member whose comment is the SHA-256 of every byte
// before it. Gzip's own checksum leaves some bytes out, and this way gunzip can
// still read the file.
const (
	sealStart = "\x1f\x8b\x08\x10\x00\x00\x00\x00\x00\xff" + "scorehall sha256 "
	sealEnd   = "\x00" + "\x03\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	sealSize  = int64(len(sealStart) + 64 + len(sealEnd))
)

func seal(sum []byte) []byte { return fmt.Appendf(nil, "%s%x%s", sealStart, sum, sealEnd) }
