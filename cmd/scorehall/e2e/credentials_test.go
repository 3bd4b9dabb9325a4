package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"
)

// An identity is a NATS operator, account or user.
type identity struct {
	t      *testing.T
	key    nkeys.KeyPair
	public string
}

func newIdentity(t *testing.T, kind nkeys.PrefixByte) identity {
	t.Helper()
	key, err := nkeys.CreatePair(kind)
	must(t, err)
	public, err := key.PublicKey()
	must(t, err)
	return identity{t: t, key: key, public: public}
}

func (i identity) sign(claims jwt.Claims) string {
	i.t.Helper()
	token, err := claims.Encode(i.key)
	must(i.t, err)
	return token
}

// credentials writes the file of a new user of this account.
func (i identity) credentials() string {
	i.t.Helper()
	user := newIdentity(i.t, nkeys.PrefixByteUser)
	seed, err := user.key.Seed()
	must(i.t, err)
	content, err := jwt.FormatUserConfig(i.sign(jwt.NewUserClaims(user.public)), seed)
	must(i.t, err)
	path := filepath.Join(i.t.TempDir(), "user.creds")
	must(i.t, os.WriteFile(path, content, 0o600))
	return path
}

// startGuardedNATS runs a server that admits only the users of one account.
func startGuardedNATS(t *testing.T, account identity) (url string) {
	t.Helper()
	program := natsServer(t)
	operator, system := newIdentity(t, nkeys.PrefixByteOperator), newIdentity(t, nkeys.PrefixByteAccount)
	allowed := jwt.NewAccountClaims(account.public)
	allowed.Limits.DiskStorage, allowed.Limits.MemoryStorage = jwt.NoLimit, jwt.NoLimit
	free, config := freeAddresses(t, 2), filepath.Join(t.TempDir(), "nats.conf")
	must(t, os.WriteFile(config, fmt.Appendf(nil, `
		listen: %q
		http: %q
		max_payload: 5MB
		jetstream { store_dir: %q, sync_interval: always }
		operator: %q
		system_account: %q
		resolver: MEMORY
		resolver_preload { %[5]q: %q, %q: %q }
		`, free[0], free[1], t.TempDir(), operator.sign(jwt.NewOperatorClaims(operator.public)),
		system.public, operator.sign(jwt.NewAccountClaims(system.public)), account.public, operator.sign(allowed)), 0o600))
	node := &natsNode{t: t, monitor: free[1], command: func() *exec.Cmd {
		return exec.CommandContext(context.Background(), program, "-c", config)
	}}
	node.start()
	t.Cleanup(node.kill)
	awaitHealth([]*natsNode{node})
	return "nats://" + free[0]
}

func TestACredentialsFileOpensANATSServerThatAsksForOne(t *testing.T) {
	t.Parallel()
	club, stranger := newIdentity(t, nkeys.PrefixByteAccount), newIdentity(t, nkeys.PrefixByteAccount)
	url, credentials := startGuardedNATS(t, club), club.credentials()

	judge := startSite(t, "--nats-url", url, "--nats-creds", credentials).visitor()
	game := judge.StartBowling("Ana Sample")
	judge.Bowl(game, "X 7")
	want(t, "the records", len(judge.Records(game)), 3)
	run(t, "", "check", "--nats-url", url, "--nats-creds", credentials).wantSuccess(t, "All is whole")

	run(t, "", "check", "--nats-url", url).wantFailure(t, "reach NATS", "Authorization Violation")
	run(t, "", "check", "--nats-url", url, "--nats-creds", stranger.credentials()).wantFailure(t, "reach NATS", "Authorization Violation")
	run(t, "", "check", "--nats-url", url, "--nats-creds", "missing.creds").wantFailure(t, "missing.creds")
}
