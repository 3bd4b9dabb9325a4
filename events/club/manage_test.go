package club

import (
	"strings"
	"testing"
	"time"

	"github.com/scorehall/scorehall/events"
)

var (
	host     = events.Caller{Organiser: true}
	stranger = events.Caller{Browser: "stranger"}
	owner    = events.Caller{Browser: "owner"}
)

// A meeting is a club with Ana, Ben and Cho, whose ids are their names, and Olive as its organiser.
type meeting struct {
	*Club
	t     *testing.T
	chain events.Chain
}

func newMeeting(t *testing.T) *meeting {
	t.Helper()
	m := &meeting{Club: New(), t: t}
	for _, name := range []string{"Ana", "Ben", "Cho", "Olive"} {
		m.do(stranger, Register{Candidates: []Registration{{Player: events.PlayerID(name), Name: name, Salt: "salt"}}})
	}
	m.do(host, Invite{})
	m.do(events.Caller{Browser: "olive"}, Appoint{Grant: 1, Player: "Olive", Secret: "olive's"})
	return m
}

func (m *meeting) do(from events.Caller, command events.Command[*Club]) {
	m.t.Helper()
	decision, err := command.Decide(m.Club, from)
	var r events.Record
	if err == nil {
		r, err = m.chain.Next(events.Club, "id", time.Time{}, decision)
	}
	if err == nil {
		err = m.Apply(r)
	}
	if err != nil {
		m.t.Fatalf("%T%+[1]v: %v", command, err)
	}
	m.chain, _ = m.chain.Add(r)
}

func (m *meeting) refused(from events.Caller, command events.Command[*Club], words string) {
	m.t.Helper()
	if _, err := command.Decide(m.Club, from); err == nil || !strings.Contains(err.Error(), words) {
		m.t.Fatalf("%T%+[1]v: got %v, want %q", command, err, words)
	}
}

func (m *meeting) wantFound(name string, player events.PlayerID) {
	m.t.Helper()
	if found, _ := m.Find(name); found.Player != player {
		m.t.Fatalf("%s is %q, want %q", name, found.Player, player)
	}
}

func TestOnlyAnOrganiserManagesPlayersAndGames(t *testing.T) {
	m := newMeeting(t)
	for _, command := range []events.Command[*Club]{
		Rename{Player: "Ana", Name: "Ann"}, Merge{Player: "Ana", Into: "Ben"}, Part{Player: "Ana"}, Erase{Player: "Ana"},
		Unlock{Player: "Ana"}, Strike{Reason: "Why"}, Restore{},
	} {
		m.refused(stranger, command, "Only an organiser")
		m.refused(events.Caller{Organiser: true, Person: events.Person{Player: "Ben"}}, command, "Only an organiser")
	}
	m.refused(host, Strike{Reason: " "}, "A reason is needed")
}

func TestARenameFreesTheFormerNameAndKeepsItsProof(t *testing.T) {
	m := newMeeting(t)
	former := m.Person("Ana")
	m.refused(host, Rename{Player: "Ana", Name: " BEN "}, "merge them instead")
	m.refused(host, Rename{Player: "Ana", Name: " "}, "is needed")
	m.do(host, Rename{Player: "Ana", Name: "ANA", Salt: "second"})
	m.do(host, Rename{Player: "Ana", Name: "Ann", Salt: "third"})
	m.wantFound("Ana", "")
	m.wantFound("ann", "Ana")
	if proof, _ := m.Proof(former); proof.Name != "Ana" {
		t.Errorf("the proof is %+v", proof)
	}
}

func TestMergesChainAndPartOneLinkAtATime(t *testing.T) {
	m := newMeeting(t)
	m.refused(host, Merge{Player: "Ana", Into: "Ana"}, "same player")
	m.refused(host, Merge{Player: "Olive", Into: "Ana"}, "locked")
	m.do(host, Merge{Player: "Ana", Into: "Ben"})
	m.refused(host, Merge{Player: "Ben", Into: "Ana"}, "no such player")
	m.refused(stranger, Lock{Player: "Ana", Secret: "hers"}, "no such player")
	m.do(host, Merge{Player: "Ben", Into: "Cho"})
	m.wantFound("Ana", "Cho")
	m.do(host, Part{Player: "Ben"})
	m.wantFound("Ana", "Ben")
	m.wantFound("Cho", "Cho")
}

