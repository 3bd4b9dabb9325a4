package main

import (
	"regexp"
	"slices"
	"strings"
)

// marksWithDash matches a game that begins with a gutter ball, such as "-/ 34".
var marksWithDash = regexp.MustCompile(`^-[-0-9XxFfSs/(),|\s]*$`)

// escapeMarks keeps the parser from taking such a game for a flag, by putting a
// space in front of it. A lone "--" before the game is the usual end of flags.
func escapeMarks(args []string) []string {
	if len(args) == 0 || args[0] != "score" {
		return args
	}
	args = slices.Clone(args)
	inGame := false
	for i := 1; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--rules":
			i++
		case arg == "--" && !inGame && i < len(args)-1:
			return args
		case marksWithDash.MatchString(arg):
			args[i], inGame = " "+arg, true
		case !strings.HasPrefix(arg, "-"):
			inGame = true
		}
	}
	return args
}
