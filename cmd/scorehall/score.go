package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/views"
)

type scoreCommand struct {
	Rules string   `default:"regulation" help:"The rule set: regulation, house, current-frame or no-tap."`
	Pins  bool     `help:"Read a count of pins for each ball, such as \"10 7 3\", and not marks."`
	Game  []string `arg:"" optional:"" help:"The game. Without it, each line of standard input is one."`
}

func (scoreCommand) Help() string {
	return "Marks are X / - F and digits, with (8) or S8 for a split. An unfinished game ends in \"...\".\n\n" +
		example(`scorehall score "X X X 72 (8)/ F9 X 7/ 9- XX8"`)
}

func (cmd scoreCommand) Run(ctx context.Context) error {
	rules, err := bowling.ParseRules(cmd.Rules)
	if err != nil {
		return err
	}
	if len(cmd.Game) == 0 {
		defer exitOnSignal(ctx)()
		return cmd.scoreLines(rules, os.Stdin)
	}
	totals, err := cmd.score(rules, strings.Join(cmd.Game, " "))
	if err != nil {
		return err
	}
	_, err = fmt.Println(totals)
	return err
}

func (cmd scoreCommand) score(rules bowling.Rules, game string) (string, error) {
	read := rules.ReadGame
	if cmd.Pins {
		read = rules.ReadPins
	}
	frames, err := read(game)
	if err != nil {
		return "", err
	}
	var totals []string
	for _, total := range rules.Score(frames).Totals {
		totals = append(totals, strconv.Itoa(total))
	}
	if !rules.Over(frames) {
		totals = append(totals, "...")
	}
	return strings.Join(totals, " "), nil
}

// scoreLines scores every game that it can, and names each line that it can't.
func (cmd scoreCommand) scoreLines(rules bowling.Rules, input io.Reader) error {
	lines := bufio.NewScanner(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanAnyLines())
	number, refused := 0, 0
	for lines.Scan() {
		number++
		// Ctrl-Z ends some files from Windows.
		game := strings.TrimSpace(strings.TrimSuffix(lines.Text(), "\x1a"))
		if game == "" {
			continue
		}
		totals, err := cmd.score(rules, game)
		if err != nil {
			refused++
			fmt.Fprintf(os.Stderr, "line %d: %v\n", number, err)
		} else if _, err := fmt.Println(totals); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d can't be read as a game: %w", number+1, err)
	}
	if refused > 0 {
		return fmt.Errorf("%s could not be scored", views.Count(refused, "game"))
	}
	return nil
}
