package formats

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/bowling"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/handlers/commands"
	"github.com/scorehall/scorehall/projections"
)

var toMake = flag.String("make", "", "write a further sample to testdata, under this name")

// TestMake plays the script, and writes down what this version makes of it.
func TestMake(t *testing.T) {
	if *toMake == "" {
		t.Skip("-make names no sample")
	}
	s := sample(*toMake)
	if err := os.Mkdir(s.path(), 0o777); err != nil {
		t.Fatalf("a sample is never made again: %v", err)
	}
	must(t, os.Mkdir(s.path(gamesFolder), 0o777))
	dir := filepath.Join(t.TempDir(), "data")
	m := playInto(t, dir)

	write(t, s.path(sheetFile), sheet)
	run(t, "", "import", s.path(sheetFile), "--data", dir, "--name", "Sample Sheet")
	run(t, "", "backup", s.path(backupFile), "--data", dir)
	write(t, s.path(folderFile), zipped(t, dir))
	for _, r := range recordsInBackup(t, s.path(backupFile)) {
		if r.Type == (bowling.Imported{}).Type() {
			m.exported["imported"] = events.Subject(r.Subject)
		}
	}

	site := serve(t, dir)
	write(t, s.path(boardsFile), site.leaderboards())
	for name, subject := range m.exported {
		files, address := s.path(gamesFolder, string(subject.Kind())+"-"+name), addressOf(string(subject))
		write(t, files+exportSuffix, site.get(address+"/log.jsonl"))
		write(t, files+reportSuffix, run(t, "", "verify", files+exportSuffix))
		for _, name := range tables[string(subject.Kind())] {
			write(t, files+"."+name, site.get(address+"/"+name))
		}
	}
	var visits bytes.Buffer
	encoder := json.NewEncoder(&visits)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	must(t, encoder.Encode(m.visits))
	write(t, s.path(visitsFile), visits.String())
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

func zipped(t *testing.T, dir string) string {
	t.Helper()
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	must(t, archive.AddFS(os.DirFS(dir)))
	must(t, archive.Close())
	return content.String()
}

// A maker plays a script through the real commands. A browser is named by its cookie.
type maker struct {
	t       *testing.T
	dir     string
	service *commands.Service
	now     time.Time
	// exported has the games to export, by name.
	exported map[string]events.Subject
	// visits are left for every later version to make.
	visits []visit
}

func playInto(t *testing.T, dir string) *maker {
	t.Helper()
	m := &maker{t: t, dir: dir, now: time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC), exported: map[string]events.Subject{}}
	m.open()
	m.script()
	must(t, m.service.Close())
	return m
}

func (m *maker) open() {
	m.t.Helper()
	service, err := commands.Open(m.t.Context(), store.Config{Dir: m.dir, Log: slog.New(slog.DiscardHandler)})
	must(m.t, err)
	m.service, service.Clock = service, func() time.Time { return m.now }
}

// from is a browser about to act, long enough after the last for a miss in Memory to turn back.
func (m *maker) from(cookie string) events.Caller {
	m.now = m.now.Add(1100 * time.Millisecond)
	return m.service.Identify(browser(cookie))
}

func browser(cookie string) events.Browser {
	return events.Browser(fmt.Sprintf("%x", sha256.Sum256([]byte(cookie))))
}

// person is whoever has a name, which is added to the club if it is new.
func (m *maker) person(name string) events.Person {
	m.t.Helper()
	if m.service.Hall.Club.Find(name) == "" {
		_, err := m.service.AddPlayer(m.t.Context(), name, m.from(olga))
		must(m.t, err)
	}
	return projections.Look(&m.service.Hall.Club.Live, func(now projections.Snapshot[*club.Club]) events.Person {
		person, _ := now.State.Find(name)
		return person
	})
}

func (m *maker) post(why, cookie, path string, status int, fields ...string) {
	m.visits = append(m.visits, visit{Why: why, Cookie: cookie, Method: http.MethodPost, Path: path, Form: form(fields...), Status: status})
}

func (m *maker) look(why, cookie, path, shows string) {
	m.visits = append(m.visits, visit{Why: why, Cookie: cookie, Method: http.MethodGet, Path: path, Status: http.StatusOK, Shows: shows})
}

// A table is one subject being played.
type table[S events.State] struct {
	*maker
	live *projections.Live[S]
}

// start makes a game, to be exported under its name.
func start[S events.Game](m *maker, name string, shelf *projections.Shelf[S], cookie string, command events.Command[S]) table[S] {
	m.t.Helper()
	live, err := commands.Start(m.t.Context(), m.service, shelf, idOf(name), nil, func([]events.Person) events.Command[S] { return command }, m.from(cookie))
	must(m.t, err)
	m.exported[name] = live.Subject()
	return table[S]{maker: m, live: live}
}

func idOf(name string) uuid.UUID { return uuid.NewSHA1(uuid.Nil, []byte(name)) }

// do carries out commands that must each leave a record, and returns the last one's number.
func (g table[S]) do(cookie string, all ...events.Command[S]) (n int) {
	g.t.Helper()
	for _, command := range all {
		before := g.live.Chain().N
		receipt, err := commands.Run(g.t.Context(), g.service, g.live, command, g.from(cookie))
		if n = receipt.N; err != nil || n != before+1 {
			g.t.Fatalf("%T%+[1]v left no record: %v", command, err)
		}
	}
	return n
}

func (g table[S]) address() string { return addressOf(string(g.live.Subject())) }
