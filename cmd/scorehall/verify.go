package main

import (
	"context"
	"fmt"
	"math"
	"os"

	"github.com/scorehall/scorehall/handlers/verify"
	"github.com/scorehall/scorehall/projections/audit"
	"github.com/scorehall/scorehall/views"
)

// largestLog is several times what the longest game comes to.
const largestLog = 512 << 20

type verifyCommand struct {
	File        string  `arg:"" help:"A game's log.jsonl, or - for standard input."`
	Fingerprint *string `placeholder:"F" help:"Also prove that the log begins with the records that this fingerprint was taken from."`
}

func (verifyCommand) Help() string {
	return "It needs no server and no data folder. It checks the chain, the names and every move, " +
		"and then prints the results, the corrections and the fingerprint. Otherwise it names the first bad line.\n\n" +
		example("scorehall verify log.jsonl")
}

func (cmd verifyCommand) Run(ctx context.Context) error {
	var fingerprint string
	if cmd.Fingerprint != nil {
		// A script whose variable was empty must not be told that all is well.
		fingerprint = *cmd.Fingerprint
		if _, err := audit.ParseFingerprint(fingerprint); err != nil {
			return err
		}
	}
	file, err := readInput(ctx, cmd.File, largestLog)
	if err != nil {
		return err
	}
	if len(file) > largestLog {
		return fmt.Errorf("%s is over %d MB, which no game's log is", cmd.File, largestLog>>20)
	}
	report, err := verify.Log(ctx, file, fingerprint, math.MaxInt)
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", cmd.File, err)
	}
	return views.WriteReport(os.Stdout, report)
}
