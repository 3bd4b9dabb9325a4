package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

// setupLink is the link that the site printed when it started.
func (s *site) setupLink() string { return joinLink.FindString(s.output.String()) }

// firstOrganiser spends the set-up link.
func (s *site) firstOrganiser() *visitor {
	s.t.Helper()
	return s.visitor().BecomeOrganiser(s.setupLink())
}

func TestTheSetUpLinkMakesOneOrganiser(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	link, other := s.setupLink(), s.visitor()
	s.restart()
	want(t, "the link after a restart", s.setupLink(), link)
	other.Get("/organiser").Want(http.StatusOK, "no organiser yet")
	other.Get(link).Want(http.StatusOK, "Become an organiser")
	short := other.Post(link, "player", "Olive Sample", "password", "short").Want(http.StatusUnprocessableEntity, "8 to 200 characters")
	want(t, "the name that was typed", short.Value("#player-1"), "Olive Sample")

	organiser := s.firstOrganiser()
	other.Post(link, "player", "Mal Sample", "password", samplePassword).Want(http.StatusForbidden, "has been used")
	s.restart()
	want(t, "a link once there is an organiser", s.setupLink(), "")
	want(t, "who is an organiser", [2]bool{organiser.IsOrganiser(), other.IsOrganiser()}, [2]bool{true, false})
	organiser.Post("/organiser/sign-out").Next()
	want(t, "after signing out", organiser.IsOrganiser(), false)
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
		after.Post(link, "player", "Olive Sample", "password", "a fresh password").Next()
		want(t, "before and after", [2]bool{before.IsOrganiser(), after.IsOrganiser()}, [2]bool{false, true})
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
