package sheets

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
)

// A field is what a column holds. Its text is how the preview names it.
type field string

const (
	ignored       field = ""
	nameField     field = "name"
	firstName     field = "first name"
	lastName      field = "last name"
	teamField     field = "team"
	divisionField field = "division"
	laneField     field = "lane"
	averageField  field = "average"
	handicapField field = "handicap"
	dateField     field = "date"
	rulesField    field = "rule set"
	statusField   field = "status"
	lineupField   field = "Baker line-up"
	gameNumber    field = "game number"
	marksField    field = "marks of the game"
	scratchField  field = "scratch total"
	totalField    field = "total"
	seriesField   field = "series total"
	gameScore     field = "score of game"
	frameField    field = "frame"
	ballField     field = "ball"
	// numbered is a heading that is only a number: a frame or a game, by its neighbours.
	numbered field = "number"
)

// A meaning is a field, with the game or frame and the ball where it has them.
type meaning struct {
	field        field
	number, ball int
}

func (m meaning) String() string {
	switch m.field {
	case ballField:
		return "frame " + strconv.Itoa(m.number) + ", ball " + strconv.Itoa(m.ball)
	case gameScore, frameField:
		return string(m.field) + " " + strconv.Itoa(m.number)
	}
	return string(m.field)
}

const (
	aPerson  = `(?:bowler|player|entrant|competitor|member|athlete|participant|person)s?`
	aGame    = `(?:game|gm|g)`
	aFrame   = `(?:frame|frm|fr|f)`
	aBall    = `(?:ball|throw|roll|shot|delivery|try|b|t|r|s|d)`
	aScore   = `(?:score|total|pins|pinfall|result)`
	aNumber  = `(?:no|nr|num|number)`
	aDigit   = aNumber + `?(?P<n>\d\d?)`
	anOrder  = `(?P<n>\d\d?)(?:st|nd|rd|th)`
	aScratch = `(?:scratch|scr)`
)

