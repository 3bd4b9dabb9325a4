package commands

import (
	"context"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/projections"
)

type clubNow = projections.Snapshot[*club.Club]

func (s *Service) runOnClub(ctx context.Context, command events.Command[*club.Club], from events.Caller) error {
	_, err := Run(ctx, s, &s.Hall.Club.Live, command, from)
	return err
}

// Identify says who a browser is: who it is signed in as, and whether they are an organiser.
func (s *Service) Identify(browser events.Browser) events.Caller {
	return projections.Look(&s.Hall.Club.Live, func(now clubNow) events.Caller {
		from := events.Caller{Browser: browser, Now: s.Now()}
		from.Dismissed = now.State.Dismissed(browser, from.Now)
		if player := now.State.SignedIn(browser); player != "" {
			from.Person, from.Organiser = now.State.Person(player), now.State.IsOrganiser(player)
		}
		return from
	})
}

// InviteOrganiser returns a link that makes one more organiser. Whoever can run
// a command on the data is trusted as Caller{Organiser: true}.
func (s *Service) InviteOrganiser(ctx context.Context, from events.Caller) (Link, error) {
	if err := s.runOnClub(ctx, club.Invite{}, from); err != nil {
		return Link{}, err
	}
	grant := projections.Look(&s.Hall.Club.Live, func(now clubNow) events.GrantID {
		from.Now = TimeIn(s, now)
		return now.State.OpenInvitation(from)
	})
	return Link{Subject: events.Club, Grant: grant}, nil
}

// Appoint spends an organiser's link on a name and a password.
func (s *Service) Appoint(ctx context.Context, link Link, name, password string, from events.Caller) error {
	if err := checkNewPassword(password); err != nil {
		return err
	}
	secret := newSecretName()
	appoint := func(people []events.Person) events.Command[*club.Club] {
		return club.Appoint{Grant: link.Grant, Player: people[0].Player, Secret: secret}
	}
	people, err := introduce(ctx, s, &s.Hall.Club.Live, []string{name}, appoint, from)
	if err != nil {
		return err
	}
	if err := s.keepPassword(ctx, secret, password); err != nil {
		return err
	}
	return s.runOnClub(ctx, appoint(people), from)
}

// SignIn signs the caller's browser in, if the password is the player's.
func (s *Service) SignIn(ctx context.Context, player events.PlayerID, password string, from events.Caller) error {
	matched, err := s.match(ctx, player, password)
	if err != nil {
		return err
	}
	return s.runOnClub(ctx, club.SignIn{Player: player, Matched: matched}, from)
}

// ChangePassword gives whoever is signed in a new password, if they know the old one.
func (s *Service) ChangePassword(ctx context.Context, old, password string, from events.Caller) error {
	matched, err := s.match(ctx, from.Player, old)
	if err != nil {
		return err
	}
	if err := checkNewPassword(password); err != nil {
		return err
	}
	secret := newSecretName()
	if err := s.keepPassword(ctx, secret, password); err != nil {
		return err
	}
	return s.runOnClub(ctx, club.ChangePassword{Matched: matched, Secret: secret}, from)
}

// ErrWrongPassword refuses a password that does not match.
var ErrWrongPassword = events.Refuse(events.NotAllowed, "That name and password don't match.").In("current")

// match returns the secret that a player's password matched.
func (s *Service) match(ctx context.Context, player events.PlayerID, password string) (club.SecretName, error) {
	secret := projections.Look(&s.Hall.Club.Live, func(now clubNow) club.SecretName { return now.State.Secret(player) })
	if secret == "" {
		return "", ErrWrongPassword
	}
	matches, err := s.passwordMatches(ctx, secret, password)
	if err == nil && !matches {
		err = ErrWrongPassword
	}
	return secret, err
}
