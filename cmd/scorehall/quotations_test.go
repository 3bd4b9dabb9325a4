package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A block of code whose first line is a comment with a path quotes that file. A line of three dots leaves something out.
var quotation = regexp.MustCompile("(?s)```\\w+\n// (\\S+/\\S+)\n(.*?)```")

func TestTheArchitecturePageQuotesTheCodeAsItIs(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(filepath.Join("..", "..", path))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	quotations := quotation.FindAllStringSubmatch(read("docs/architecture.md"), -1)
	if len(quotations) == 0 {
		t.Fatal("the page quotes no code")
	}
	for _, q := range quotations {
		rest := read(q[1])
		for line := range strings.Lines(q[2]) {
			if line = strings.TrimSpace(line); line == "..." {
				continue
			}
			var found bool
			if _, rest, found = strings.Cut(rest, line); !found {
				t.Errorf("%s does not have this line, or not in this order: %s", q[1], line)
				break
			}
		}
	}
}
