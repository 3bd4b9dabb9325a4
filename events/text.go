package events

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Tidy puts typed text on one line, in Unicode's composed form, without spaces
// around it or doubled inside it.
func Tidy(text string) string {
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}

// WithoutAccents is text as it is searched and matched, so that "Jose" finds
// José. A ligature, a full-width letter or one with a stroke becomes plain letters too.
func WithoutAccents(text string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(text)))
}

// plainLetters spells the letters that Unicode does not take apart.
var plainLetters = strings.NewReplacer(strings.Fields(
	"ø o Ø O  ł l Ł L  đ d Đ D  ð d Ð D  ħ h Ħ H  ŧ t Ŧ T  ı i  æ ae Æ AE  œ oe Œ OE  þ th Þ TH  ß ss")...)

// CheckText refuses text that is blank, longer than limit characters, or holds
// characters that would garble what stands around it. What names the text in
// the refusal, as in "A reason".
func CheckText(what, text string, limit int) *Refusal {
	switch length := utf8.RuneCountInString(text); {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, garbles):
		return Invalidf("%s can't hold control characters. Type it again.", what)
	case !strings.ContainsFunc(text, visible):
		return Invalidf("%s is needed.", what)
	case length > limit:
		return Invalidf("%s can have at most %d characters, and this has %d.", what, limit, length)
	}
	return nil
}

// garbles reports control characters, and the marks that override the
// direction of all the text after them.
func garbles(r rune) bool {
	const overrideLeftToRight, overrideRightToLeft = 0x202D, 0x202E
	return unicode.IsControl(r) && !unicode.IsSpace(r) || r == overrideLeftToRight || r == overrideRightToLeft
}

func visible(r rune) bool {
	return !unicode.IsSpace(r) && !unicode.In(r, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}