// spellings match a heading as plainHeading writes it. Where two columns have
// one meaning, the one whose spelling comes first here is read.
var spellings = []struct {
	field   field
	pattern *regexp.Regexp
}{
	{nameField, whole(aPerson + `(?:full)?name|(?:full|display)name|nameof(?:the)?` + aPerson)},
	{nameField, whole(`names?|nom|nombre|naam`)},
	{nameField, whole(aPerson + `|who|spieler|joueur|jugador`)},
	{firstName, whole(`(?:` + aPerson + `)?(?:first|given|fore|f)name|first`)},
	{lastName, whole(`(?:` + aPerson + `)?(?:last|family|sur|l)name|last`)},
	{teamField, whole(`teams?(?:name)?|mannschaft|equipe|equipo`)},
	{teamField, whole(`team` + aNumber)},
	{divisionField, whole(`(?:division|div)(?:name)?`)},
	{divisionField, whole(`class|category|flight`)},
	{laneField, whole(`(?:start|starting)?(?:lanes?|ln)(?:` + aNumber + `|pair)?`)},
	{averageField, whole(`(?:entering|entry|ent|book|start|starting)(?:average|avg|ave)`)},
	{averageField, whole(`(?:current|league|bowling|` + aPerson + `)?(?:average|avg|ave|av)`)},
	{handicapField, whole(`handicap|hdcp|hcp|hcap|hdc|hc`)},
	{dateField, whole(`(?:game|match|event|session|bowling|bowl|play)?date(?:time|bowled|played)?|dateof(?:game|play|match)|datum|fecha|(?:played|bowled)(?:on|at)`)},
	{rulesField, whole(`rules|ruleset`)},
	{statusField, whole(`status`)},
	{lineupField, whole(`bakerlineup`)},
	{gameNumber, whole(aGame + aNumber + `?|` + aNumber + `(?:of)?game|spiel`)},
	{marksField, whole(`(?:game|all)?(?:frames|marks)|framebyframe|notation|linescore|scoreline|scoresheet|scorecard`)},
	{marksField, whole(`balls|rolls|throws|line`)},
	{scratchField, whole(`(?:total|game)?` + aScratch + aScore + `?|` + aScore + aScratch)},
	{totalField, whole(`(?:game)?(?:score|pins|pinfall)`)},
	{totalField, whole(`(?:game|final|total)?` + aScore)},
	{totalField, whole(`tot|ttl|sum|final|totals|scores`)},
	{seriesField, whole(aScratch + `series|series` + aScratch)},
	{seriesField, whole(`series` + aScore + `?|totalseries|ser`)},
	{ballField, whole(aFrame + aDigit + `(?:` + aBall + aNumber + `?|\.)(?P<b>[123])(?:pins)?`)},
	{ballField, whole(aFrame + aDigit + `\.(?P<b>[123])(?:st|nd|rd)` + aBall + `?`)},
	{ballField, whole(aFrame + aDigit + `(?P<b>[abc]|bonus|fill|extra)(?:ball)?`)},
	{ballField, whole(aBall + `(?P<b>[123])` + aFrame + aDigit)},
	{ballField, whole(anOrder + aFrame + aBall + `?(?P<b>[123])(?:(?:st|nd|rd)` + aBall + `)?`)},
	{ballField, whole(aDigit + `(?:\.|` + aBall + `)(?P<b>[123])`)},
	{ballField, whole(aDigit + `(?P<b>[abc])`)},
	{frameField, whole(aFrame + aDigit + `(?:marks)?`)},
	{frameField, whole(anOrder + aFrame)},
	{gameScore, whole(`(?:` + aScore + `|` + aScratch + `)?` + aGame + aDigit + aScratch + `?` + aScore + `?`)},
	{gameScore, whole(`score` + aDigit)},
	{gameScore, whole(anOrder + aGame + aScore + `?`)},
	{numbered, whole(anOrder)},
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// meaningOf also gives the spelling's rank, where lower is surer.
func meaningOf(heading string) (m meaning, rank int) {
	const longestHeading = 60
	if heading == "" || len(heading) > longestHeading {
		return meaning{}, 0
	}
	// A remark, as in "Average (2025)", is left out unless it says what the column is.
	bare, _, hasRemark := strings.Cut(heading, "(")
	plain := plainHeading(heading)
	// Most cells that are tried as headings are scores, which need no search.
	if n, err := strconv.Atoi(plain); err == nil && n >= 1 && n < 100 {
		return meaning{field: numbered, number: n}, len(spellings)
	} else if err == nil || plain == "" || plain == "x" {
		return meaning{}, 0
	}
	for rank, spelling := range spellings {
		match := spelling.pattern.FindStringSubmatch(plain)
		if match == nil {
			continue
		}
		m := meaning{field: spelling.field}
		if i := spelling.pattern.SubexpIndex("n"); i > 0 {
			m.number, _ = strconv.Atoi(match[i])
			if m.number < 1 || m.number > bowling.LastFrame && (m.field == frameField || m.field == ballField) {
				return meaning{}, 0
			}
		}
		if i := spelling.pattern.SubexpIndex("b"); i > 0 {
			m.ball = ballNumber(match[i])
		}
		return m, rank
	}
	if hasRemark && !withHandicap.MatchString(plain) {
		m, rank := meaningOf(bare)
		return m, rank + len(spellings) + 1
	}
	return meaning{}, 0
}

var withHandicap = regexp.MustCompile(`handicap|hdcp|hcp`)

func ballNumber(text string) int {
	switch text {
	case "1", "a":
		return 1
	case "2", "b":
		return 2
	}
	return 3
}

var numberWords = map[string]string{
	"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "10",
}

// plainHeading keeps letters and digits, in lower case and without accents. A
// point stands between two numbers, so "Frame 1-2" is not frame 12.
func plainHeading(heading string) string {
	// A # that opens a line makes it a comment, and elsewhere it means "number".
	heading = strings.ReplaceAll(strings.TrimLeft(heading, "#"), "#", " no ")
	words := strings.FieldsFunc(events.WithoutAccents(strings.ToLower(heading)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	var plain []byte
	for _, word := range words {
		if digits, isNumber := numberWords[word]; isNumber {
			word = digits
		}
		if len(plain) > 0 && isDigit(plain[len(plain)-1]) && isDigit(word[0]) {
			plain = append(plain, '.')
		}
		plain = append(plain, word...)
	}
	return string(plain)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
