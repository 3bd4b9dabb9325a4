package bowling

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

// An ImportForm takes a score sheet, and shows what storing it would do.
type ImportForm struct {
	// File is the uploaded file as text, for the next post to carry. It is empty until there is one.
	File, FileName string
	MaxBytes       int

	Name, Date, DateOrder, Rules, Sheet string
	WithHandicap                        bool
	Handicap                            bowling.HandicapTerms

	Preview ImportPreview
	// Previewed stands for the preview. Changed says that a post asked to store something else.
	Previewed string
	Changed   bool
	Problem   views.Problem
}

// An ImportPreview is a file as it was understood.
type ImportPreview struct {
	Sheet           string
	Sheets          []string
	Columns         []SheetColumn
	Problems, Notes []Remark
	Doubt           *DateDoubt
	NewNames        []string
	Namesakes       []Namesake
	Competitions    []ImportedResults
}

// A SheetColumn has no Meaning if it was ignored.
type SheetColumn struct{ Letters, Heading, Meaning string }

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
}

// A preview draws this much of a large file, and counts the rest.
const (
	shownRemarks      = 1000
	shownNames        = 500
	shownCompetitions = 60
)

// toStore counts the competitions that are not stored yet.
func (p ImportPreview) toStore() int {
	return len(slices.DeleteFunc(slices.Clone(p.Competitions), func(c ImportedResults) bool { return c.Stored != "" }))
}

func (p ImportPreview) ignored() int {
	return len(slices.DeleteFunc(slices.Clone(p.Columns), func(c SheetColumn) bool { return c.Meaning != "" }))
}

func (d DateDoubt) choices() []views.Choice {
	return []views.Choice{
		{Value: "day-first", Label: dateInWords(d.DayFirst), Detail: "The day comes first."},
		{Value: "month-first", Label: dateInWords(d.MonthFirst), Detail: "The month comes first."},
	}
}

func dateInWords(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return day.Format("Monday 2 January 2006")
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
		switch g := &e.Games[i]; {
		case g.Blind:
			text += "blind " + strconv.Itoa(g.Score())
		case g.Begun():
			text += strconv.Itoa(g.Score())
		default:
			text += "–"
		}
	}
	return text
}

func (f ImportForm) fileField() views.Field {
	field := views.Field{
		Name: "file", Label: "Score sheet", Fault: f.Problem.At("file", 0),
		Hint: fmt.Sprintf("CSV, TSV or XLSX, up to %d MB.", f.MaxBytes>>20),
	}
	if f.File != "" {
		field.Label, field.Hint = "Replace the file", "Leave this alone to keep "+f.FileName+"."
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
		{Value: "scratch", Label: "Scratch"},
		{Value: "handicap", Label: "Handicap", Detail: "From the file's column of averages."},
	}}
	if f.WithHandicap {
		choices.Chosen = "handicap"
	}
	return choices
}

// importFields are those that show their own problems.
var importFields = []string{"file", "name", "date", "date_order", "scoring", "basis", "percent", "cap"}
