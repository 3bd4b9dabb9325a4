package static

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// A feature is a path in MDN's browser-compat-data, such as "css.selectors.has", or an instance member, such as ".toSorted".
type feature string

// A browser has the name that the data gives it.
type browser struct {
	name    string
	version float64
}

func (b browser) String() string { return fmt.Sprint(b.name, " ", b.version) }

// A release is a version's number, or empty where the data says false.
type release string

func (r *release) UnmarshalJSON(text []byte) error {
	if string(text) == "false" {
		return nil
	}
	return json.Unmarshal(text, (*string)(r))
}

func (r release) reachedBy(b browser) bool {
	version, err := strconv.ParseFloat(strings.TrimPrefix(string(r), "≤"), 64)
	return err == nil && version <= b.version
}

// A span is a run of one browser's versions that have a feature.
type span struct {
	Added   release    `json:"version_added"`
	Removed release    `json:"version_removed"`
	Prefix  string     `json:"prefix"`
	Alias   string     `json:"alternative_name"`
	Flags   []struct{} `json:"flags"`
	Partial bool       `json:"partial_implementation"`
}

type spans []span

// The data leaves the brackets off a list of one.
func (s *spans) UnmarshalJSON(text []byte) error {
	if text[0] == '{' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]span)(s))
}

type support struct {
	Chrome spans `json:"chrome"`
	IOS    spans `json:"safari_ios"`
}

type compat map[feature]support

// has reports whether the browser has the whole of a feature, under that vendor's prefix or none.
func (c compat) has(b browser, f feature, prefix string) bool {
	all := c[f].Chrome
	if b.name == iPhone.name {
		all = c[f].IOS
	}
	return slices.ContainsFunc(all, func(s span) bool {
		return s.Added.reachedBy(b) && !s.Removed.reachedBy(b) && s.Prefix == prefix && s.Alias == "" && s.Flags == nil && !s.Partial
	})
}

// first returns the first of the paths that is in the data, or nothing.
func (c compat) first(paths ...string) []feature {
	for _, path := range paths {
		if _, known := c[feature(path)]; known {
			return []feature{feature(path)}
		}
	}
	return nil
}

// read flattens the object that comes next in the data, which is at path.
func (c compat) read(data *json.Decoder, path string) error {
	if _, err := data.Token(); err != nil {
		return err
	}
	for data.More() {
		key, err := data.Token()
		switch {
		case err != nil:
		case key == "__compat":
			var entry struct{ Support support }
			err = data.Decode(&entry)
			c[feature(path[1:])] = entry.Support
		case path != "" || key == "api" || key == "css" || key == "javascript":
			err = c.read(data, fmt.Sprint(path, ".", key))
		default:
			err = data.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	_, err := data.Token()
	return err
}

const compatVariable = "SCOREHALL_COMPAT_DATA"

var readCompat = sync.OnceValues(func() (compat, error) {
	text, err := os.ReadFile(os.Getenv(compatVariable))
	if err != nil {
		return nil, err
	}
	c := compat{}
	return c, c.read(json.NewDecoder(bytes.NewReader(text)), "")
})

// compatData returns the data. Without it the test is skipped, except in CI.
func compatData(t *testing.T) compat {
	t.Helper()
	if os.Getenv(compatVariable) == "" && os.Getenv("CI") == "" {
		t.Skip(compatVariable + " does not name the data.json of @mdn/browser-compat-data")
	}
	c, err := readCompat()
	if err != nil {
		t.Fatalf("%s: %v", compatVariable, err)
	}
	return c
}
