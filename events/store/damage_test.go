package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

// A wreck is a stopped data folder that a test may damage.
type wreck struct {
	t   *testing.T
	dir string
}

const (
	firstBlock = "jetstream/$G/streams/SCOREHALL/msgs/1.blk"
	index      = "jetstream/$G/streams/SCOREHALL/msgs/index.db"
	keyBlock   = "jetstream/$G/streams/KV_scorehall-secrets/msgs/1.blk"

	// In a block, this many bytes stand before a message's subject, and after its data.
	messageStart, checksumSize = 22, 8
)

// stopped returns a folder of that many records, and two secrets.
func stopped(t *testing.T, records, size int) wreck {
	t.Helper()
	w := wreck{t: t, dir: t.TempDir()}
	s := opened(t, Config{Dir: w.dir})
	for _, name := range []string{SigningKeyName, "password-sample"} {
		_, err := s.KeepSecret(t.Context(), name, []byte("the value of "+name))
		must(t, err)
	}
	fill(t, s, 1, records, size)
	must(t, s.Close())
	return w
}

func (w wreck) copy(t *testing.T) wreck {
	t.Helper()
	copied := wreck{t: t, dir: t.TempDir()}
	must(t, os.CopyFS(copied.dir, os.DirFS(w.dir)))
	return copied
}

func (w wreck) read(name string) []byte {
	content, err := os.ReadFile(filepath.Join(w.dir, name))
	must(w.t, err)
	return content
}

func (w wreck) write(name string, content []byte) {
	must(w.t, os.WriteFile(filepath.Join(w.dir, name), content, 0o600))
}

func (w wreck) remove(name string) { must(w.t, os.RemoveAll(filepath.Join(w.dir, name))) }

func (w wreck) flip(name string, at int) {
	content := w.read(name)
	content[at] ^= 1
	w.write(name, content)
}

// end is where a record's message ends in the first block.
func (w wreck) end(record int) int {
	line := sample(record, 0).Line
	return bytes.Index(w.read(firstBlock), line) + len(line) + checksumSize
}

func (w wreck) files() map[string]string {
	files := map[string]string{}
	must(w.t, fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(w.read(name))
		}
		return err
	}))
	return files
}

func (w wreck) wantRefused(c Config, words ...string) {
	w.t.Helper()
	before := w.files()
	c.Dir, c.Log = w.dir, quiet
	_, err := c.Open(w.t.Context())
	wantError(w.t, err, words...)
	want(w.t, "whether the folder is as it was", maps.Equal(w.files(), before), true)
}

func TestDamageIsNamedAndAFailedStartChangesNothing(t *testing.T) {
	t.Parallel()
	whole := stopped(t, 10, 0)
	for name, c := range map[string]struct {
		damage   func(wreck)
		says     string
		readable int
	}{
		"a flip in a block's first record": {func(w wreck) { w.flip(firstBlock, 0) }, "record 1 of the log is missing", 9},
		"a flip in the middle":             {func(w wreck) { w.flip(firstBlock, w.end(5)-20) }, "record 5 of the log is missing", 9},
		"a flip in the last record":        {func(w wreck) { w.flip(firstBlock, w.end(10)-1) }, "the last 1 of its 10 records", 9},
		"a flip that no checksum covers": {
			func(w wreck) { w.flip(firstBlock, messageStart+len("scorehall.sample.1")) }, "record 1 of the log is missing", 9,
		},
		"a tail cut between records": {func(w wreck) { w.write(firstBlock, w.read(firstBlock)[:w.end(7)]) }, "the last 3 of its 10 records", 7},
		"a tail cut within one":      {func(w wreck) { w.write(firstBlock, w.read(firstBlock)[:w.end(7)-1]) }, "the last 4 of its 10 records", 6},
		"no block":                   {func(w wreck) { w.remove(firstBlock) }, "the last 10 of its 10 records", 0},
		"nothing of JetStream's":     {func(w wreck) { w.remove("jetstream") }, "the last 10 of its 10 records", 0},
		"changed metadata":           {func(w wreck) { w.flip("jetstream/$G/streams/SCOREHALL/meta.inf", 50) }, "the settings of the log", 10},
		"no metadata, nor a mark": {
			func(w wreck) { w.remove("jetstream/$G/streams/SCOREHALL/meta.inf"); w.remove(markFile) }, "the settings of the log", 10,
		},
		"a flip in the signing key": {func(w wreck) { w.flip(keyBlock, 100) }, "record 1 of the key store", 10},
		"a password hash cut off": {
			func(w wreck) { w.write(keyBlock, w.read(keyBlock)[:len(w.read(keyBlock))-1]) }, "password hashes", 10,
		},
		"a cut tail, and no mark": {
			func(w wreck) { w.write(firstBlock, w.read(firstBlock)[:w.end(7)-1]); w.remove(markFile) }, "ends in unreadable bytes", 6,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := whole.copy(t)
			c.damage(w)
			w.wantRefused(Config{}, "is damaged", c.says, "scorehall check", "--salvage")
			remains, err := Config{Dir: w.dir}.Examine(t.Context())
			must(t, err)
			want(t, "the records that can be read", len(remains.Records), c.readable)
		})
	}
}

