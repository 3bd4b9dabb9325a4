package e2e

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"testing"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

// watchChanges counts the parts that a page is sent, and notes if its parts ever fail to add up to one view.
const watchChanges = `
	Object.assign(window, {parts: 0, mixed: false});
	document.addEventListener("htmx-before-swap", ({detail}) => parts += detail.tasks.filter(task => task.type === "partial").length);
	new MutationObserver(() => {
		const sums = [...live.querySelectorAll("[data-sums]")].flatMap(part => part.dataset.sums.split(" "));
		mixed ||= sums.reduce((total, sum) => total + parseInt(sum, 36), 0) !== parseInt(view.dataset.total, 36);
	}).observe(live, {subtree: true, childList: true, attributes: true});
	true`

// bothViews spells out the page's view and that of a fresh load, without what scripts and the time put there.
const bothViews = `(async () => {
	const passing = /^data-(htmx-powered|drawn|n)=|^class=$/;
	const spell = node => !node.tagName ? node.textContent.trim() : "<" + node.tagName +
		[...node.attributes].map(({name, value}) => name + "=" + value).filter(pair => !passing.test(pair)).sort().map(pair => " " + pair).join("") +
		">" + (node.tagName === "TIME" ? "" : [...node.childNodes].map(spell).join("")) + "</>";
	const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
	return [document, fresh].map(page => spell(page.getElementById("view")));
})()`

func (p *tab) equalsAFreshLoad(after string) {
	p.t.Helper()
	eventually(p.t, func() error {
		if views := evaluate[[]string](p, bothViews); views[0] != views[1] {
			return errors.New("after " + after + ", " + p.path() + " differs: " + sitetest.Difference(views[0], views[1]))
		}
		return nil
	})
}

// A busyLane has two scorers, one of them on a bad network, and others who watch.
type busyLane struct {
	*rand.Rand
	organiser *visitor
	wifi      *wifi
	game      string
	profile   string
	scorers   [2]*tab
}

// press has a scorer press some keys in quick succession, whichever are on offer.
func (l *busyLane) press(scorer *tab, keys int) {
	for range keys {
		evaluate[bool](scorer, fmt.Sprintf(`{
			const keys = document.querySelectorAll("#pad [name=ball]:enabled:not([data-unsure]), #key-undo:enabled, [form=call-up]");
			keys[%d %% keys.length]?.click();
		} true`, l.IntN(100)))
	}
}

func (l *busyLane) step() (what string) {
	switch l.IntN(10) {
	case 0, 1:
		l.press(l.scorers[0], 1)
		l.press(l.scorers[1], 1)
		return "both scorers at once"
	case 2:
		l.press(l.scorers[l.IntN(2)], 3)
		return "three quick presses"
	case 3:
		frame := []string{"bowler", strconv.Itoa(1 + l.IntN(2)), "game", "1", "frame", "1", "balls", strconv.Itoa(1+l.IntN(8)) + "1", "reason", "Misread"}
		l.organiser.Post(l.game+"/corrections", frame...)
		return "a correction"
	case 4:
		l.wifi.set([]fault{dropped, answersLost}[l.IntN(2)])
		l.press(l.scorers[0], 1)
		l.press(l.scorers[1], 2)
		l.wifi.set(none)
		return "a drop"
	case 5:
		l.organiser.Post(l.profile+"/rename", "player", fmt.Sprint("Sample Bowler ", l.IntN(1000))).Want(http.StatusSeeOther)
		return "a new name"
	case 6:
		l.organiser.Post(l.game+"/rolls?lane=2", "ball", "X")
		return "a ball on the next lane"
	default:
		l.press(l.scorers[l.IntN(2)], 1)
		return "one press"
	}
}

// settle discards what a scorer's page holds back, because it was pressed on a view that had changed.
func settle(scorer *tab) {
	scorer.t.Helper()
	scorer.until(`outbox.dataset.state === "stopped" && document.getElementById("outbox-discard").click(), !document.querySelector("#outbox-moves > *, [data-unsure]")`)
}

func TestTrialAPageThatIsSentOnlyChangesEqualsAFreshLoad(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	l := &busyLane{Rand: seeded(20), organiser: s.firstOrganiser(), wifi: s.wifi()}
	league := l.organiser.SetUpLeague()
	l.profile = l.organiser.Profile("Ana Sample")
	l.game = sitetest.StoredAt.FindString(l.organiser.Get(l.organiser.Post(league+"/openings", "week", "1").Next()).Body)
	card := l.organiser.Get(league + "/cards").Links()[0]
	l.scorers = [2]*tab{l.wifi.tab().take(card), s.tab().take(card)}
	l.play(t, s, l.game+"/desk", league+"/week?week=1")

	l.game = l.organiser.SetUp("Ed Sample\nBen Sample\nCy Sample\nDi Sample", "lanes", "1 2", "games", "2")
	l.profile = l.organiser.Profile("Ed Sample")
	card = l.organiser.Get(l.game + "/cards").Links()[0]
	l.scorers[0].take(card)
	l.scorers[1].take(card)
	l.play(t, s, l.game+"/desk", l.game)
}

func (l *busyLane) play(t *testing.T, s *site, watched ...string) {
	t.Helper()
	pages := l.scorers[:]
	for _, address := range watched {
		pages = append(pages, s.tab().become(l.organiser).open(address))
	}
	for _, p := range pages {
		evaluate[bool](p, watchChanges)
	}
	for range rounds(12, 200) {
		what := l.step()
		settle(l.scorers[0])
		settle(l.scorers[1])
		for _, p := range pages {
			p.equalsAFreshLoad(what)
		}
	}
	for _, p := range pages {
		want(t, p.path()+" showed a mix of two views", evaluate[bool](p, "mixed"), false)
		want(t, p.path()+" was sent parts", evaluate[int](p, "parts") > 0, true)
		p.open("/")
	}
}

func TestWithoutAStreamAnAnswerThatDoesNotFitLoadsThePageAgain(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge, p := s.visitor(), s.tab()
	game := judge.StartBowling("Ana Sample")
	p.block("live")
	p.become(judge).open(game)
	evaluate[bool](p, `view.dataset.total = "0", window.leaving = true`)
	p.click(padKey('7'))
	p.until("!window.leaving")
	p.sees("#turn", "frame 1, ball 2")
}

func TestAPageThatHasMissedAPartGetsTheWholeView(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	judge := s.visitor()
	game := judge.StartBowling("Ana Sample", "Ben Sample")
	p := s.tab().open(game)
	p.until(`!!live._htmx?.sse`)
	evaluate[bool](p, watchChanges)
	judge.Bowl(game, "7")
	p.equalsAFreshLoad("a ball")
	want(t, "parts were sent", evaluate[int](p, "parts") > 0, true)

	evaluate[bool](p, `document.addEventListener("htmx-sse-before-message", function lose(event) {
		if (!event.detail.message.data.includes("Ben Sample is up")) return;
		event.preventDefault();
		window.lost = !document.removeEventListener(event.type, lose);
	}), true`)
	stayed := p.stay()
	judge.Bowl(game, "/")
	p.until("window.lost === true")
	judge.Bowl(game, "4")
	p.equalsAFreshLoad("a lost message")
	want(t, "it showed a mix of two views", evaluate[bool](p, "mixed"), false)
	stayed()
}
