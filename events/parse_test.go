package events

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

// usualLines have every shape of actor, and data that looks like the end of an envelope.
func usualLines(tb testing.TB) (lines []string) {
	tb.Helper()
	var chain Chain
	for _, by := range []Actor{
		{Role: Anyone}, {Role: Player, Browser: "b", Player: "p"}, {Role: Scorer, Browser: "b", Lane: 12, Grant: 3},
		{Role: Organiser, Browser: "b", Player: "p", NameHash: "h"},
	} {
		r, err := chain.Next("sample.1", "id", time.Unix(1e9, 0), Decision{Event: noted{`é,"prev":"x"}`}, By: by})
		if err == nil {
			chain, err = chain.Add(r)
		}
		if err != nil {
			tb.Fatal(err)
		}
		lines = append(lines, string(r.Line))
	}
	return lines
}

func TestEveryLineThatIsWrittenTakesTheShortCut(t *testing.T) {
	for _, line := range usualLines(t) {
		if _, usual := scanEnvelope([]byte(line)); !usual {
			t.Error("left to encoding/json:", line)
		}
	}
}

func FuzzTheShortCutAgreesWithJSON(f *testing.F) {
	for _, line := range usualLines(f) {
		for i := range line {
			f.Add(line[:i] + line[i+1:])
		}
		for _, change := range [][2]string{
			{"", ""}, {`"n":`, `"n":0`}, {`"n":`, `"n":+`}, {`"id":"`, `"id":"\u0041`}, {`"id":"`, "\"id\":\"\xff"}, {`"data":`, `"data": `},
			{`,"prev":"`, `,"n":9,"x":{},"prev":"`}, {`"},"prev"`, `"},"type":"other","data":{},"prev"`}, {`"},"type"`, `","type"`},
		} {
			f.Add(strings.ReplaceAll(line, change[0], change[1]))
		}
	}
	f.Fuzz(func(t *testing.T, line string) {
		scanned, usual := scanEnvelope([]byte(line))
		if read, err := unmarshalEnvelope([]byte(line)); usual && (err != nil || !reflect.DeepEqual(scanned, read)) {
			t.Errorf("%s\nscanned as %+v\nand read as %+v, %v", line, scanned, read, err)
		}
	})
}

func BenchmarkParseRecord(b *testing.B) {
	line := []byte(usualLines(b)[2])
	for b.Loop() {
		if _, err := ParseRecord(line); err != nil {
			b.Fatal(err)
		}
	}
}
