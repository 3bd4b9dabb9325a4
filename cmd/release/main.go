// Release builds Scorehall's archives, with their checksums and third-party
// licences. Run it in the top folder of a clone.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type release struct {
	Out     string   `default:"dist" placeholder:"DIR" help:"The folder for the archives and SHA256SUMS. The default is dist."`
	Targets []target `arg:"" optional:"" enum:"${targets}" help:"Which to build, of ${targets}. The default is all."`
}

func main() {
	r, err := parse(os.Args[1:])
	if err == nil {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		err = r.write(ctx)
		stop()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func parse(args []string) (r release, err error) {
	_, err = kong.Must(&r, kong.Name("release"), kong.Vars{"targets": allTargets},
		kong.Description("Builds Scorehall's archives. Run it in the top folder of a clone.\n\nExample:\n\n\tgo run ./cmd/release linux/amd64")).Parse(args)
	if len(r.Targets) == 0 {
		for name := range strings.SplitSeq(allTargets, ",") {
			r.Targets = append(r.Targets, target(name))
		}
	}
	return r, err
}

func (r release) write(ctx context.Context) error {
	manual, err := readManual()
	if err != nil {
		return fmt.Errorf("run this in the top folder of a clone: %w", err)
	}
	source, err := describeClone(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, to := range r.Targets {
		name, archive, err := to.archive(ctx, source, manual)
		if err != nil {
			return fmt.Errorf("%s: %w", to, err)
		}
		path := filepath.Join(r.Out, name)
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(path)
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
