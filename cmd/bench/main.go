// Bench drives the real binary over loopback, and prints how it compares with
// baselines that are measured in the same run. It runs on Linux, from the
// project's folder.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type cli struct {
	Run  bench       `cmd:"" default:"withargs" help:"Run the benchmark. This is the default command."`
	Bare bareCommand `cmd:"" hidden:""`
}

// A bench is one run: what was asked for, and the data that its rows share.
type bench struct {
	Rows   []int         `default:"1,2,3,4,5,6,7,8,9,10" help:"The rows to measure."`
	Rounds int           `default:"5" help:"How often each is measured. The table holds the medians."`
	Spell  time.Duration `default:"3s" help:"How long each load runs in a round."`
	Shrink int           `default:"1" help:"Divide every size by this, to try the benchmark out. The figures then mean nothing."`
	Binary string        `type:"existingfile" help:"The scorehall to measure. The default is built from this folder."`
	Dir    string        `type:"existingdir" help:"Where the data goes, which decides the disk that is measured. The default is the temporary folder."`

	work      string
	histories map[int]*history
}

// A trial measures some rows of the table, in as many rounds as were asked for.
type trial struct {
	rows []int
	run  func(*bench, context.Context, *table) error
}

var trials = []trial{
	{[]int{1}, (*bench).balls},
	{[]int{2}, (*bench).lateBall},
	{[]int{2}, (*bench).leagueBall},
	{[]int{3}, (*bench).sheets},
	{[]int{4}, (*bench).spectators},
	{[]int{5, 6}, (*bench).startUp},
	{[]int{6}, (*bench).files},
	{[]int{7}, (*bench).agedPages},
	{[]int{8}, (*bench).firstVisit},
	{[]int{9}, (*bench).readers},
	{[]int{10}, (*bench).cluster},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	command := kong.Parse(&cli{}, kong.Name("bench"), kong.BindTo(ctx, (*context.Context)(nil)))
	err := command.Run()
	stop()
	command.FatalIfErrorf(err)
}

func (b *bench) Run(ctx context.Context) (err error) {
	if b.Rounds < 1 || b.Shrink < 1 || b.Spell <= 0 {
		return errors.New("--rounds, --spell and --shrink must be above 0")
	}
	if b.work, err = os.MkdirTemp(b.Dir, "scorehall-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.work)) }()
	if err := b.build(ctx); err != nil {
		return err
	}
	var results table
	for _, trial := range trials {
		if !slices.ContainsFunc(trial.rows, func(row int) bool { return slices.Contains(b.Rows, row) }) {
			continue
		}
		fmt.Fprintln(os.Stderr, "Measuring row", trial.rows[0])
		if err := trial.run(b, ctx, &results); err != nil {
			return fmt.Errorf("row %d: %w", trial.rows[0], err)
		}
	}
	if len(results.lines) == 0 {
		return errors.New("--rows takes numbers from 1 to 10")
	}
	return results.print(os.Stdout)
}

func (b *bench) build(ctx context.Context) error {
	if b.Binary != "" {
		return nil
	}
	b.Binary = filepath.Join(b.work, "scorehall")
	build := exec.CommandContext(ctx, "go", "build", "-o", b.Binary, "github.com/scorehall/scorehall/cmd/scorehall")
	build.Stderr = os.Stderr
	return build.Run()
}

// eachRound runs a round as often as was asked for.
func (b *bench) eachRound(ctx context.Context, round func() error) error {
	for range b.Rounds {
		if err := errors.Join(ctx.Err(), round()); err != nil {
			return err
		}
	}
	return nil
}

// size is a count as the table gives it, unless the run is shrunk.
func (b *bench) size(full int) int { return max(full/b.Shrink, 1) }

// folder names a new folder that goes when the run ends.
func (b *bench) folder() string {
	return filepath.Join(b.work, fmt.Sprint("data-", time.Now().UnixNano()))
}
