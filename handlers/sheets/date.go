package sheets

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events"
)

// A DateOrder says how a date such as 03/04/2026 is meant.
type DateOrder string

// The two orders. The zero DateOrder leaves it to the dates themselves.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

// A writtenDate has both readings of a date, as 2006-01-02. They are equal if
// it has one, and one is empty if there is no such day.
type writtenDate struct{ dayFirst, monthFirst string }

func (d writtenDate) in(order DateOrder) string {
	if order == MonthFirst {
		return d.monthFirst
	}
	return d.dayFirst
}

// proves is the only order in which the date exists, if there is just one.
func (d writtenDate) proves() DateOrder {
	switch {
	case d.monthFirst == "":
		return DayFirst
	case d.dayFirst == "":
		return MonthFirst
	}
	return ""
}

var (
	timeOfDay = regexp.MustCompile(`(?i)(?:T|,? (?:at )?)\d\d?(?::\d\d| ?[ap]m).*$`)
	dateParts = regexp.MustCompile(`\d+|\pL+`)
	// fillers are the words of a date that are not its month: weekdays and the ends of ordinals.
	fillers = whole(`(?i)st|nd|rd|th|er|of|the|de|[年月日]|(?:mon|tue|wed|thu|fri|sat|sun)\pL*`)
)

// readDate takes the day as it is written, whatever time and zone follow it.
func readDate(cell string) (writtenDate, bool) {
	cell = narrow(cell)
	if day, isSerial := serialDate(cell); isSerial {
		return only(day.Format(time.DateOnly))
	}
	var numbers []string
	month := 0
	for _, part := range dateParts.FindAllString(timeOfDay.ReplaceAllString(cell, ""), 12) {
		switch {
		case isDigit(part[0]):
			numbers = append(numbers, part)
		case monthOf(part) > 0 && month == 0:
			month = monthOf(part)
		case !fillers.MatchString(part):
			return writtenDate{}, false
		}
	}
	switch yearFirst := len(numbers) > 0 && len(numbers[0]) == len("2006"); {
	case month > 0 && len(numbers) == 2 && yearFirst:
		return only(dayOf(numbers[0], strconv.Itoa(month), numbers[1]))
	case month > 0 && len(numbers) == 2:
		return only(dayOf(numbers[1], strconv.Itoa(month), numbers[0]))
	case month == 0 && len(numbers) == 1 && len(numbers[0]) == len("20060102"):
		return only(dayOf(numbers[0][:4], numbers[0][4:6], numbers[0][6:]))
	case month == 0 && len(numbers) == 3 && yearFirst:
		return only(dayOf(numbers[0], numbers[1], numbers[2]))
	case month == 0 && len(numbers) == 3:
		d := writtenDate{dayOf(numbers[2], numbers[1], numbers[0]), dayOf(numbers[2], numbers[0], numbers[1])}
		return d, d != writtenDate{}
	}
	return writtenDate{}, false
}

func only(date string) (writtenDate, bool) { return writtenDate{date, date}, date != "" }

// dayOf is empty if there is no such day in a year when ten-pin scores were kept.
func dayOf(year, month, day string) string {
	layout := "2006-1-2"
	if len(year) == 2 {
		layout = "06-1-2"
	}
	date, err := time.Parse(layout, year+"-"+month+"-"+day)
	if err != nil || date.Year() < 1900 || date.Year() > 2199 {
		return ""
	}
	return date.Format(time.DateOnly)
}

// serialDate reads a spreadsheet's count of days, for the years 1954 to 2119.
func serialDate(cell string) (time.Time, bool) {
	days, isNumber := number(cell)
	if !isNumber || days < 20_000 || days > 80_000 {
		return time.Time{}, false
	}
	return time.Date(1899, time.December, 30+int(days), 0, 0, 0, 0, time.UTC), true
}

var (
	isoDate   = whole(`\d{4}-(\d\d)-(\d\d)(?:[ T]00:00(?::00)?)?`)
	shortDate = whole(`(\d\d?)[/.-](\d\d?)[/.-](?:\d\d|\d{4})`)
	dayMonth  = whole(`(\d\d?)[ .-]+(\pL{3,9})\.?(?:[ -]\d{2,4})?`)
	monthDay  = whole(`(\pL{3,9})[ .-]+(\d\d?)`)
)

// dayAndMonth gives the two numbers that were typed into a cell which a
// spreadsheet then turned into a date. Their order is lost.
func dayAndMonth(cell string) (a, b int, ok bool) {
	if day, isSerial := serialDate(cell); isSerial {
		return int(day.Month()), day.Day(), true
	}
	for _, pattern := range []*regexp.Regexp{isoDate, shortDate, dayMonth, monthDay} {
		if match := pattern.FindStringSubmatch(cell); match != nil {
			a, b = numberOrMonth(match[1]), numberOrMonth(match[2])
			return a, b, a > 0 && b > 0
		}
	}
	return 0, 0, false
}

func numberOrMonth(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return monthOf(word)
}

// months has the English, German, French and Spanish name of each.
var months = [12]string{
	"january januar janvier enero", "february februar février febrero", "march märz mrz mars marzo", "april avril abril",
	"may mai mayo", "june juni juin junio", "july juli juillet julio", "august août agosto",
	"september septembre septiembre", "october oktober octobre octubre", "november novembre noviembre", "december dezember décembre diciembre",
}

// monthOf takes a name or its first three letters or more, and is 0 for any other word.
func monthOf(word string) int {
	word = events.WithoutAccents(strings.ToLower(word))
	for i, names := range months {
		if len(word) >= 3 && word != "jui" && strings.Contains(" "+events.WithoutAccents(names), " "+word) {
			return i + 1
		}
	}
	return 0
}

// ReadDay reads a date that can be meant in one way only, and gives it as 2006-01-02.
func ReadDay(text string) (day string, ok bool) {
	date, ok := readDate(strings.TrimSpace(text))
	return date.in(date.proves()), ok && (date.dayFirst == date.monthFirst || date.proves() != "")
}
