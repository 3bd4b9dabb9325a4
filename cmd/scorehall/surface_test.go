package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

func TestTheCommandsFlagsAndRoutesOfEveryReleaseAreKept(t *testing.T) {
	now := offered(t)
	for _, release := range releases(t) {
		for _, line := range without(linesOf(t, filepath.Join(release, surfaceFile)), now) {
			t.Errorf("%s promises this, and it is gone or changed. Others may rely on it, so put it back:\n\t%s", release, line)
		}
	}
}

// offered has a line for each command, flag and route of the program.
func offered(t *testing.T) []string {
	t.Helper()
	return slices.Sorted(slices.Values(slices.Concat(offeredCommands(t), offeredRoutes(t))))
}

func offeredCommands(t *testing.T) (lines []string) {
	t.Helper()
	parser, err := newParser(t.Context())
	must(t, err)
	lines = append(lines, "default "+parser.Model.DefaultCmd.Name)
	for _, command := range parser.Model.Children {
		usage := command.Name
		for _, argument := range command.Positional {
			usage += " " + usageOf(argument)
		}
		lines = append(lines, "command "+usage)
		for _, flag := range command.Flags {
			lines = append(lines, fmt.Sprintf("flag %s --%s default=%s takes=%s env=%s",
				command.Name, flag.Name, flag.Default, takes(flag), strings.Join(flag.Envs, ",")))
		}
	}
	return lines
}

func usageOf(argument *kong.Positional) string {
	usage := strings.ToUpper(argument.Name)
	if argument.IsSlice() {
		usage += "..."
	}
	if !argument.Required {
		usage = "[" + usage + "]"
	}
	return usage
}

func takes(flag *kong.Flag) string {
	switch {
	case flag.IsBool():
		return "nothing"
	case flag.IsSlice():
		return "values"
	default:
		return "value"
	}
}

var routeParameter = regexp.MustCompile(`:(\w+)`)

func offeredRoutes(t *testing.T) (lines []string) {
	t.Helper()
	for _, route := range sitetest.Start(t).App.GetRoutes(true) {
		// Fiber answers HEAD wherever it answers GET, and takes no notice of a last slash.
		if route.Method != http.MethodHead {
			path := routeParameter.ReplaceAllString(strings.Replace(route.Path, "*", ":file", 1), "{$1}")
			lines = append(lines, "route "+route.Method+" /"+strings.Trim(path, "/"))
		}
	}
	return lines
}

func TestTheReferenceDescribesEachOfThemOnce(t *testing.T) {
	var promised []string
	for _, line := range offered(t) {
		line, rest, isFlag := strings.Cut(line, " takes=")
		if isFlag {
			// The reference gives the environment's names by this rule.
			name := strings.ToUpper(strings.ReplaceAll(strings.Fields(line)[2][len("--"):], "-", "_"))
			if !strings.HasSuffix(rest, " env=SCOREHALL_"+name) {
				t.Errorf("this is not SCOREHALL_%s in the environment: %s", name, line)
			}
		}
		if !strings.HasPrefix(line, "default ") {
			promised = append(promised, line)
		}
	}
	described := describedIn(linesOf(t, "../../docs/reference.md"))
	for _, line := range without(promised, described) {
		t.Errorf("docs/reference.md lacks: %s", line)
	}
	for _, line := range without(described, promised) {
		t.Errorf("docs/reference.md has what the program lacks: %s", line)
	}
	for i, line := range described {
		if slices.Contains(described[:i], line) {
			t.Errorf("docs/reference.md has this twice: %s", line)
		}
	}
}

// describedIn reads the first column of the reference's tables. A flag belongs
// to the commands in its heading, and has the default that is in code beside it.
func describedIn(reference []string) (lines []string) {
	var heading string
	for _, line := range reference {
		if strings.HasPrefix(line, "#") {
			heading = line
		}
		cells := strings.Split(line, "|")
		if !strings.HasPrefix(line, "| `") {
			continue
		}
		for _, code := range codeIn(cells[1]) {
			if usage, ok := strings.CutPrefix(code, "scorehall "); ok {
				lines = append(lines, "command "+usage)
			} else if strings.HasPrefix(code, "--") {
				for _, command := range codeIn(heading) {
					lines = append(lines, fmt.Sprintf("flag %s %s default=%s", command, code, strings.Join(codeIn(cells[2]), "")))
				}
			} else {
				lines = append(lines, routesIn(code)...)
			}
		}
	}
	return lines
}

// routesIn spells out such as "GET, POST /{game}/new".
func routesIn(code string) (lines []string) {
	methods, path, _ := strings.Cut(code, " /")
	for method := range strings.SplitSeq(methods, ", ") {
		for _, game := range games {
			lines = append(lines, "route "+method+" /"+strings.Replace(path, "{game}", game, 1))
		}
	}
	return slices.Compact(lines)
}

func codeIn(markdown string) (spans []string) {
	for i, part := range strings.Split(markdown, "`") {
		if i%2 == 1 {
			spans = append(spans, part)
		}
	}
	return spans
}
