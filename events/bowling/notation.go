package bowling

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scorehall/scorehall/events"
)

var (
	// A split is a digit that is flagged: (8), S8 or 8S.
	flagBefore = regexp.MustCompile(`(?i)^(?:\((\d)\)|S(\d))`)
	flagAfter  = regexp.MustCompile(`(?i)(\d)S`)

	// Phones and word processors turn what was typed into these.
	lookalikes = strings.NewReplacer("—", "--", "–", "-", "−", "-", "‐", "-", "‑", "-", "×", "X")
)

// pinsHint is advice about a whole game. A single frame has no such way.
const pinsHint = ", or give counts of pins with --pins"

func groupsOf(text string) []string {
	return strings.FieldsFunc(lookalikes.Replace(text), func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == '|'
	})
}

// eitherFlag reads text whose split flags stand before their counts, as in S8, or
// else after them, as in 8S. In marks without spaces, only the rules can tell which.
func eitherFlag[T any](text string, read func(string) (T, error)) (T, error) {
	marks, err := read(text)
	if err != nil && flagAfter.MatchString(text) {
		return read(flagAfter.ReplaceAllString(text, "($1)"))
	}
	return marks, err
}

// ReadGame reads marks, such as "X 7/ (8)1". The game may be unfinished.
func (r Rules) ReadGame(text string) (Frames, error) { return eitherFlag(text, r.readGame) }

func (r Rules) readGame(text string) (Frames, error) {
	var fs Frames
	groups := groupsOf(text)
	for _, group := range groups {
		// The tenth's balls are often spaced out: twelve strikes, one by one.
		number := r.nextFrame(fs)
		if number == len(fs) && number < LastFrame && group != "10" {
			return nil, events.Invalidf("Frame %d has only one ball, but another frame follows it. Write its two marks together, or give counts of pins with --pins.", number)
		}
		for i, mark := range marksOf(group) {
			if len(groups) > 1 && i == 1 && number < LastFrame && r.noTapWithSecondBall(fs, group) {
				return nil, r.overfull(number, fs[number-1])
			}
			next := min(r.nextFrame(fs), LastFrame)
			ball, refusal := r.readBall(next, fs.Frame(next), mark)
			if refusal != nil {
				return nil, refusal
			}
			fs = fs.with(next, ball)
		}
	}
	return fs, nil
}

// noTapWithSecondBall spots "9-" written as a frame under no-tap. It would
// otherwise pass for a strike and the next frame's first ball.
func (r Rules) noTapWithSecondBall(fs Frames, group string) bool {
	return r == NoTap && len(group) == 2 && group[0] == '9' && r.isStrike(fs[len(fs)-1]) && !strings.ContainsAny(group[1:], "9Xx")
}

// ReadFrame reads the marks of the frame of that number. It may be unfinished or empty.
func (r Rules) ReadFrame(number int, text string) (Frame, error) {
	return eitherFlag(text, func(text string) (Frame, error) { return r.readFrame(number, text) })
}

func (r Rules) readFrame(number int, text string) (Frame, error) {
	var f Frame
	for _, group := range groupsOf(text) {
		for _, mark := range marksOf(group) {
			ball, refusal := r.readBall(number, f, mark)
			if refusal != nil {
				return nil, events.Invalidf("%s", strings.Replace(refusal.Message, pinsHint, "", 1))
			}
			f = append(f, ball)
		}
	}
	return f, nil
}

// ReadPins reads a count for each ball, such as "10 7 3". X, /, - and F may stand among them.
func (r Rules) ReadPins(text string) (Frames, error) {
	var fs Frames
	for _, count := range groupsOf(text) {
		next := min(r.nextFrame(fs), LastFrame)
		ball, refusal := r.readBall(next, fs.Frame(next), written{symbol: count})
		if refusal != nil {
			return nil, refusal
		}
		fs = fs.with(next, ball)
	}
	return fs, nil
}

// written is a mark before it is read against a rack.
type written struct {
	symbol string
	split  bool
	// ten is a 1 that a 0 follows, and alone says that they stand by themselves.
	ten, alone bool
}

// marksOf takes each character for a mark, unless it is part of a split.
func marksOf(group string) []written {
	marks := make([]written, 0, mostBalls)
	for rest := group; rest != ""; {
		_, size := utf8.DecodeRuneInString(rest)
		mark := written{symbol: rest[:size]}
		if strings.ContainsAny(mark.symbol, "(Ss") {
			if split := flagBefore.FindStringSubmatch(rest); split != nil {
				mark, size = written{symbol: split[1] + split[2], split: true}, len(split[0])
			}
		}
		if last := len(marks) - 1; mark == (written{symbol: "0"}) && last >= 0 && marks[last] == (written{symbol: "1"}) {
			marks[last].ten, marks[last].alone = true, group == "10"
		}
		marks, rest = append(marks, mark), rest[size:]
	}
	return marks
}

func (r Rules) readBall(number int, f Frame, mark written) (Ball, *events.Refusal) {
	rack := r.nextRack(f)
	if mark.alone || mark.ten && rack.Standing == AllPins {
		return Ball{}, events.Invalidf("Frame %d: 10 is ambiguous among marks. Write X for a strike or 1- for one pin and a miss%s.", number, pinsHint)
	}
	if r.Complete(number, f) {
		return Ball{}, r.overfull(number, f)
	}
	ball, refusal := rack.ballFor(mark.symbol, mark.split)
	if refusal != nil {
		return Ball{}, inFrame(number, refusal)
	}
	return ball, nil
}

// ReadBall adds a ball that stands in a cell of its own to the frame of that
// number. It is a count of pins, X, /, - or F, or a split such as (8).
func (r Rules) ReadBall(number int, f Frame, text string) (Frame, error) {
	// The notation takes a long dash for two misses, but a cell holds one ball.
	mark := written{symbol: strings.Replace(lookalikes.Replace(text), "--", "-", 1)}
	if strings.ContainsAny(text, "(Ss") {
		if marks := marksOf(flagAfter.ReplaceAllString(text, "($1)")); len(marks) == 1 {
			mark = marks[0]
		}
	}
	ball, refusal := r.readBall(number, f, mark)
	if refusal != nil {
		return nil, refusal
	}
	return append(slices.Clip(f), ball), nil
}

// WithLeave gives a frame's last ball the pins that it left standing, if it can have left those.
func (r Rules) WithLeave(f Frame, left Leave) (Frame, error) {
	ball, rack := f[len(f)-1], r.nextRack(f[:len(f)-1])
	ball.Left, ball.Split = left, rack.Fresh && left.isSplit()
	if refusal := rack.check(ball); refusal != nil {
		return f, refusal
	}
	return append(slices.Clip(f[:len(f)-1]), ball), nil
}
