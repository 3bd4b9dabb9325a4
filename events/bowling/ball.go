package bowling

// AllPins is how many pins a full rack has.
const AllPins = 10

// A Ball is one delivery, as it happened. Whether it was a strike or a spare
// follows from its frame and the rule set.
type Ball struct {
	// Pins is how many fell and count. A foul counts none.
	Pins  int8 `json:"pins"`
	Foul  bool `json:"foul,omitempty"`
	Split bool `json:"split,omitempty"`
	// Left is which pins stood afterwards, if the scorer said.
	Left Leave `json:"left,omitempty"`
}
