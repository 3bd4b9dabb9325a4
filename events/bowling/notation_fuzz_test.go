package bowling_test

import (
	"reflect"
	"testing"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// Whatever is typed is either refused in words, or is a game that could have
// been bowled and that reads back the same once it is written out.
func FuzzNotation(f *testing.F) {
	for i, text := range []string{
		"X X X 72 (8)/ F9 X 7/ 9- XX8", "XXXXXXXXXXXX", "9 9 S8/ -- 7,2|×", "10 7 3 9 0 F /", "X 10 7", "—— 1- 01", "(9)/", "\xff(",
	} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, choice uint8, text string) {
		rules := bowling.RuleSets()[int(choice)%len(bowling.RuleSets())]
		for _, read := range []func(string) (bowling.Frames, error){rules.ReadGame, rules.ReadPins} {
			frames, err := read(text)
			if err != nil {
				if events.CauseOf(err) != events.Invalid {
					t.Fatalf("%q failed without a refusal: %v", text, err)
				}
				continue
			}
			if dealt, err := rules.Deal(frames.Balls()); err != nil || !reflect.DeepEqual(dealt, frames) {
				t.Fatalf("%q read as %v, but its balls make %v (%v)", text, frames, dealt, err)
			}
			if score := rules.Score(frames).SoFar; score < 0 || score > rules.Best(nil) {
				t.Fatalf("%q scores %d", text, score)
			}
			written := rules.Write(frames...)
			if again, err := rules.ReadGame(written); err != nil || !reflect.DeepEqual(again, frames) {
				t.Fatalf("%q is written as %q, which reads as %v (%v)", text, written, again, err)
			}
		}
		number := int(choice)/len(bowling.RuleSets())%bowling.LastFrame + 1
		if frame, err := rules.ReadFrame(number, text); err == nil {
			if again, err := rules.ReadFrame(number, rules.Write(frame)); err != nil || !reflect.DeepEqual(again, frame) {
				t.Fatalf("frame %d, %q, is written as %q, which reads as %v (%v)", number, text, rules.Write(frame), again, err)
			}
		}
	})
}
