package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/backup"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/views"
)

// dataFlags say where the data is. Every command that uses it embeds them.
type dataFlags struct {
	Data      string `default:"scorehall-data" help:"The data folder."`
	NATSURL   string `name:"nats-url" group:"Cluster" placeholder:"URL" help:"Use an external JetStream for the log, in place of the data folder, such as nats://user:password@host1,nats://user:password@host2."`
	NATSCreds string `name:"nats-creds" group:"Cluster" placeholder:"FILE" help:"A NATS credentials file."`
	NATSCA    string `name:"nats-ca" group:"Cluster" placeholder:"FILE" help:"The certificate of the authority that signed the NATS servers' own."`
	NATSCert  string `name:"nats-cert" group:"Cluster" placeholder:"FILE" help:"A client certificate to show the NATS servers."`
	NATSKey   string `name:"nats-key" group:"Cluster" placeholder:"FILE" help:"The key of that certificate."`
	Replicas  int    `name:"nats-replicas" group:"Cluster" placeholder:"N" help:"How many NATS servers hold the log, if it is made now. The default is 3, or 1 on a lone server."`
}

func (f dataFlags) config(log *slog.Logger) store.Config {
	return store.Config{
		Dir: f.Data, Log: log, Progress: newProgress(log).report, BeforeNew: f.refuseBeside(backupFlags{}.backupDir(f.Data)),
		Cluster: store.Cluster{URL: f.NATSURL, Creds: f.NATSCreds, CA: f.NATSCA, Cert: f.NATSCert, Key: f.NATSKey, Replicas: f.Replicas},
	}
}

// joining is the config of a command that works whether or not a site is running on the same data.
func (f dataFlags) joining(log *slog.Logger) store.Config {
	config := f.config(log)
	config.Join = true
	return config
}

// existing is joining for a command that has no use for a new, empty club.
func (f dataFlags) existing(log *slog.Logger) store.Config {
	config := f.joining(log)
	config.Existing = true
	return config
}

// refuseBeside keeps an empty club from starting unnoticed in the place of one whose log has gone.
func (f dataFlags) refuseBeside(backups string) func() error {
	return func() error {
		found := backup.List(backups)
		if len(found) == 0 {
			return nil
		}
		place, where := "in "+f.Data, fmt.Sprintf("--data %q", f.Data)
		if f.NATSURL != "" {
			place, where = "at "+store.Cluster{URL: f.NATSURL}.String(), "--nats-url URL"
		} else if !store.TakesRestore(f.Data) {
			where = fmt.Sprintf("--data %q", filepath.Clean(f.Data)+"-restored")
		}
		restore := func(which string, e backup.Entry) string {
			return fmt.Sprintf("The %s holds %s, and is dated %s. To bring it back, run:\n  scorehall restore %q %s\n",
				which, views.Count(e.Records, "record"), e.Made.Local().Format(dayAndTime), e.Path, where)
		}
		advice := restore("newest", found[0])
		// A clock was wrong, or the log was once restored or begun afresh. Only a person can tell which.
		if latest := slices.MaxFunc(found, func(a, b backup.Entry) int { return a.Made.Compare(b.Made) }); latest.Records < found[0].Records {
			advice = restore("fullest", found[0]) + restore("one with the latest date", latest)
		}
		return fmt.Errorf("there is no Scorehall data %s, but there are backups in %s.\n%sTo begin a new, empty club there, run scorehall once with --start-afresh",
			place, backups, advice)
	}
}

// backupFlags say where a site keeps its own backups.
type backupFlags struct {
	BackupDir string `placeholder:"DIR" help:"The folder of the automatic backups, best on another disk. The default is \"backups\" in the data folder."`
}

func (f backupFlags) backupDir(data string) string {
	return cmp.Or(f.BackupDir, filepath.Join(data, store.BackupsDir))
}

// dayAndTime is how the commands say when a backup was made.
const dayAndTime = "2 Jan 2006, 15:04"
