package commands

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/club"
	"github.com/scorehall/scorehall/events/store"
)

const (
	// MinPasswordLength is the fewest characters that a password may have.
	MinPasswordLength = 8
	maxPasswordLength = 200

	// hashPrefix starts a hash in the usual PHC form, with the cost below.
	hashPrefix    = "$argon2id$v=19$m=19456,t=2,p=1$"
	hashKibibytes = 19456
	hashPasses    = 2
)

// hashing bounds the memory and processor time that a crowd of sign-ins can take.
var hashing = make(chan struct{}, 2)

func hashPassword(password string, salt []byte) string {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	// Keyboards differ in how they write an accent.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, hashPasses, hashKibibytes, 1, 32)
	return hashPrefix + base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key)
}

func checkNewPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < MinPasswordLength || n > maxPasswordLength {
		return events.Invalidf("A password has %d to %d characters.", MinPasswordLength, maxPasswordLength).In("password")
	}
	return nil
}

func newSecretName() club.SecretName { return club.SecretName("password-" + uuid.NewString()) }

// keepPassword stores a password's hash. It must come before the record that names it.
func (s *Service) keepPassword(ctx context.Context, name club.SecretName, password string) error {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // It never fails.
	if _, err := s.Store.KeepSecret(ctx, string(name), []byte(hashPassword(password, salt))); err != nil {
		return s.notSaved(err)
	}
	return nil
}

func (s *Service) passwordMatches(ctx context.Context, name club.SecretName, password string) (bool, error) {
	stored, err := s.Store.Secret(ctx, string(name))
	if errors.Is(err, store.ErrNoSecret) {
		// A salvage could not save the hash, so no password matches.
		return false, nil
	}
	if err != nil {
		return false, err
	}
	rest, known := strings.CutPrefix(string(stored), hashPrefix)
	encoded, _, _ := strings.Cut(rest, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encoded)
	if !known || err != nil {
		return false, fmt.Errorf("the secret %s is not a password hash that this version can read", name)
	}
	return subtle.ConstantTimeCompare(stored, []byte(hashPassword(password, salt))) == 1, nil
}
