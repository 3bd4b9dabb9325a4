package audit

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/scorehall/scorehall/events"
)

// A Fingerprint names a game's first N records. The zero Fingerprint is none.
type Fingerprint struct {
	N      int
	digits string
}

var fingerprintForm = regexp.MustCompile(`^([1-9][0-9]{0,8})\p{Pd}([0-9a-f]{20})$`)

// ParseFingerprint reads one as it is copied from a photograph: in either case,
// with any dash, and with spaces anywhere.
func ParseFingerprint(text string) (Fingerprint, error) {
	parts := fingerprintForm.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if parts == nil {
		return Fingerprint{}, events.Invalidf("%.40q is not a fingerprint. One is a record's number, a dash, and 20 characters from 0 to 9 and a to f.", text).In("fingerprint")
	}
	n, err := strconv.Atoi(parts[1])
	return Fingerprint{N: n, digits: parts[2]}, err
}

func (f Fingerprint) String() string { return strconv.Itoa(f.N) + "-" + f.digits }
