// Scorehall runs a club's games in the browser.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// cli lists the commands. Each has a file of its own.
type cli struct {
	Serve         serveCommand         `cmd:"" default:"withargs" help:"Run the site. This is the default command."`
	Score         scoreCommand         `cmd:"" help:"Print the running totals of a bowling game."`
	Import        importCommand        `cmd:"" help:"Store a score sheet as a competition, and print its results."`
	Verify        verifyCommand        `cmd:"" help:"Check a game's exported log, and print its results."`
	OrganiserLink organiserLinkCommand `cmd:"" help:"Print a link that makes an organiser, or gives one a new password."`
	Backup        backupCommand        `cmd:"" help:"Write a backup of all the data to one file."`
	Restore       restoreCommand       `cmd:"" help:"Make a data folder from a backup."`
	Check         checkCommand         `cmd:"" help:"Look for damage, game by game, and save what can be saved."`
	Purge         purgeCommand         `cmd:"" help:"Remove erased players' names from the data folder and its backups."`
	Demo          demoCommand          `cmd:"" help:"Run a throw-away sample club, to look around."`
	Version       versionCommand       `cmd:"" help:"Print the version and the commit."`
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "scorehall:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)

	parser, err := newParser(ctx)
	if err != nil {
		return err
	}
	command, err := parser.Parse(escapeMarks(args))
	if err != nil {
		return fmt.Errorf("%w (see scorehall --help)", err)
	}
	return command.Run()
}

func newParser(ctx context.Context) (*kong.Kong, error) {
	return kong.New(&cli{},
		kong.Name("scorehall"),
		kong.Description("Scorehall runs a club's games in the browser.\n\n"+example("scorehall demo")),
		kong.DefaultEnvars("SCOREHALL"),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
}

// example ends a command's help.
func example(line string) string { return "Example:\n\n\t" + line }
