package inprocess

import (
	"net/http"
	"testing"
)

func TestAChangedPasswordSignsOtherBrowsersOut(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	laptop, phone := s.FirstOrganiser(), s.Visitor()
	phone.SignIn(" olive SAMPLE", samplePassword).Next()
	want(t, "the phone", phone.IsOrganiser(), true)
	laptop.Post("/organiser/password", "current", "not the password", "password", "another password").Want(http.StatusForbidden, "don't match")
	laptop.Post("/organiser/password", "current", samplePassword, "password", "another password").Next()
	want(t, "laptop and phone", [2]bool{laptop.IsOrganiser(), phone.IsOrganiser()}, [2]bool{true, false})
	phone.SignIn("Olive Sample", samplePassword).Want(http.StatusForbidden)
	phone.SignIn("Olive Sample", "another password").Next()
}

func TestWrongPasswordsAreSlowed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.FirstOrganiser()
	checked := 0
	for _, answer := range s.Visitor().PostAtOnce(12, "/organiser/sign-in", fields("player", "Olive Sample", "password", "a guess")) {
		if answer.Status != http.StatusTooManyRequests {
			answer.Want(http.StatusForbidden, "don't match")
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
	olive, oscar := s.FirstOrganiser(), s.Visitor()
	oscar.Post("/organiser/invitations").Want(http.StatusForbidden)
	olive.Post("/organiser/invitations").Next()
	link := olive.Get("/organiser").Links()[0]
	oscar.Post(link, "player", "Olive Sample", "password", samplePassword).Want(http.StatusUnprocessableEntity, "has a password already")
	oscar.Post(link, "player", "Oscar Sample", "password", samplePassword).Next()

	olive.Post("/organiser/invitations").Next()
	olivesLink := olive.Get("/organiser").Links()[0]
	buttons := oscar.Get("/organiser").Find("[name=organiser]")
	oscar.Post("/organiser/removals", "organiser", buttons.First().AttrOr("value", "")).Next()
	want(t, "Olive", olive.IsOrganiser(), false)
	olive.SignIn("Olive Sample", samplePassword).Want(http.StatusForbidden)
	olive.Get(olivesLink).Want(http.StatusForbidden)
	oscar.Post("/organiser/removals", "organiser", buttons.Last().AttrOr("value", "")).Want(http.StatusUnprocessableEntity, "last organiser")
}
