package audit_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/handlers/verify"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

// printed is the report on a sound file, with single spaces between its words.
func printed(t *testing.T, file []byte, fingerprint string) string {
	t.Helper()
	report, err := check(t, file, fingerprint)
	must(t, err)
	var text strings.Builder
	must(t, views.WriteReport(&text, report))
	return strings.Join(strings.Fields(text.String()), " ")
}

func TestTheReportGivesResultsChangesAndTheFingerprint(t *testing.T) {
	log := cup(t).export()
	wantIn(t, printed(t, log.file(), ""),
		"12 records", "Sample Cup", "Final, amended: Bén:Sample wins with 7", "1 Bén:Sample 7 2 Ana Sample 5", "Fingerprint "+log.fingerprint(12),
		"Record 8, 2026-03-14 19:00:07 UTC, Jo Sample (judge) Undo:", "Bén:Sample: total 9 -> 7, place 2",
		"Olga Sample (organiser) Reopened after finalising:", "A protest No total or place changed.",
		"Correction after finalising: Ana Sample, frame 1 corrected from X to 32. Reason: Wrong lane",
		"Ana Sample: total 10 -> 5, place 1 -> 2 Bén:Sample: total 7, place 2 -> 1", "Finalised again")
	wantIn(t, printed(t, sheet(t).export().file(), ""), "Final: Ben Sample wins with 150", "2 Ana Sample 28")
	wantIn(t, printed(t, cards(t, 5).export().file(), ""), "Ana Sample wins", "1 Ana Sample 5 pairs 5 moves 2 Ben Sample 0 pairs")
	wantIn(t, printed(t, cards(t, 1).export().file(), ""), "abandoned", "Ana Sample 1 pair")
	wantIn(t, printed(t, duel(t).export().file(), ""), "Ana Sample wins the match, 1 to 0", "2 Computer 0 wins")
	wantIn(t, printed(t, headToHead(t).export().file(), ""), "Not over", "1 Ben Sample 1 win")
}

func TestAnErasedNameIsLeftOutAndTheReportSaysSo(t *testing.T) {
	ben := registration("Bén:Sample")
	erased := cup(t).export().with(t, closingLine, `"name":"`+ben.Name+`","salt":"`+ben.Salt+`"`, `"withheld":true`)
	wantIn(t, printed(t, erased.file(), ""), "leaves out 1 name: erased by the club, or taken out", "1 Entry 2 7 2 Ana Sample 5")
}

func TestAnExportThatWasSavedAgainStillVerifies(t *testing.T) {
	log := cup(t).export()
	clean, windows := string(log.file()), strings.Join(log, "\r\n")+"\r\n"
	little, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	must(t, err)
	big, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	for name, file := range map[string]string{
		"CR LF": windows, "CR": strings.Join(log, "\r"), "a byte-order mark": "\uFEFF" + windows, "UTF-16LE": little, "UTF-16BE": big,
		"no last line end": strings.TrimSpace(clean), "empty lines": "\n" + strings.Join(log, "\n\n") + "\n\n",
	} {
		want(t, name, printed(t, []byte(file), ""), printed(t, log.file(), ""))
	}
	broken := strings.Replace(windows, `"pins":7`, `"pins":6`, 1)
	want(t, "the line of a fault among CR LF", faultIn(t, "a changed ball", []byte(broken), "").Line, 6)
}

func TestAFingerprintIsReadAsItIsCopiedFromAPhotograph(t *testing.T) {
	log := cup(t).export()
	digits := strings.ToUpper(log.fingerprint(9)[2:])
	wantIn(t, printed(t, log.file(), " 9 – "+digits[:10]+" "+digits[10:]), "up to record 9", "3 records after it", "After the fingerprint Record 10,")
	wantIn(t, printed(t, log.file(), log.fingerprint(12)), "Nothing came after it")
	for _, text := range []string{"9", "9-" + digits[:19], "0-" + digits, digits, "9-" + digits + "0"} {
		_, err := check(t, log.file(), text)
		want(t, "the cause for "+text, events.CauseOf(err), events.Invalid)
	}
}

func TestWhatIsNoLogIsNamedAsSuch(t *testing.T) {
	log := cup(t).export()
	for file, why := range map[string]string{
		"":                         "empty",
		"place,name\n1,Ana Sample": "one record on each line",
		strings.Repeat("[", 1<<20): "not a record",
		strings.Repeat("x", events.MaxRecordSize+1):          "longer than any record",
		strings.Repeat("0,", 1<<20):                          "more values",
		string(log.with(t, 1, `"v":1`, `"v":2`).file()):      "newer version",
		string(log.with(t, 1, `"bowling.`, `"club.`).file()): "not a game",
	} {
		wantIn(t, faultIn(t, why, []byte(file), "").Error(), "line 1:", why)
	}
}

func TestAReportsListsAndTimeAreBounded(t *testing.T) {
	log := cup(t).export()
	report, err := verify.Log(t.Context(), log.file(), log.fingerprint(1), 2)
	must(t, err)
	want(t, "the lists", [4]int{len(report.Changes.Lines), report.Changes.Count, len(report.After.Lines), report.After.Count}, [4]int{2, 4, 2, 11})

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = verify.Log(ctx, log.file(), "", 2)
	want(t, "it stopped", errors.Is(err, context.Canceled), true)
}

// FuzzVerify also mends each input's chain, or no changed record would reach the rules.
func FuzzVerify(f *testing.F) {
	for _, log := range exports(f) {
		f.Add(string(log.file()))
	}
	f.Add(string(cards(f, 5).export().file()))
	f.Add(string(eventful(f).export().file()))
	f.Fuzz(func(t *testing.T, file string) {
		lines := export(strings.Split(strings.TrimSpace(file), "\n"))
		for _, content := range [][]byte{[]byte(file), lines.rehashed().file()} {
			// Against the first record's fingerprint, every other record is put in words.
			fingerprint := ""
			if first := strings.TrimSpace(lines[0]); strings.HasPrefix(file, `{"v"`) {
				fingerprint = export{first}.fingerprint(1)
			}
			report, err := check(t, content, fingerprint)
			if fault, refused := errors.AsType[*audit.Fault](err); !refused {
				must(t, err)
				must(t, views.WriteReport(&strings.Builder{}, report))
			} else if fault.Line < 1 || strings.Contains(fault.Problem, "broke down") {
				t.Fatal(fault)
			}
		}
	})
}
