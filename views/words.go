package views

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/views/internal/parts"
)

// Names returns a player's current name, or empty if there is none.
type Names func(events.PlayerID) string

// Count is a number with its noun, such as "1 pin" or "7 pins".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// PlaceName shows a tie as one, such as "=2".
func PlaceName(place int, tied bool) string {
	if tied {
		return "=" + strconv.Itoa(place)
	}
	return strconv.Itoa(place)
}

// List joins names as a sentence does.
func List(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Each makes one thing of each item.
func Each[Item, Made any](items []Item, made func(Item) Made) []Made {
	all := make([]Made, len(items))
	for i, item := range items {
		all[i] = made(item)
	}
	return all
}

// Day writes a date that is given as 2006-01-02 the way that every page does. Anything else is left as it is.
func Day(date string) string { return dateAs(parts.DateLayout, date) }

// Weekday is Day with the day of the week before it.
func Weekday(date string) string { return dateAs("Mon "+parts.DateLayout, date) }

func dateAs(layout, date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return day.Format(layout)
}
