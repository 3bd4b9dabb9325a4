package club

import "testing"

func TestASearchIgnoresWhatAKeyboardMayLack(t *testing.T) {
	for _, c := range []struct {
		typed, name string
		finds       bool
	}{
		{"jorgen", "Jørgen Sample", true},
		{"lukasz", "Łukasz Sample", true},
		{"muller", "Sample Müller", true},
		{"JØRGEN", "Jorgen Sample", true},
		{"dorde", "Đorđe Sample", true},
		{"isik", "Işık Sample", true},
		{"thora saebo", "Þóra Sæbø", true},
		{"strauss", "Sample Strauß", true},
		{"osample", "Cléo O’Sample", true},
		{"anne-marie", "Anne Marie Sample", true},
		{" sample  an ", "Ana Sample", true},
		{"مثا", "مثال", true},
		{"", "Ana Sample", true},
		{"ana other", "Ana Sample", false},
		{"jurgen", "Jørgen Sample", false},
		{"a", "", false},
	} {
		if SearchFor(c.typed).Finds(c.name) != c.finds {
			t.Errorf("%q finds %q: want %t", c.typed, c.name, c.finds)
		}
	}
}
