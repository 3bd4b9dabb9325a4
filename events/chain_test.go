package events

import (
	"strings"
	"testing"
	"time"
)

type noted struct {
	Text string `json:"text"`
}

func (noted) Type() string { return "sample.noted" }

var evening = time.Date(2026, time.March, 14, 20, 0, 0, 123_456_789, time.FixedZone("", 3600))

func next(t *testing.T, c Chain, now time.Time, text string) (Chain, Record) {
	t.Helper()
	r, err := c.Next("sample.1", "id", now, Decision{Event: noted{text}, By: Actor{Role: Anyone}})
	if err == nil {
		c, err = c.Add(r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c, r
}

func TestARecordIsOneLineInTheDocumentedForm(t *testing.T) {
	c, r := next(t, Chain{}, evening, "<a>\n")
	const line = `{"v":1,"id":"id","subject":"sample.1","n":1,"at":"2026-03-14T19:00:00.123Z","by":{"role":"anyone"},` +
		`"type":"sample.noted","data":{"text":"<a>\n"},"prev":""}`
	if string(r.Line) != line {
		t.Errorf("got %s", r.Line)
	}
	if want := "1-" + c.Hash()[:20]; c.Fingerprint() != want || r.Fingerprint() != want {
		t.Errorf("fingerprints %s and %s, want %s", c.Fingerprint(), r.Fingerprint(), want)
	}
}

func TestAClockSetBackDoesNotReorderRecords(t *testing.T) {
	c, first := next(t, Chain{}, evening, "")
	if _, second := next(t, c, evening.Add(-time.Hour), ""); !second.At.Equal(first.At) {
		t.Errorf("the second record is at %v, and the first at %v", second.At, first.At)
	}
}

func TestAChainRefusesARecordThatDoesNotBelong(t *testing.T) {
	one, first := next(t, Chain{}, evening, "true")
	other, _ := next(t, Chain{}, evening, "forged")
	_, second := next(t, one, evening, "")
	early := second
	early.At = evening.Add(-time.Second)
	for words, add := range map[string]func() (Chain, error){
		"record 1 stands where record 2": func() (Chain, error) { return one.Add(first) },
		"record 2 stands where record 1": func() (Chain, error) { return Chain{}.Add(second) },
		"the chain is broken":            func() (Chain, error) { return other.Add(second) },
		"dated before":                   func() (Chain, error) { return one.Add(early) },
	} {
		if _, err := add(); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}

func TestWhatCannotBeStoredOrReadIsRefused(t *testing.T) {
	_, err := Chain{}.Next("sample.1", "id", evening, Decision{Event: noted{strings.Repeat("x", MaxRecordSize)}})
	if CauseOf(err) != TooLarge {
		t.Errorf("an oversized record: %v", err)
	}
	for line, words := range map[string]string{`{"v":2}`: "newer version", `{}`: "not a record", `{"v":1,`: "not a record", `{"v":1,"at":"today"}`: "time"} {
		if _, err := ParseRecord([]byte(line)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got %v, want %q", line, err, words)
		}
	}
}
