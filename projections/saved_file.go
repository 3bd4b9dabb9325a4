package projections

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/scorehall/scorehall/events/store"
)

// A snapshot's file is a line that names the program, a savedHall and the lengths of its told
// streams in gob, those streams, and a checksum. Only the program that wrote it reads it, so all that may change.
const (
	snapshotFile = "projections"
	checksumSize = 8
)

// errUnusable is behind each reason for which a snapshot is ignored.
var errUnusable = errors.New("the snapshot")

var (
	errMissing      = fmt.Errorf("%w is missing", errUnusable)
	errDamaged      = fmt.Errorf("%w is damaged", errUnusable)
	errOtherProgram = fmt.Errorf("%w is from another version of Scorehall, or another time zone", errUnusable)
	errOtherLog     = fmt.Errorf("%w is from another log", errUnusable)
)

// programLine goes by the program's own file, since two builds can share a version's name and fold differently.
// It names the time zone too, which decides on which day a game was played.
var programLine = sync.OnceValues(func() ([]byte, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	program, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	sum := xxhash.New()
	_, err = io.Copy(sum, program)
	return fmt.Appendf(nil, "scorehall snapshot %016x %s\n", sum.Sum64(), time.Unix(1e9, 0).Format("-0700")), errors.Join(err, program.Close())
})

func readSnapshot(data string) (*savedHall, error) {
	program, programErr := programLine()
	file, err := os.ReadFile(filepath.Join(data, store.SnapshotDir, snapshotFile))
	end := len(file) - checksumSize
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errMissing
	case err != nil || programErr != nil:
		return nil, fmt.Errorf("%w can't be read: %w", errUnusable, errors.Join(err, programErr))
	case end < 0 || xxhash.Sum64(file[:end]) != binary.BigEndian.Uint64(file[end:]):
		return nil, errDamaged
	case !bytes.HasPrefix(file[:end], program):
		return nil, errOtherProgram
	}
	var saved savedHall
	var lengths []int
	rest := bytes.NewBuffer(file[len(program):end])
	decoder := gob.NewDecoder(rest)
	if errors.Join(decoder.Decode(&saved), decoder.Decode(&lengths)) != nil {
		return nil, errDamaged
	}
	saved.shareIDs()
	for _, length := range lengths {
		saved.told = append(saved.told, bytes.Clone(rest.Next(length)))
	}
	return &saved, nil
}

// write replaces the snapshot only once the new one is whole. It syncs nothing, which would
// hold up moves: the checksum finds what a power cut has left, and the log is then read whole.
func (saved *savedHall) write(data string) error {
	dir := filepath.Join(data, store.SnapshotDir)
	program, err := programLine()
	if err := errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(dir, snapshotFile+".partial"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := errors.Join(saved.writeTo(file, program), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(dir, snapshotFile))
}

func (saved *savedHall) writeTo(file io.Writer, program []byte) error {
	sum := xxhash.New()
	// Flush reports any error of the writes before it.
	to := bufio.NewWriter(io.MultiWriter(file, sum))
	_, _ = to.Write(program)
	var lengths []int
	for _, stream := range saved.told {
		lengths = append(lengths, len(stream))
	}
	encoder := gob.NewEncoder(to)
	err := errors.Join(encoder.Encode(saved), encoder.Encode(lengths))
	for _, stream := range saved.told {
		_, _ = to.Write(stream)
	}
	if err := errors.Join(err, to.Flush()); err != nil {
		return err
	}
	_, err = file.Write(sum.Sum(nil))
	return err
}
