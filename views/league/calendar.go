package league

import (
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"
)

// calendarText escapes what means something in a calendar file (RFC 5545).
var calendarText = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`)

// WriteCalendar writes a day's event for each of a team's nights, or with team 0 for each of the league's.
// An event keeps its id, so a calendar that takes the file again moves it and does not double it.
func WriteCalendar(w io.Writer, s Scene, team int, now time.Time) error {
	lines := []string{"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Scorehall//Leagues//EN", "X-WR-CALNAME:" + calendarText.Replace(s.Name)}
	for week := 1; week <= len(s.Weeks); week++ {
		if team != 0 && !s.Teams[team-1].In(week) {
			continue
		}
		summary, matches := fmt.Sprintf("%s, week %d", s.Name, week), []string(nil)
		for _, m := range s.Matches(week) {
			if team == 0 || m.Has(team) {
				matches = append(matches, where(m.Match)+": "+s.versus(m.Match))
			}
		}
		if team != 0 && len(matches) == 1 {
			summary += ". " + matches[0]
		}
		lines = append(lines, "BEGIN:VEVENT",
			fmt.Sprintf("UID:%s-%d-%d@scorehall", s.Subject.ID(), week, team), fmt.Sprint("SEQUENCE:", s.Seen), now.UTC().Format("DTSTAMP:20060102T150405Z"),
			"DTSTART;VALUE=DATE:"+strings.ReplaceAll(s.DateBowled(week, team), "-", ""),
			"SUMMARY:"+calendarText.Replace(summary), "DESCRIPTION:"+calendarText.Replace(strings.Join(matches, "\n")), "END:VEVENT")
	}
	var file strings.Builder
	for _, line := range append(lines, "END:VCALENDAR") {
		fold(&file, line)
	}
	_, err := io.WriteString(w, file.String())
	return err
}

// fold breaks a line after 75 bytes at most, and never within a character.
func fold(file *strings.Builder, line string) {
	const longest = 75
	length := 0
	for _, r := range line {
		if length += utf8.RuneLen(r); length > longest {
			file.WriteString("\r\n ")
			length = 1 + utf8.RuneLen(r)
		}
		file.WriteRune(r)
	}
	file.WriteString("\r\n")
}
