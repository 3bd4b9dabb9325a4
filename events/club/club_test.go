package club

import (
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
)

func TestSpellingsOfOneNameAreOnePlayer(t *testing.T) {
	for _, name := range []string{"Jose\u0301 Sample", " JOSÉ   SAMPLE ", "José\u00a0Sam\u200bple", "Ｊosé Sample"} {
		if KeyOf(name) != KeyOf("José Sample") {
			t.Errorf("%q is someone else", name)
		}
	}
	if KeyOf("Jose Sample") == KeyOf("José Sample") {
		t.Error("an accent makes no difference")
	}
}

func TestANameMustBeVisibleShortAndHarmless(t *testing.T) {
	for name, words := range map[string]string{
		"\u200b \u200b": "is needed", strings.Repeat("a", 41): "at most 40", "Ana\x00": "control", "Ana\u202e": "control", "\xff": "control",
	} {
		if err := CheckNames([]string{name}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%q: got %v, want %q", name, err, words)
		}
	}
	if err := CheckNames([]string{"<b>\"Sample\"", "🎳", "مثال", strings.Repeat("e\u0301", 40)}); err != nil {
		t.Error(err)
	}
}

func TestAnInvitationLastsAWeek(t *testing.T) {
	c, made := New(), time.Date(2026, time.March, 14, 0, 0, 0, 0, time.UTC)
	decision, err := Invite{}.Decide(c, events.Caller{Organiser: true, Now: made})
	if err != nil {
		t.Fatal(err)
	}
	r, _ := events.Chain{}.Next(events.Club, "id", made, decision)
	if err := c.Apply(r); err != nil {
		t.Fatal(err)
	}
	if c.CheckInvitation(1, made.AddDate(0, 0, 6)) != nil || c.CheckInvitation(1, made.AddDate(0, 0, 7)) == nil {
		t.Error("the invitation does not end after seven days")
	}
}
