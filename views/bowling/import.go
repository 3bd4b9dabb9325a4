package bowling

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// An ImportForm takes a score sheet, and shows what storing it would do.
type ImportForm struct {
	// File stands for the uploaded file, for the next post to carry. It is empty until there is one.
	File, FileName string
	MaxBytes       int

	Name, Date, DateOrder, Rules, Sheet string
	Bowler, Encoding, Reason            string
	// With neither of these, the handicaps are the sheet's own.
	WithHandicap, Scratch bool
	Handicap              bowling.HandicapTerms

	Preview ImportPreview
	// Previewed stands for the preview. Changed says that a post asked to store something else.
	Previewed string
	Changed   bool
	// Remembered says that the columns are as they were chosen for an earlier file.
	Remembered bool
	Problem    views.Problem
}

// An ImportPreview is a file as it was understood.
type ImportPreview struct {
	Sheet   string
	Sheets  []string
	Columns []SheetColumn
	// Rows are the first of RowCount, with a cell for each column. Headings stands for the header.
	Rows     [][]string
	RowCount int
	Headings string
	Meanings []Meanings
	// Misread are the addresses that a file with Problems was stored at, when less of it was understood.
	Misread []string
	// Nameless says that no column holds names.
	Nameless         bool
	Problems, Notes  []Remark
	Doubt            *DateDoubt
	NewNames         []string
	Namesakes, Teams []Namesake
	Competitions     []ImportedResults
}

// A SheetColumn has no Meaning if it was ignored.
type SheetColumn struct {
	Letters, Heading, Meaning string
	// ReadAs and Told are among the Meanings. Choice, followed by one of those, chooses it for this column.
	ReadAs, Told, Choice string
}

// Meanings are a group of things that a column can hold.
type Meanings struct {
	Label    string
	Headings []string
}

// A Remark is about one place in a file, or without a place about all of it.
type Remark struct{ Place, Message string }

// A DateDoubt is a date with its two readings.
type DateDoubt struct{ Written, DayFirst, MonthFirst string }

// A Namesake is a new name that nearly matches another. If that is a Known
// player's, the organiser can say that they are the Same.
type Namesake struct {
	Name, Near  string
	Known, Same bool
}

// ImportedResults are one date of the file.
type ImportedResults struct {
	*bowling.Competition
	NameOf func(*bowling.Entry) string
	// Stored is its address if it has been imported before.
	Stored string
	// Bowled is the address of a competition like it that was scored here.
	Bowled   string
	Question *ReplaceQuestion
}

// A ReplaceQuestion asks whether one date replaces an earlier import. The answer is that one's id.
type ReplaceQuestion struct {
	Field  string
	Rivals []ImportRival
}

// An ImportRival is an earlier import, and what replacing it would change.
type ImportRival struct {
	Subject    events.Subject
	Name, Date string
	// Same says that it is what this very file was stored as.
	Same, Chosen bool
	Differences  []Change
	Overwritten  []string
	// Refusal is why it can't be replaced.
	Refusal string
}

// A preview draws this much of a large file, and counts the rest.
const (
	shownRemarks      = 1000
	shownNames        = 500
	shownCompetitions = 60
	shownDifferences  = 100
)

// toStore counts the competitions that are not stored yet.
func (p ImportPreview) toStore() int {
	return len(slices.DeleteFunc(slices.Clone(p.Competitions), func(c ImportedResults) bool { return c.Stored != "" }))
}

func (p ImportPreview) asks() bool {
	return slices.ContainsFunc(p.Competitions, func(c ImportedResults) bool { return c.Question != nil })
}

func (p ImportPreview) ignored() int {
	return len(slices.DeleteFunc(slices.Clone(p.Columns), func(c SheetColumn) bool { return c.Meaning != "" }))
}

func (d DateDoubt) choices() []views.Choice {
	return []views.Choice{
		{Value: "day-first", Label: views.Weekday(d.DayFirst), Detail: "The day comes first."},
		{Value: "month-first", Label: views.Weekday(d.MonthFirst), Detail: "The month comes first."},
	}
}

