package e2e

import (
	"net/http"
	"testing"
)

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
