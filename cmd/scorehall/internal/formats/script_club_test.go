package formats

import (
	"net/http"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
)

// The cookies of the sample's browsers.
const (
	olga   = "sample-organiser"
	judge  = "sample-judge"
	scorer = "sample-scorer"
	ana    = "sample-ana"
	ben    = "sample-ben"
)

// script leaves a record of every type, with every optional key.
func (m *maker) script() {
	people := table[*club.Club]{maker: m, live: &m.service.Hall.Club.Live}
	m.organisers(people)
	m.leagues()
	m.tournaments()
	league := m.league()
	m.baker()
	m.noTap()
	m.slips()
	m.mendedSheet(people)
	m.tonight()
	m.friendlies()
	m.memory()
	m.rpsls()
	m.rush()
	m.locks(people)
	m.rulings(people, league)
	m.upkeep(people)
}

func (m *maker) organisers(people table[*club.Club]) {
	const first, second = "a first sample password", "a sample pässword"
	appoint := func(by events.Caller, name, cookie string) {
		link, err := m.service.InviteOrganiser(m.t.Context(), by)
		must(m.t, err)
		must(m.t, m.service.Appoint(m.t.Context(), link, name, first, m.from(cookie)))
	}
	appoint(events.Caller{Organiser: true}, "Olga Sample", olga)
	must(m.t, m.service.ChangePassword(m.t.Context(), first, second, m.from(olga)))
	must(m.t, m.service.SignIn(m.t.Context(), m.person("Olga Sample").Player, second, m.from("sample-borrowed")))
	people.do("sample-borrowed", club.SignOut{})
	appoint(m.from(olga), "Oscar Sample", "sample-oscar")
	people.do(olga, club.Dismiss{Player: m.person("Oscar Sample").Player})
	people.do(olga, club.Invite{}, club.Withdraw{Grant: 3})

	const invitations, signIn = "/organiser/invitations", "/organiser/sign-in"
	m.post("an organiser is still signed in", olga, invitations, http.StatusSeeOther)
	m.post("a browser that signed out is not", "sample-borrowed", invitations, http.StatusForbidden)
	m.post("nor is a dismissed organiser", "sample-oscar", invitations, http.StatusForbidden)
	m.post("a former password fails", "sample-laptop", signIn, http.StatusForbidden, "player", "Olga Sample", "password", first)
	m.post("the password works", "sample-laptop", signIn, http.StatusSeeOther, "player", "Olga Sample", "password", second)
	m.post("and makes an organiser", "sample-laptop", invitations, http.StatusSeeOther)
}

func (m *maker) locks(people table[*club.Club]) {
	const password = "another sample password"
	must(m.t, m.service.Lock(m.t.Context(), m.person("Ana Sample").Player, password, m.from(ana)))
	must(m.t, m.service.Lock(m.t.Context(), m.person("Ben Sample").Player, password, m.from(ben)))
	people.do(olga, club.Unlock{Player: m.person("Ben Sample").Player})

	m.post("an unlocked name is open", "sample-tablet", "/bowling", http.StatusSeeOther, "player", "Ben Sample")
	m.post("a locked name is not", "sample-tablet", "/bowling", http.StatusForbidden, "player", "ana sample")
	m.post("its password works", "sample-tablet", "/players/sign-in", http.StatusSeeOther, "player", "Ana Sample", "password", password)
	m.post("and opens the name", "sample-tablet", "/bowling", http.StatusSeeOther, "player", "Ana Sample")
}

func (m *maker) rulings(people table[*club.Club], league events.Subject) {
	id := func(name string) events.PlayerID { return m.person(name).Player }
	must(m.t, m.service.Rename(m.t.Context(), id("Cleo Sample"), "Cléo O’Sample", m.from(olga)))
	finn, noTap := id("Finn Sample"), club.GameRef{Subject: m.exported["no-tap"]}
	people.do(olga,
		club.Merge{Player: id("Benny Sample"), Into: id("Ben Sample")},
		club.Merge{Player: finn, Into: id("Dev Sample")}, club.Part{Player: finn},
		club.Erase{Player: id("Gita Sample")},
		club.Strike{GameRef: club.GameRef{Subject: league, Entry: 3, Game: 2}, Reason: "The lane was faulty"},
		club.Strike{GameRef: noTap, Reason: "Thought to be practice"}, club.Restore(noTap),
	)
}
