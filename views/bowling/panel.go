package bowling

import "github.com/scorehall/scorehall/views"

// A Panel is a form about a competition, with what was typed into it.
type Panel struct {
	Reading
	views.Typed
	// Doubts are about what was typed, and are asked before it is carried out.
	Doubts []Doubt
}
