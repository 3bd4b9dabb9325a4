package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAReplacementThatIsCutOffAtAnyStepLeavesOneWholeLog(t *testing.T) {
	t.Parallel()
	const records = 5
	for steps, wanted := range []string{"old", "old", "new", "new", "new"} {
		c := Config{Dir: t.TempDir(), Log: quiet}
		contents := map[string]Contents{"old": samples(records, 0), "new": samples(records, 0)}
		old := contents["old"]
		old.Secrets = append(old.Secrets, Secret{Name: "password-sample", Value: []byte("a hash")})
		must(t, c.Rebuild(t.Context(), old))

		held, err := c.Hold(t.Context())
		must(t, err)
		staged := Config{Dir: filepath.Join(c.Dir, replacingDir), Log: quiet}
		for _, step := range []func() error{
			func() error { return staged.Rebuild(t.Context(), contents["new"]) },
			func() error { return held.swap(mark{records: records, secrets: 1}) },
			func() error {
				return os.Rename(filepath.Join(staged.Dir, "jetstream"), filepath.Join(c.Dir, "jetstream"))
			},
			func() error { return os.RemoveAll(filepath.Join(staged.Dir, replacedDir)) },
		}[:steps] {
			must(t, step())
		}
		must(t, held.Close())

		remains, err := c.Examine(t.Context())
		must(t, err)
		want(t, "the faults", len(remains.Faults), 0)
		want(t, "the key that check reads", string(remains.Secrets[0].Value), string(contents[wanted].Secrets[0].Value))
		s := opened(t, c)
		wantRecords(t, s, records)
		key, err := s.SigningKey(t.Context())
		must(t, err)
		want(t, "the key that a site reads", string(key), string(contents[wanted].Secrets[0].Value))
		want(t, "whether anything is left over", exists(staged.Dir), false)
	}
}
