package audit

import (
	"context"
	"slices"
	"time"
	"unique"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/projections"
)

// A replay folds at most about an eighth of a long game, from the checkpoint
// before it. Most games end within the first stride.
const (
	mostCheckpoints = 16
	leastStride     = 256
)

// A Journal is a game's public records in words, indexed for the audit page and
// the replay. It is a projection like any other, but is made only once someone
// asks, and from then on folds only what is new.
type Journal[S events.Game] struct {
	account *Account[S]
	shelf   *projections.Shelf[S]
	rest    func(worked time.Duration)
	game    *projections.Live[S]

	// end is the game after the last line, and names are those that the lines were written with.
	end   Reading[S]
	names map[events.PlayerID]string

	// A line's number and time are those of its chain.
	lines  []keptLine
	chains []events.Chain
	// opening is the first stride of records, so that stepping through a short game does not read the log.
	opening []events.Record
	index
	checkpoints samples[projections.Snapshot[S]]
	scores      samples[[]Score]
}

// A keptLine takes under half the room of a Line, since a long game has a hundred thousand.
type keptLine struct {
	text   string
	change *Change
	usual  unique.Handle[usualParts]
}

// usualParts are the same in many lines.
type usualParts struct {
	by, view string
	marked   bool
}

// Last is the number of the last record that may be shown.
func (j *Journal[S]) Last() int { return len(j.lines) }

// Line is record n in words.
func (j *Journal[S]) Line(n int) Line {
	kept := j.lines[n-1]
	usual := kept.usual.Value()
	return Line{N: n, At: j.chains[n-1].At, Text: kept.text, By: usual.by, Marked: usual.marked, View: usual.view, Change: kept.change}
}

// Lines are the records from first to last, as far as there are such.
func (j *Journal[S]) Lines(first, last int) (lines []Line) {
	for n := max(first, 1); n <= min(last, j.Last()); n++ {
		lines = append(lines, j.Line(n))
	}
	return lines
}

// Fingerprint is that of the first n records.
func (j *Journal[S]) Fingerprint(n int) string { return j.chains[n-1].Fingerprint() }

// Results is how the game stands after the last line.
func (j *Journal[S]) Results() Results { return j.account.Results(j.end) }

// Rewind returns a function that folds the game as it stood after record n. That
// may read the log, so it is for calling once the journal has been let go.
func (j *Journal[S]) Rewind(n int) func(context.Context) (projections.Snapshot[S], error) {
	checkpoint, found := j.checkpoints.before(n)
	to, opening := j.chains[n-1], j.opening
	return func(ctx context.Context) (projections.Snapshot[S], error) {
		past := j.shelf.Beginning(j.game)
		if n <= len(opening) {
			past.Chain = to
			for _, r := range opening[:n] {
				if err := past.State.Apply(r); err != nil {
					return past, err
				}
			}
			return past, nil
		}
		if found {
			past.State, past.Chain = j.account.Clone(checkpoint.State), checkpoint.Chain
		}
		err := j.between(ctx, past.Chain, to, func(r events.Record, _ events.Chain) error { return past.State.Apply(r) })
		past.Chain = to
		return past, err
	}
}

// between is the shelf's Between, with a rest after each stride.
func (j *Journal[S]) between(ctx context.Context, from, to events.Chain, visit func(events.Record, events.Chain) error) error {
	began := time.Now()
	return j.shelf.Between(ctx, j.game, from, to, func(r events.Record, chain events.Chain) error {
		if j.rest != nil && (r.N-from.N)%leastStride == 0 {
			j.rest(time.Since(began))
			began = time.Now()
		}
		return visit(r, chain)
	})
}

// outdated reports whether someone has been renamed or erased since their lines were written.
func (j *Journal[S]) outdated(club *projections.Club) bool {
	for player, name := range j.names {
		if club.Name(player) != name {
			return true
		}
	}
	return false
}

func (js *Journals[S]) begin(game *projections.Live[S]) *Journal[S] {
	j := &Journal[S]{
		account: &js.Account, shelf: js.Shelf, rest: js.Rest, game: game, names: map[events.PlayerID]string{},
		index:       index{tagged: map[Tag]events.Trail{}, labels: map[Tag]string{}},
		checkpoints: samples[projections.Snapshot[S]]{most: mostCheckpoints, stride: leastStride},
		scores:      samples[[]Score]{most: mostMoments, stride: 1},
	}
	j.end = Reading[S]{Snapshot: js.Shelf.Beginning(game), Names: func(player events.PlayerID) string {
		name, known := j.names[player]
		if !known {
			name = js.Club.Name(player)
			j.names[player] = name
		}
		return name
	}}
	return j
}

// extend folds what is new among the first public records. After an error, the journal is of no use.
func (j *Journal[S]) extend(ctx context.Context, public int) error {
	if public <= j.Last() {
		return nil
	}
	j.lines, j.chains = slices.Grow(j.lines, public-j.Last()), slices.Grow(j.chains, public-j.Last())
	j.checkpoints.makeRoom(public)
	j.scores.makeRoom(public)
	return j.between(ctx, j.end.Chain, j.game.Chain(), func(r events.Record, chain events.Chain) error {
		if r.N > public {
			return nil
		}
		return j.fold(r, chain)
	})
}

func (j *Journal[S]) fold(r events.Record, chain events.Chain) error {
	change := j.account.watch(j.end.State, r)
	if err := j.end.State.Apply(r); err != nil {
		return err
	}
	j.end.Chain = chain
	line := j.account.line(j.end, r, change)
	j.lines = append(j.lines, keptLine{line.Text, line.Change, unique.Make(usualParts{line.By, line.View, line.Marked})})
	j.chains = append(j.chains, chain)
	if r.N <= leastStride {
		j.opening = append(j.opening, r)
	}

	j.add(r.N, kindOf(r))
	j.add(r.N, j.account.Tags(j.end, r)...)
	if line.Change != nil {
		j.add(r.N, Option{Tag: Changes(), Label: "All changes"})
	}
	if j.scores.due(r.N) {
		j.scores.add(r.N, j.account.Scores(j.end))
	}
	if j.account.Clone != nil && j.checkpoints.due(r.N) {
		checkpoint := j.end.Snapshot
		checkpoint.State = j.account.Clone(checkpoint.State)
		j.checkpoints.add(r.N, checkpoint)
	}
	return nil
}