func TestAnErasureTakesEveryNameOfEveryoneMerged(t *testing.T) {
	m := newMeeting(t)
	people := []events.Person{m.Person("Ana"), m.Person("Ben")}
	m.do(host, Rename{Player: "Ben", Name: "Benny", Salt: "second"})
	m.do(host, Merge{Player: "Ana", Into: "Ben"})
	m.do(owner, Lock{Player: "Ben", Secret: "his"})
	m.refused(host, Erase{Player: "Olive"}, "organiser can't be erased")
	m.do(host, Erase{Player: "Ben"})
	for _, person := range people {
		if _, proved := m.Proof(person); proved || m.Name(person.Player) != "" || m.SignedIn(owner.Browser) != "" {
			t.Errorf("%s is still known", person.Player)
		}
	}
	m.wantFound("Ana", "")
	m.wantFound("Benny", "")
	m.refused(host, Part{Player: "Ana"}, "no such player")
}

func TestALockedNameIsItsOwnersUntilAnOrganiserUnlocksIt(t *testing.T) {
	m := newMeeting(t)
	m.do(host, Merge{Player: "Ben", Into: "Ana"})
	m.do(owner, Lock{Player: "Ana", Secret: "hers"})
	m.refused(stranger, Lock{Player: "Ana", Secret: "theirs"}, "locked already")
	for browser, may := range map[events.Browser]bool{"owner": true, "olive": true, "stranger": false, "": false} {
		if (m.CheckUse("Ana", browser) == nil) != may || (m.CheckUse("Ben", browser) == nil) != may {
			t.Errorf("the browser %q may use the name: want %t", browser, may)
		}
	}
	m.do(host, Invite{})
	m.refused(stranger, Appoint{Grant: 2, Player: "Ana", Secret: "theirs"}, "has a password already")
	m.refused(host, Unlock{Player: "Olive"}, "stays locked")
	m.do(host, Unlock{Player: "Ana"})
	if m.CheckUse("Ana", "stranger") != nil || m.SignedIn("owner") != "" || m.CheckUse("Olive", "stranger") == nil {
		t.Error("unlocking did not open that one name and sign its owner out")
	}
	m.do(owner, Lock{Player: "Ana", Secret: "hers again"})
	m.do(owner, Appoint{Grant: 2, Player: "Ana", Secret: "her new one"})
}

func TestAFormActsOnlyOnThoseWhomItNamed(t *testing.T) {
	m := newMeeting(t)
	m.do(host, Merge{Player: "Ana", Into: "Ben"})
	erase := AsShown{Command: Erase{Player: "Ben"}, Player: "Ben", Selves: m.Selves("Ben")}
	m.do(host, Merge{Player: "Cho", Into: "Ben"})
	m.refused(host, erase, "Nothing was done")
	m.refused(stranger, erase, "Only an organiser")
	m.do(host, Part{Player: "Cho"})
	m.do(host, erase)
	m.wantFound("Ana", "")
	m.wantFound("Cho", "Cho")
	if again, err := erase.Decide(m.Club, host); again.Event != nil || err != nil {
		t.Errorf("sent twice: %+v, %v", again, err)
	}
}

func TestAnInvitationIsWithdrawnUnlessItWasUsed(t *testing.T) {
	m := newMeeting(t)
	m.do(host, Invite{})
	m.refused(stranger, Withdraw{Grant: 2}, "Only an organiser")
	m.refused(host, Withdraw{Grant: 1}, "used already")
	m.refused(host, Withdraw{Grant: 3}, "no such invitation")
	m.do(host, Withdraw{Grant: 2})
	m.refused(stranger, Appoint{Grant: 2, Player: "Ana", Secret: "hers"}, "withdrawn")
	m.do(host, Invite{})
	if pending := m.PendingInvitations(time.Time{}); len(pending) != 1 || pending[0].Grant != 3 {
		t.Errorf("pending: %+v", pending)
	}
}

func TestAnOwnerUnlocksTheirNameUnlessTheyOrganise(t *testing.T) {
	m := newMeeting(t)
	m.do(owner, Lock{Player: "Ana", Secret: "hers"})
	m.refused(stranger, UnlockOwn{}, "Sign in")
	m.refused(owner, UnlockOwn{Matched: "a former one"}, "Sign in")
	m.refused(events.Caller{Browser: "olive"}, UnlockOwn{Matched: "olive's"}, "stays locked")
	m.do(owner, UnlockOwn{Matched: "hers"})
	if m.CheckUse("Ana", "stranger") != nil || m.SignedIn("owner") != "" {
		t.Error("the name is still locked")
	}
}
