package sitetest

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// Patience bounds every wait. No test passes or fails by being quick.
const Patience = 45 * time.Second

// Want ends the test unless it got what was wanted.
func Want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %#v, want %#v", what, got, wanted)
	}
}

// WantIn ends the test unless the text has all of the words.
func WantIn(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Fatalf("%q is not in:\n%.3000s", word, text)
		}
	}
}

// WantNotIn ends the test if the text has any of the words.
func WantNotIn(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			t.Fatalf("%q is in:\n%.3000s", word, text)
		}
	}
}

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits until check returns nil.
func Eventually(t *testing.T, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(Patience); ; time.Sleep(20 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain: %v", err)
		}
	}
}

// Difference shows where two long texts first part.
func Difference(got, want string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	from := max(same-150, 0)
	return fmt.Sprintf("got\n%.400q\nwant\n%.400q", got[from:], want[from:])
}
