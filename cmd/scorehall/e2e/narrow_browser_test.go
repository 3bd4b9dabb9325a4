package e2e

import "testing"

// wantNothingCut checks that each of the elements shows, with all of its text inside it.
func (p *tab) wantNothingCut(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.until(`(all => all.length > 0 && all.every(e => e.clientWidth > 0 && e.scrollWidth <= e.clientWidth + 1 && e.scrollHeight <= e.clientHeight + 2))` +
			"([...document.querySelectorAll(`" + selector + "`)])")
	}
}

func TestTheSeatedGamesFitTheNarrowestPhoneWithTheLargestText(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.visitor()
	v.Post("/settings", "text", "largest").Next()
	game := v.StartMemory("race", "player", "Alexander Sample", "player", "Alexandra Sample")
	match := v.Post("/rpsls", "player", "Alexander Sample").Next()

	p := s.tab().become(v).open(game)
	p.resize(1440, 900)
	p.until(`document.getElementById("bests").getBoundingClientRect().right <= document.getElementById("stage").getBoundingClientRect().left`)
	p.resize(280, 653)
	p.wantNothingCut("[data-text=largest] .masthead-game > span", "#open-settings", ".status-line > span", ".who .name")
	v.TurnCard(game, 1)
	p.click("#pause")
	p.wantNothingCut(".curtain")
	p.until(`document.querySelector(".curtain").getBoundingClientRect().top >= document.querySelector(".meter").getBoundingClientRect().bottom`)

	p.open(match).wantNothingCut(".masthead-game > span", "#open-settings", ".contender .name", ".throw")
}
