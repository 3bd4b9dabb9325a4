package main

import (
	"context"
	"path"
	"regexp"
	"slices"
)

var visitGoal = goal{row: 8, work: "A scorer's first visit to a five-bowler lane, with gzip", unit: kilobytes, most: 60}

var (
	// A page names the files that it needs, and a script the modules beside it.
	named    = regexp.MustCompile(`<(?:link rel="(?:stylesheet|icon|manifest|modulepreload)"|script|img)[^>]* (?:href|src)="(/[^"]+)"`)
	imported = regexp.MustCompile(`(?:\bimport|\bfrom) ?"(\.[^"]+)"`)
)

// firstVisit counts the headers and bodies of the page and all that it loads, and its stream's first message.
func (b *bench) firstVisit(ctx context.Context, results *table) (err error) {
	site, err := b.serve(ctx, b.folder())
	if err != nil {
		return err
	}
	defer site.stop(&err)
	lane := friendlyScorer(site, 1, perLane)
	if err := lane.start(); err != nil {
		return err
	}
	live, err := lane.watch(ctx, lane.game+"/live")
	if err != nil {
		return err
	}
	defer func() { _ = live.Close() }()

	total, files := live.received, []string{lane.game}
	for i := 0; i < len(files); i++ {
		body, err := lane.fetch(files[i])
		if err != nil {
			return err
		}
		total += len(lane.answer.Header.Header()) + len(lane.answer.Body())
		for _, match := range slices.Concat(named.FindAllSubmatch(body, -1), imported.FindAllSubmatch(body, -1)) {
			file := string(match[1])
			if !path.IsAbs(file) {
				file = path.Join(path.Dir(files[i]), file)
			}
			if !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
	}
	results.add(visitGoal, figure{value: float64(total) / 1000}, figure{})
	return nil
}
