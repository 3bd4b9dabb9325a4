package commands

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"

	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
)

// A Link names a right that a subject issued. Whether it can still be claimed is
// for that subject's rules to say.
type Link struct {
	Subject events.Subject
	Grant   events.GrantID
}

// A token is a game's kind, a dash, and these parts in base64: short enough
// for a QR code that scans from across a table.
const (
	idSize        = len(uuid.UUID{})
	grantSize     = 4
	signatureSize = 13
)

// Token signs a link. The key is not in the log, so reading the log does not
// let anyone make one.
func (s *Service) Token(link Link) string {
	id, _ := uuid.Parse(link.Subject.ID()) // The club has no id, and gets zeros.
	parts := binary.BigEndian.AppendUint32(id[:], uint32(link.Grant))
	parts = append(parts, s.sign("link", link)[:signatureSize]...)
	return string(link.Subject.Kind()) + "-" + base64.RawURLEncoding.EncodeToString(parts)
}

// ReadToken returns the link that a token signs.
func (s *Service) ReadToken(token string) (Link, error) {
	kind, encoded, _ := strings.Cut(token, "-")
	parts, err := base64.RawURLEncoding.DecodeString(encoded)
	if err == nil && len(parts) == idSize+grantSize+signatureSize {
		link := Link{
			Subject: events.Kind(kind).Subject(uuid.UUID(parts[:idSize])),
			Grant:   events.GrantID(binary.BigEndian.Uint32(parts[idSize:])),
		}
		if events.Subject(kind) == events.Club {
			link.Subject = events.Club
		}
		if hmac.Equal([]byte(s.Token(link)), []byte(token)) {
			return link, nil
		}
	}
	return Link{}, events.Refuse(events.NotFound, "This link is not one of ours. It may have been cut short when it was copied.")
}

// codeLetters leaves out the letters and digits that are taken for each other.
const codeLetters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

// Code is a link as eight characters to type, such as "7KQM-2XHD". It names no
// subject, so it is found again by trying the links that are open.
func (s *Service) Code(link Link) string {
	code := s.sign("code", link)[:8]
	for i, b := range code {
		code[i] = codeLetters[int(b)%len(codeLetters)]
	}
	return string(code[:4]) + "-" + string(code[4:])
}

// IsCode reports whether a link's code is what was typed, in any case and spacing.
func (s *Service) IsCode(link Link, typed string) bool {
	bare := func(code string) []byte {
		return []byte(strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToUpper(r)
			}
			return -1
		}, code))
	}
	return hmac.Equal(bare(s.Code(link)), bare(typed))
}

func (s *Service) sign(purpose string, link Link) []byte {
	mac := hmac.New(sha256.New, s.key)
	mac.Write(fmt.Appendf(nil, "%s %s %d %s", purpose, link.Subject, link.Grant, s.Hall.Grants.Issuer(link.Subject, link.Grant)))
	return mac.Sum(nil)
}