func TestAMissingBlockCostsOnlyItsOwnRecords(t *testing.T) {
	t.Parallel()
	w := stopped(t, 5, 3<<20)
	w.remove("jetstream/$G/streams/SCOREHALL/msgs/2.blk")
	w.wantRefused(Config{}, "2 records of the log, 3 to 4, are missing")
	remains, err := Config{Dir: w.dir}.Examine(t.Context())
	must(t, err)
	want(t, "the last record that can be read", remains.Records[2].Seq, 5)
}

func TestEveryFlippedBitOfARecordIsFoundAndCostsNoOther(t *testing.T) {
	t.Parallel()
	w := stopped(t, 3, 0)
	whole, from, to := w.read(firstBlock), w.end(1), w.end(2)
	for bit := from * 8; bit < to*8; bit++ {
		flipped := bytes.Clone(whole)
		flipped[bit/8] ^= 1 << (bit % 8)
		w.write(firstBlock, flipped)
		remains, err := Config{Dir: w.dir}.Examine(t.Context())
		must(t, err)
		want(t, fmt.Sprint("what is left after bit ", bit), fmt.Sprint(len(remains.Records), remains.Faults), "2 [record 2 of the log is missing or unreadable]")
	}
}

// A power cut may leave any part of the write that was on its way, and a mark that lags.
func TestWhatAPowerCutLeavesRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	whole := stopped(t, 4, 0)
	// JetStream writes its index only for what is on disk.
	whole.remove(index)
	start, end := whole.end(3), whole.end(4)
	block := whole.read(firstBlock)
	zeroed := func(from, to int) []byte {
		torn := bytes.Clone(block)
		clear(torn[from:to])
		return torn
	}
	for name, torn := range map[string][]byte{
		"none of it":         block[:start],
		"part of its length": block[:start+2],
		"half of it":         block[:(start+end)/2],
		"all but a byte":     block[:end-1],
		"only its size":      zeroed(start, end),
		"its first half":     zeroed((start+end)/2, end),
		"its second half":    zeroed(start, (start+end)/2),
	} {
		for _, reached := range []mark{{}, {records: 3, secrets: 2}} {
			t.Run(fmt.Sprint(name, reached), func(t *testing.T) {
				w := whole.copy(t)
				w.write(firstBlock, torn)
				w.write(markFile, reached.line())
				if reached.records == 0 {
					w.write("jetstream/$G/streams/SCOREHALL/msgs/2.blk", nil)
				}
				s := opened(t, Config{Dir: w.dir})
				fill(t, s, 4, 5, 0)
				must(t, s.Close())
				wantRecords(t, opened(t, Config{Dir: w.dir}), 5)
			})
		}
	}
}

func TestACutTailThatOnlyJetStreamRemembersIsRefusedEveryTime(t *testing.T) {
	t.Parallel()
	w := stopped(t, 4, 0)
	w.write(firstBlock, w.read(firstBlock)[:w.end(2)])
	w.remove(markFile)
	for range 2 {
		_, err := Config{Dir: w.dir, Log: quiet}.Open(t.Context())
		wantError(t, err, "the last 2 of its 4 records are missing")
	}
}

func TestAFileThatHoldsNoDataIsMadeAgain(t *testing.T) {
	t.Parallel()
	whole := stopped(t, 3, 0)
	for _, name := range []string{markFile, index} {
		for _, damage := range []func(wreck){func(w wreck) { w.remove(name) }, func(w wreck) { w.flip(name, 44) }} {
			w := whole.copy(t)
			damage(w)
			wantRecords(t, opened(t, Config{Dir: w.dir}), 3)
			want(t, "the mark", string(w.read(markFile)), string(mark{records: 3, secrets: 2}.line()))
		}
	}
}

func TestTheMarkIsUpToDateWhenAnAppendReturns(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	fill(t, opened(t, Config{Dir: dir}), 1, 3, 0)
	reached, _, err := readMark(dir)
	must(t, err)
	want(t, "the mark", reached.records, 3)
}

func TestAnInterruptedFirstStartBeginsAgain(t *testing.T) {
	t.Parallel()
	w := wreck{t: t, dir: t.TempDir()}
	must(t, opened(t, Config{Dir: w.dir}).Close())
	w.remove(markFile)
	w.remove("jetstream/$G/streams/SCOREHALL/meta.sum")
	s := opened(t, Config{Dir: w.dir})
	fill(t, s, 1, 1, 0)
	wantRecords(t, s, 1)
}

func TestNewerDataIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	w := stopped(t, 3, 0)
	// A start that went ahead would cut these off.
	w.write(firstBlock, append(w.read(firstBlock), "torn"...))
	w.wantRefused(Config{Fold: func(Seq, []byte) error { return errors.New("an unknown type") }}, "record 1 of the log", "an unknown type")
	w.write(markFile, withChecksum([]byte("scorehall-data 2 with other fields")))
	w.wantRefused(Config{}, "format 2", "a newer version")
}
