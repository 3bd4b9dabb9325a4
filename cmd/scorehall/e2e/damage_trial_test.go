package e2e

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	logBlock = "jetstream/$G/streams/SCOREHALL/msgs/1.blk"
	keyBlock = "jetstream/$G/streams/KV_scorehall-secrets/msgs/1.blk"
)

// A specimen is a data folder after an evening's play, and all that it holds.
type specimen struct {
	image            folderImage
	secrets, records []string
	// backedUp is how many of the records its one automatic backup holds.
	backedUp int
}

// specimens are a folder that was stopped and has a backup, and one that was killed and has none.
func specimens(t *testing.T) []specimen {
	t.Helper()
	backups := t.TempDir()
	s := startSite(t, "--backup-dir", backups)
	organiser := s.firstOrganiser()
	play := beginEvening(t, organiser, s)
	play.goOn(2)
	organiser.Post("/organiser/backups").Next()
	made := imageOf(t, backups)
	newest := slices.Max(slices.Collect(maps.Keys(made)))
	_, backedUp := unpack(t, filepath.Join(backups, newest))
	play.goOn(3)
	play.end()
	secrets, records := unpack(t, backUp(t, "--data", s.data))
	s.kill()
	killed := specimen{image: imageOf(t, s.data), secrets: secrets, records: records}
	s.start()
	s.stop()
	stopped := specimen{image: imageOf(t, s.data), secrets: secrets, records: records, backedUp: len(backedUp)}
	stopped.image["backups/"+newest] = made[newest]
	return []specimen{stopped, killed}
}

// harm flips a bit of a file, cuts it, or removes it. Half of the time it is the log itself.
func (image folderImage) harm(chance *rand.Rand) (harmed folderImage, how string) {
	names := slices.Sorted(maps.Keys(image))
	name := []string{logBlock, names[chance.IntN(len(names))]}[chance.IntN(2)]
	harmed = maps.Clone(image)
	content := []byte(image[name])
	switch kind, at := chance.IntN(6), chance.IntN(max(1, len(content))); {
	case kind == 0 || len(content) == 0:
		delete(harmed, name)
		return harmed, name + " removed"
	case kind <= 2:
		harmed[name] = string(content[:at])
		return harmed, fmt.Sprint(name, " cut at ", at)
	default:
		content[at] ^= 1 << chance.IntN(8)
		harmed[name] = string(content)
		return harmed, fmt.Sprint(name, " flipped at ", at)
	}
}

var subjectField = regexp.MustCompile(`"subject":"([^"]+)"`)

// readable works out, from the bytes alone, each chain's beginning that is
// untouched or backed up, and which chains are cut.
func (sp specimen) readable(harmed folderImage) (records []string, cut map[string]bool) {
	const checksum = 8
	cut = map[string]bool{}
	before, after := sp.image[logBlock], harmed[logBlock]
	start := 0
	for i, line := range sp.records {
		end := start + strings.Index(before[start:], line) + len(line) + checksum
		subject := subjectField.FindStringSubmatch(line)[1]
		if untouched := end <= len(after) && after[start:end] == before[start:end]; !untouched && i >= sp.backedUp {
			cut[subject] = true
		}
		if !cut[subject] {
			records = append(records, line)
		}
		start = end
	}
	return records, cut
}

func TestTrialDamageAnywhereInTheDataFolder(t *testing.T) {
	t.Parallel()
	all, chance := specimens(t), seeded(2)
	var whole, refused, savedInFull int
	for round := range rounds(6, 500) {
		sp := all[round%len(all)]
		harmed, how := sp.image.harm(chance)
		t.Run(how, func(t *testing.T) {
			data := harmed.lay(t)
			s, started := tryStart(t, data)
			if started {
				secrets, records := unpack(t, backUp(t, "--data", data))
				want(t, "whether it is whole", slices.Equal(records, sp.records) && slices.Equal(secrets, sp.secrets), true)
				whole++
				return
			}
			wantIn(t, s.output.String(), "is damaged", "scorehall check")
			want(t, "whether the failed start left the folder as it was", maps.Equal(imageOf(t, data), harmed), true)
			refused++
			if sp.wantSalvage(t, data, harmed) {
				savedInFull++
			}
		})
	}
	t.Logf("of %d records: %d starts were whole and %d refused; salvage lost nothing in %d of those", len(all[0].records), whole, refused, savedInFull)
}

func (sp specimen) wantSalvage(t *testing.T, data string, harmed folderImage) (inFull bool) {
	t.Helper()
	rescued := filepath.Join(t.TempDir(), "rescued")
	report := run(t, "", "check", "--data", data, "--salvage", rescued).wantSuccess(t, "What is wrong").stdout
	want(t, "whether the salvage left the folder as it was", maps.Equal(imageOf(t, data), harmed), true)
	secrets, records := unpack(t, backUp(t, "--data", rescued))
	readable, cut := sp.readable(harmed)
	want(t, "the number of records saved", len(records), len(readable))
	want(t, "whether they are the readable ones", slices.Equal(records, readable), true)

	inFull = len(cut) == 0 && slices.Equal(secrets, sp.secrets)
	want(t, "whether the secrets are all saved, unless they were harmed and have no backup",
		slices.Equal(secrets, sp.secrets), sp.backedUp > 0 || harmed[keyBlock] == sp.image[keyBlock])
	want(t, "whether it says that nothing is lost", strings.Contains(report, "Nothing is lost"), inFull)
	_, losses, _ := strings.Cut(report, "What could not be saved")
	for subject := range cut {
		if !strings.Contains(losses, subject) {
			wantIn(t, losses, "of which nothing shows the game")
		}
	}
	startOn(t, rescued).visitor().Get("/").Want(http.StatusOK)
	return inFull
}

func TestTrialDamagedBackupFiles(t *testing.T) {
	t.Parallel()
	s, chance := startSite(t), seeded(3)
	judge := s.visitor()
	judge.Bowl(judge.StartBowling("Ana Sample"), "X X 7 / 9 - X 8 1")
	sound := contentOf(t, backUp(t, "--data", s.data))
	count := rounds(6, 100)
	for round := range count {
		content, at := slices.Clone(sound), chance.IntN(len(sound))
		switch round % 6 {
		case 0:
			content[at] ^= 1 << chance.IntN(8)
		case 1:
			// Gzip's own checksum covers neither its header nor the seal.
			content[[]int{at % 10, len(sound) - 1 - at%100}[chance.IntN(2)]] ^= 1 << chance.IntN(8)
		case 2:
			content = content[:at]
		case 3:
			content = slices.Delete(content, at, min(at+1+chance.IntN(512), len(sound)))
		case 4:
			content = append(content, sound[:at+1]...)
		case 5:
			copy(content[at:], "a sector of another file")
		}
		dir := t.TempDir()
		file := filepath.Join(dir, "damaged.backup")
		must(t, os.WriteFile(file, content, 0o600))
		run(t, "", "restore", file, "--data", filepath.Join(dir, "data")).wantFailure(t, "damaged", "Nothing was written")
		entries, err := os.ReadDir(dir)
		must(t, err)
		want(t, "what stands beside the file", len(entries), 1)
	}
	t.Logf("%d damaged files were refused", count)
}
