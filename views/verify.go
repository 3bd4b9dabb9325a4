package views

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/scorehall/scorehall/projections/audit"
)

const noEffect = "No total or place changed."

func othersMoved(change *audit.Change) string {
	return fmt.Sprintf("And %d more moved.", change.Others)
}

// findings say what a sound log has been shown to be, and what it has not.
func findings(r audit.Report) []string {
	said := []string{fmt.Sprintf("%s in an unbroken chain. Every move was legal, and made by someone with the right.", Count(r.Chain.N, "record"))}
	said = append(said, r.Findings...)
	if r.Withheld > 0 {
		said = append(said, fmt.Sprintf("The file leaves out %s: erased by the club, or taken out of the file. Every other name matches its hash.", Count(r.Withheld, "name")))
	}
	if r.Proved.N == 0 {
		return append(said, "Whoever runs the server could have rewritten the whole chain. To rule that out, check it against a fingerprint that was kept elsewhere.")
	}
	proved := fmt.Sprintf("The fingerprint %s was taken from this log, up to record %d.", r.Proved, r.Proved.N)
	if r.After.Count == 0 {
		return append(said, proved+" Nothing came after it.")
	}
	return append(said, fmt.Sprintf("%s It does not vouch for the %s after it.", proved, Count(r.After.Count, "record")))
}

// A listing is one of a report's lists under its heading.
type listing struct {
	ID, Title string
	audit.List
}

func listings(r audit.Report) []listing {
	all := []listing{{ID: "changes", Title: "Corrections and other changes", List: r.Changes}}
	if r.After.Count > 0 {
		all = append(all, listing{ID: "after", Title: "After the fingerprint", List: r.After})
	}
	return all
}

// remark is what to say in place of lines that are not there, or empty.
func (l listing) remark() string {
	switch {
	case l.Count == 0:
		return "None."
	case l.Count > len(l.Lines):
		return fmt.Sprintf("And %d more. The command scorehall verify lists them all.", l.Count-len(l.Lines))
	}
	return ""
}

// WriteReport writes what a sound log says as plain text. Its times are in UTC,
// so that two people who verify one file see the same.
func WriteReport(to io.Writer, r audit.Report) error {
	w := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	var text strings.Builder
	fmt.Fprintf(&text, "Verified %s\n%s\n\n%s\n%s\n%s\n", r.Subject, strings.Join(findings(r), "\n"), r.Title, r.Terms, r.Outcome)
	for _, ranking := range r.Rankings {
		fmt.Fprintf(&text, "\n%s\n", ranking.Title)
		for _, row := range ranking.Rows {
			fmt.Fprintln(&text, strings.TrimRight(strings.Join([]string{"  " + row.Place, row.Name, row.Score, row.Detail}, "\t"), "\t"))
		}
	}
	for _, l := range listings(r) {
		fmt.Fprintf(&text, "\n%s\n", l.Title)
		for _, line := range l.Lines {
			writeLine(&text, line)
		}
		if remark := l.remark(); remark != "" {
			fmt.Fprintf(&text, "  %s\n", remark)
		}
	}
	fmt.Fprintf(&text, "\nFingerprint %s\n", r.Chain.Fingerprint())
	if _, err := io.WriteString(w, text.String()); err != nil {
		return err
	}
	return w.Flush()
}

func writeLine(text *strings.Builder, line Line) {
	fmt.Fprintf(text, "  Record %d, %s, %s\n", line.N, line.At.UTC().Format("2006-01-02 15:04:05 UTC"), line.By)
	if line.Change == nil {
		fmt.Fprintf(text, "    %s\n", line.Text)
		return
	}
	fmt.Fprintf(text, "    %s: %s\n", line.Change.Label, line.Text)
	for _, shift := range line.Change.Shifts {
		fmt.Fprintf(text, "    %s: total %s, place %s\n", shift.Name, pairText(shift.Total), pairText(shift.Place))
	}
	if len(line.Change.Shifts) == 0 && !line.Change.Elsewhere {
		fmt.Fprintf(text, "    %s\n", noEffect)
	} else if line.Change.Others > 0 {
		fmt.Fprintf(text, "    %s\n", othersMoved(line.Change))
	}
}

func pairText(pair audit.Pair) string {
	if pair.Before == pair.After {
		return pair.After
	}
	return pair.Before + " -> " + pair.After
}
