package stats

import (
	"time"

	"github.com/scorehall/scorehall/events"
)

// A Day is a date where the club is, written as the number 20260314.
type Day int32

func dayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(year*10000 + int(month)*100 + day)
}

// Time is the start of the day.
func (d Day) Time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.Local)
}

// A Span is the days from one to another, both included. The zero Span is all time.
type Span struct {
	from, until Day
}

func (s Span) has(day Day) bool { return s == Span{} || day >= s.from && day <= s.until }

// A Period is a span that moves with the calendar.
type Period string

// The periods.
const (
	AllTime    Period = ""
	ThisYear   Period = "year"
	Last30Days Period = "30-days"
)

// ParsePeriod reads a period's name. No name, or "all", means all time.
func ParsePeriod(name string) (Period, error) {
	switch period := Period(name); period {
	case AllTime, "all":
		return AllTime, nil
	case ThisYear, Last30Days:
		return period, nil
	default:
		return "", events.Invalidf("There is no period called %.20q. Choose all, year or 30-days.", name).In("period")
	}
}

// At is the period's days at a time. The last 30 days end with today.
func (p Period) At(now time.Time) Span {
	now = now.Local()
	switch today := dayOf(now); p {
	case ThisYear:
		return Span{from: today/10000*10000 + 101, until: today/10000*10000 + 1231}
	case Last30Days:
		return Span{from: dayOf(now.AddDate(0, 0, -29)), until: today}
	default:
		return Span{}
	}
}