func (r ImportedResults) summary() string {
	scoring, entrant := "scratch", "bowler"
	if h := r.Handicap; h != nil {
		scoring = scoringWords(*h)
	}
	if r.Format == bowling.Baker {
		entrant = "Baker team"
	}
	who := views.Count(len(r.Entries), entrant)
	if r.Format == bowling.Teams {
		who += " in " + views.Count(len(r.Teams), "team")
	}
	return fmt.Sprintf("%s, %s, %s rules, %s", who, views.Count(r.Games, "game"), r.Rules, scoring)
}

// gamesInBrief is an entry's scores on one line, with a dash for a game that was not bowled.
func gamesInBrief(e *bowling.Entry) (text string) {
	for i := range e.Games {
		if i > 0 {
			text += " · "
		}
		text += scoreInBrief(&e.Games[i])
	}
	return text
}

func scoreInBrief(g *bowling.Game) string {
	switch {
	case g.Blind:
		return "blind " + strconv.Itoa(g.Score())
	case g.Begun():
		return strconv.Itoa(g.Score())
	}
	return "–"
}

func (f ImportForm) fileField() views.Field {
	field := views.Field{
		Name: "file", Label: "Score sheet", Fault: f.Problem.At("file", 0),
		Hint: fmt.Sprintf("CSV, TSV or XLSX, up to %d MB.", f.MaxBytes>>20),
	}
	if f.File != "" {
		field.Label, field.Hint = "Another file", "Leave this alone to keep "+f.FileName+"."
	}
	return field
}

func (f ImportForm) handicapField(name, label string, value int) views.Field {
	field := views.Field{Name: name, Label: label, Fault: f.Problem.At(name, 0), More: views.Digits()}
	if value > 0 || field.Fault != "" {
		field.Value = strconv.Itoa(value)
	}
	return field
}

func (f ImportForm) scoring() views.Choices {
	choices := views.Choices{Name: "scoring", Legend: "Scoring", Fault: f.Problem.At("scoring", 0), Options: []views.Choice{
		{Value: "sheet", Label: "As in the file", Detail: "With its column of handicaps, if it has one."},
		{Value: "scratch", Label: "Scratch"},
		{Value: "handicap", Label: "Handicap", Detail: "From the file's column of averages."},
	}}
	if f.WithHandicap {
		choices.Chosen = "handicap"
	} else if f.Scratch {
		choices.Chosen = "scratch"
	}
	return choices
}

func (f ImportForm) encodings() views.Choices {
	options := []views.Choice{
		{Label: "Unicode, or else Western European"}, {Value: "windows-1252", Label: "Western European (windows-1252)"},
		{Value: "windows-1250", Label: "Central European (windows-1250)"}, {Value: "windows-1251", Label: "Cyrillic (windows-1251)"},
		{Value: "windows-1253", Label: "Greek (windows-1253)"}, {Value: "windows-1254", Label: "Turkish (windows-1254)"},
		{Value: "windows-1257", Label: "Baltic (windows-1257)"}, {Value: "macintosh", Label: "Older Macs (macintosh)"},
		{Value: "shift_jis", Label: "Japanese (shift_jis)"}, {Value: "euc-kr", Label: "Korean (euc-kr)"},
		{Value: "gb18030", Label: "Simplified Chinese (gb18030)"}, {Value: "big5", Label: "Traditional Chinese (big5)"},
		{Value: "utf-8", Label: "UTF-8"}, {Value: "utf-16le", Label: "UTF-16"},
	}
	return views.Choices{Name: "encoding", Legend: "If names look wrong, the file's encoding", Chosen: f.Encoding, Fault: f.Problem.At("encoding", 0), Options: options}
}

// importFields are those that show their own problems.
var importFields = []string{"file", "name", "date", "date_order", "scoring", "basis", "percent", "cap", "bowler", "encoding", "reason"}
