package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

const samplePassword = "a sample password"

// setupLink is the link that the site printed when it started.
func (s *site) setupLink() string { return joinLink.FindString(s.output.String()) }

// firstOrganiser spends the set-up link.
func (s *site) firstOrganiser() *visitor {
	s.t.Helper()
	v := s.visitor()
	want(s.t, "where the set-up link leads", v.post(s.setupLink(), "player", "Olive Sample", "password", samplePassword).next(), "/organiser")
	return v
}

func (v *visitor) signIn(name, password string) reply {
	v.t.Helper()
	return v.post("/organiser/sign-in", "player", name, "password", password)
}

func (v *visitor) isOrganiser() bool {
	v.t.Helper()
	return v.get("/bowling/setup").status == http.StatusOK
}

func TestTheSetUpLinkMakesOneOrganiser(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	link, other := s.setupLink(), s.visitor()
	s.restart()
	want(t, "the link after a restart", s.setupLink(), link)
	other.get("/organiser").want(http.StatusOK, "no organiser yet")
	other.get(link).want(http.StatusOK, "Become an organiser")
	short := other.post(link, "player", "Olive Sample", "password", "short").want(http.StatusUnprocessableEntity, "8 to 200 characters")
	want(t, "the name that was typed", short.value("#player-1"), "Olive Sample")

	organiser := s.firstOrganiser()
	other.post(link, "player", "Mal Sample", "password", samplePassword).want(http.StatusForbidden, "has been used")
	s.restart()
	want(t, "a link once there is an organiser", s.setupLink(), "")
	want(t, "who is an organiser", [2]bool{organiser.isOrganiser(), other.isOrganiser()}, [2]bool{true, false})
	organiser.post("/organiser/sign-out").next()
	want(t, "after signing out", organiser.isOrganiser(), false)
}

func TestAChangedPasswordSignsOtherBrowsersOut(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	laptop, phone := s.firstOrganiser(), s.visitor()
	phone.signIn(" olive SAMPLE", samplePassword).next()
	want(t, "the phone", phone.isOrganiser(), true)
	laptop.post("/organiser/password", "current", "not the password", "password", "another password").want(http.StatusForbidden, "don't match")
	laptop.post("/organiser/password", "current", samplePassword, "password", "another password").next()
	want(t, "laptop and phone", [2]bool{laptop.isOrganiser(), phone.isOrganiser()}, [2]bool{true, false})
	phone.signIn("Olive Sample", samplePassword).want(http.StatusForbidden)
	phone.signIn("Olive Sample", "another password").next()
}

func TestWrongPasswordsAreSlowed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.firstOrganiser()
	checked := 0
	for _, answer := range s.visitor().postAtOnce(12, "/organiser/sign-in", fields("player", "Olive Sample", "password", "a guess")) {
		if answer.status != http.StatusTooManyRequests {
			answer.want(http.StatusForbidden, "don't match")
			checked++
		}
	}
	// Three are free, and the waits after them are 2, 4 and 8 seconds.
	if checked < 3 || checked > 6 {
		t.Errorf("%d of 12 guesses were checked", checked)
	}
}

func TestOrganisersAddAndRemoveEachOther(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	olive, oscar := s.firstOrganiser(), s.visitor()
	oscar.post("/organiser/invitations").want(http.StatusForbidden)
	olive.post("/organiser/invitations").next()
	link := olive.get("/organiser").links()[0]
	oscar.post(link, "player", "Olive Sample", "password", samplePassword).want(http.StatusUnprocessableEntity, "has a password already")
	oscar.post(link, "player", "Oscar Sample", "password", samplePassword).next()

	olive.post("/organiser/invitations").next()
	olivesLink := olive.get("/organiser").links()[0]
	buttons := oscar.get("/organiser").find("[name=organiser]")
	oscar.post("/organiser/removals", "organiser", buttons.First().AttrOr("value", "")).next()
	want(t, "Olive", olive.isOrganiser(), false)
	olive.signIn("Olive Sample", samplePassword).want(http.StatusForbidden)
	olive.get(olivesLink).want(http.StatusForbidden)
	oscar.post("/organiser/removals", "organiser", buttons.Last().AttrOr("value", "")).want(http.StatusUnprocessableEntity, "last organiser")
}

func TestOrganiserLinkIsTheWayBackInWhetherOrNotTheSiteRuns(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	before := s.firstOrganiser()
	for _, running := range []bool{true, false} {
		if !running {
			s.stop()
		}
		printed := run(t, "", "organiser-link", "--data", s.data, "--base-url", s.url)
		if !running {
			s.start()
		}
		link, found := strings.CutPrefix(strings.TrimSpace(printed.stdout), s.url)
		want(t, "a link was printed: "+printed.stderr, found, true)
		after := s.visitor()
		after.post(link, "player", "Olive Sample", "password", "a fresh password").next()
		want(t, "before and after", [2]bool{before.isOrganiser(), after.isOrganiser()}, [2]bool{false, true})
		before = after
	}
}

func TestOrganiserLinkMakesNoClubOfItsOwnInTheWrongFolder(t *testing.T) {
	t.Parallel()
	run(t, "", "organiser-link").wantFailure(t, "no Scorehall data", "--data")
	wrong := t.TempDir()
	run(t, "", "organiser-link", "--data", wrong).wantFailure(t, "no Scorehall data", "--data")
	made, err := os.ReadDir(wrong)
	must(t, err)
	want(t, "files made", len(made), 0)
}
