package audit_test

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/scorehall/scorehall/projections/audit"
)

// faultIn is what is wrong with a file that must be refused.
func faultIn(t *testing.T, change string, file []byte, fingerprint string) *audit.Fault {
	t.Helper()
	_, err := check(t, file, fingerprint)
	fault, refused := errors.AsType[*audit.Fault](err)
	if !refused || strings.Contains(fault.Problem, "broke down") {
		t.Fatalf("%s: got %v, want a fault", change, err)
	}
	return fault
}

func eachExport(t *testing.T, test func(*testing.T, export)) {
	t.Helper()
	for name, log := range exports(t) {
		t.Run(name, func(t *testing.T) {
			_, err := check(t, log.file(), "")
			must(t, err)
			test(t, log)
		})
	}
}

func TestAChangeToAnyByteIsRefusedAtItsLine(t *testing.T) {
	changes := []func(b byte) []byte{
		func(b byte) []byte { return []byte{b ^ 1} },
		func(b byte) []byte { return []byte{b ^ ('a' - 'A')} },
		func(byte) []byte { return nil },
		func(b byte) []byte { return []byte{' ', b} },
	}
	eachExport(t, func(t *testing.T, log export) {
		t.Helper()
		file := log.file()
		for i, b := range file {
			line := 1 + bytes.Count(file[:i], []byte("\n"))
			for way, change := range changes {
				// A hash covers each record, so one way a byte is enough. Nothing covers the
				// closing line. The last line end alone may be dropped, as editors do.
				if line < len(log) && way != i%len(changes) || i == len(file)-1 && change(b) == nil {
					continue
				}
				what := fmt.Sprintf("byte %d on line %d made %q", i, line, change(b))
				fault := faultIn(t, what, slices.Concat(file[:i], change(b), file[i+1:]), "")
				// Between the last record and the closing line, nothing can tell which was changed.
				if fault.Line != line && (fault.Line != line+1 || line != len(log)-1) {
					t.Fatalf("%s: %v", what, fault)
				}
			}
		}
	})
}

func TestADroppedDoubledOrSwappedLineIsRefused(t *testing.T) {
	eachExport(t, func(t *testing.T, log export) {
		t.Helper()
		for i := range log {
			want(t, "where a dropped line is missed", faultIn(t, "a dropped line", slices.Delete(slices.Clone(log), i, i+1).file(), "").Line, i+1)
			want(t, "where a doubled line is found", faultIn(t, "a doubled line", slices.Insert(slices.Clone(log), i, log[i]).file(), "").Line, i+2)
			for j := range i {
				swapped := slices.Clone(log)
				swapped[i], swapped[j] = log[j], log[i]
				want(t, "where a swap is found", faultIn(t, "swapped lines", swapped.file(), "").Line, j+1)
			}
		}
	})
}

func TestACutTailIsRefused(t *testing.T) {
	eachExport(t, func(t *testing.T, log export) {
		t.Helper()
		file := log.file()
		for end := range len(file) - 1 {
			if nearLineEnd := bytes.Contains(file[max(end-2, 0):end+2], []byte("\n")); nearLineEnd || end%16 == 0 {
				_ = faultIn(t, fmt.Sprint("a cut at byte ", end), file[:end], "")
			}
		}
		for n := range len(log) - 1 {
			_ = faultIn(t, fmt.Sprint("the closing line after record ", n), slices.Concat(log[:n], log[len(log)-1:]).file(), "")
		}
	})
}

var givenName = regexp.MustCompile(`\{"player":"[^"]*",(("name":"[^"]*"),"salt":"[^"]*")\}`)

func TestExchangedDroppedAndAddedNamesAreRefused(t *testing.T) {
	eachExport(t, func(t *testing.T, log export) {
		t.Helper()
		refused := func(change string, pairs ...string) {
			changed := slices.Clone(log)
			changed[len(log)-1] = strings.NewReplacer(pairs...).Replace(log[len(log)-1])
			want(t, "the line of "+change, faultIn(t, change, changed.file(), "").Line, len(log))
		}
		names := givenName.FindAllStringSubmatch(log[len(log)-1], -1)
		want(t, "there are names", len(names) > 0, true)
		for i, a := range names {
			refused("a dropped name", a[0]+",", "", ","+a[0], "", a[0], "")
			refused("a doubled name", a[0], a[0]+","+a[0])
			refused("a name marked as withheld", a[1], a[1]+`,"withheld":true`)
			refused("a name left out unmarked", ","+a[1], "")
			for _, b := range names[:i] {
				// The whole entries, the names with their salts, and the names alone.
				for part := range a {
					refused("two names exchanged", a[part], b[part], b[part], a[part])
				}
			}
		}
		for _, extra := range []string{`,"note":"x"`, `,"count":1`, `,"n":1`} {
			refused("a further field", "]}", "]"+extra+"}")
		}
	})
}

func TestANameCannotBeShortenedByMovingPartOfItIntoTheSalt(t *testing.T) {
	ben := registration("Bén:Sample")
	forged := cup(t).export().with(t, closingLine, `"Bén:Sample","salt":"`+ben.Salt, `"Sample","salt":"`+ben.Salt+":Bén")
	wantIn(t, faultIn(t, "a moved colon", forged.file(), "").Problem, "colon")
}
