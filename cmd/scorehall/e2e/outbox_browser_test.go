package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A scoredLane is a lane's own phone on a wifi, and an organiser who sees what is stored.
type scoredLane struct {
	*finger
	wifi      *wifi
	organiser *visitor
	game      string
}

func scoreLane(t *testing.T, roster string, terms ...string) scoredLane {
	t.Helper()
	s := startSite(t)
	l := scoredLane{wifi: s.wifi(), organiser: s.firstOrganiser()}
	l.game = l.organiser.SetUp(roster, append(terms, "lanes", "1")...)
	l.finger = l.wifi.tab().take(l.organiser.Get(l.game + "/cards").Links()[0]).finger()
	return l
}

func (f *finger) bowl(keys string) {
	f.t.Helper()
	for _, key := range keys {
		f.tap(padKey(key))
	}
}

// stored is the pins of each ball in the log, and u for an undo.
func (l scoredLane) stored() string {
	l.t.Helper()
	var balls []string
	for _, r := range l.organiser.Records(l.game) {
		var ball struct{ Pins int }
		must(l.t, json.Unmarshal(r.Data, &ball))
		switch r.Type {
		case "bowling.ball-rolled":
			balls = append(balls, fmt.Sprint(ball.Pins))
		case "bowling.ball-undone":
			balls = append(balls, "u")
		}
	}
	return strings.Join(balls, " ")
}

func (l scoredLane) wantStored(balls string) {
	l.t.Helper()
	eventually(l.t, func() error {
		if got := l.stored(); got != balls {
			return fmt.Errorf("the log has %q, want %q", got, balls)
		}
		return nil
	})
}

const waitingMoves = "#outbox:not([hidden]) .chip"

// lists waits until the list of waiting moves shows just these.
func (p *tab) lists(marks string) {
	p.t.Helper()
	p.until(fmt.Sprintf("%s === %q", textScript(waitingMoves), marks))
}

// onEveryPage runs a script before those of each page that the tab loads.
func (p *tab) onEveryPage(script string) *tab {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(p.t, err)
	return p
}

// clearOf checks that nothing which matches lies under a banner.
func (p *tab) clearOf(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.getBoundingClientRect()).every(box => {
		const over = banners.getBoundingClientRect();
		return over.height > 0 && (box.bottom <= over.top + 1 || box.top >= over.bottom - 1);
	})`, selector))
}

func TestHtmxSendsABallEvenOnAnOldPhoneWithPlainHTTP(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample")
	l.onEveryPage(`delete AbortSignal.timeout; delete Crypto.prototype.randomUUID; delete HTMLFormElement.prototype.requestSubmit`).open(l.path())
	l.bowl("72")
	l.seesTotals(1, "9")
	sent := l.wifi.last.Load()
	want(t, "htmx's headers", strings.Join([]string{sent.Get("HX-Request"), sent.Get("HX-Source"), sent.Get("HX-Target")}, " "), "true form#pad div#live")
}

func TestABrowserBelowTheFloorGetsThePlainForms(t *testing.T) {
	t.Parallel()
	judge := startSite(t).tab().onEveryPage(`delete window.HTMLDialogElement`)
	judge.startBowling("Ana Sample")
	judge.follow(padKey('7'))
	judge.follow(padKey('2'))
	judge.seesTotals(1, "9")
	judge.follow(".frame a")
	judge.sees("h1", "Correct the sheet")
}

func TestWaitingBallsOutlastAReloadAndShowOnEveryPage(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample")
	l.bowl("7")
	l.sees("#turn", "ball 2")
	l.wifi.set(dropped)
	l.bowl("/xs8/")
	l.tap(".deck summary").tap(`.pin:has([value="7"])`).tap(`.pin:has([value="10"])`).tap("#deck-enter").tap("#deck-enter").tap(".deck summary")
	const marks = "/ X (8) / 7-10 left All down"
	l.lists(marks)
	want(t, "marks that are not offered", evaluate[int](l.tab, `document.querySelectorAll("#pad :disabled").length`), 0)
	l.clearOf(".masthead, .sheet, #pad")

	l.wifi.set(intercepted)
	l.open("/players").clearOf(".masthead")
	l.wifi.awaitMove(t, func() { l.follow("#elsewhere a") })
	l.lists(marks)
	want(t, "totals while cut off", l.text(totalsOf(1)), "")

	l.wifi.set(none)
	l.seesTotals(1, "20 40 58")
	l.lists("")
	l.wantStored("7 3 10 8 2 8 2")
}

func TestASlipMadeOfflineIsMendedInItsPlace(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample")
	l.wifi.set(dropped)
	l.bowl("x7458216")
	l.tap("#key-undo").tap(waitingMoves + ":nth-child(4)").tap("#outbox-remove").tap(waitingMoves + ":nth-child(5)").tap("#outbox-remove")
	l.lists("X 7 4 8 1")

	l.wifi.set(none)
	l.sees("#outbox", "Only 3 pins are standing.")
	// The outbox is stopped before the tap too, and the next would be aimed at a banner that is about to move.
	l.wifi.awaitMove(t, func() { l.tap("#outbox-send") })
	l.until(`outbox.dataset.state === "stopped"`)
	l.lists("4 8 1")
	l.tap(waitingMoves + ".is-refused").bowl("3")
	l.seesTotals(1, "20 38 47")
	l.wantStored("10 7 3 8 1")
}

func TestAStaleTabsBallsWaitForTheScorer(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample\nBen Sample")
	stale := l.another().finger()
	stale.block("/live")
	stale.open(l.path()).link(true, 0)
	l.bowl("x")
	l.sees("#turn", "Ben Sample is up")
	l.idle()
	stale.bowl("x7281")

	stale.link(false, 0)
	stale.sees("#outbox", "the game had changed")
	stale.lists("X 7 2 8 1")
	l.wantStored("10")
	stale.tap(waitingMoves + ".is-refused").tap("#outbox-remove").lists("7 2 8 1")
	l.wantStored("10")
	stale.tap("#outbox-send")
	l.wantStored("10 7 2 8 1")
	l.lists("")
}

func TestABallWhoseAnswerWasLostCanStillBeUndoneOrChanged(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample")
	l.wifi.set(answersLost)
	l.bowl("7")
	l.wantStored("7")
	l.tap(waitingMoves).bowl("61")
	l.wifi.set(none)
	l.wantStored("7 u 6 1")
	l.idle()

	l.wifi.set(dropped)
	l.wifi.awaitMove(t, func() { l.bowl("x") })
	l.tap("#key-undo").bowl("3")
	l.wifi.set(none)
	l.wantStored("7 u 6 1 3")
}

func TestAWithdrawnCardLosesNoBall(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample")
	l.wifi.set(dropped)
	l.bowl("7281")
	l.organiser.Post(l.game+"/revocations", "grant", "1").Next()
	l.organiser.Post(l.game+"/cards", "lane", "1").Next()
	l.wifi.set(none)
	l.sees("#outbox", "Your right to keep score has ended")
	l.lists("7 2 8 1")

	second := l.another().take(l.organiser.Get(l.game + "/cards").Links()[0])
	second.click("#outbox-send")
	l.seesTotals(1, "9 18")
	l.lists("")
	l.press("34")
	second.seesTotals(1, "9 18 25")
}

func TestBallsThatTheFirstReleaseLeftWaitingAreSent(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample")
	evaluate[bool](l.tab, fmt.Sprintf(`localStorage["outbox %[1]s/live?lane=1"] = JSON.stringify({late: true, halted: false, moves: [7, 2].map(ball => (
		{id: Math.random(), action: "%[1]s/rolls?lane=1", body: "seen=1&ball=" + ball, label: String(ball), button: "", keep: true}))}), true`, l.game))
	l.open(l.path()).seesTotals(1, "9")
	l.wantStored("7 2")
}

func TestEveryPressIsStoredOnceAndInOrderOrIsStillListed(t *testing.T) {
	t.Parallel()
	l := scoreLane(t, "Ana Sample\nBen Sample", "games", "12")
	phones := []*finger{l.finger, l.another().open(l.path()).finger()}
	chance, phone := rand.New(rand.NewPCG(13, 1)), phones[0]
	var pressed []string
	for range rounds(90, 600) {
		switch step := chance.IntN(20); {
		case step < 12:
			// Any two of these make a frame.
			key := '1' + chance.Int32N(4)
			pressed = append(pressed, string(key))
			if phone.tap(padKey(key)); step < 4 {
				phone.again(padKey(key))
			}
		case step < 16:
			l.wifi.set([]fault{none, none, dropped, answersLost}[chance.IntN(4)])
		case step < 17:
			phone.open(phone.path())
		case step < 19:
			phone = phones[chance.IntN(2)]
		default:
			evaluate[bool](phone.tab, `outbox.dataset.state === "stopped" && document.getElementById("outbox-send").click(), true`)
		}
	}
	l.wifi.set(none)
	for {
		l.until(`outbox.dataset.state === "stopped" || !document.querySelector("#outbox-moves > *")`)
		listed := l.text(waitingMoves)
		want(t, "what is stored, and then what is listed", strings.TrimSpace(l.stored()+" "+listed), strings.Join(pressed, " "))
		if listed == "" {
			return
		}
		l.open(l.path()).click("#outbox-send")
	}
}

func TestARealGameIsTappedThroughInAHurry(t *testing.T) {
	t.Parallel()
	played := realGames(t)[0]
	l := scoreLane(t, "Ana Sample", "games", "1")
	phone := l.finger
	for i, frame := range played.frames {
		switch i + 1 {
		case 3:
			l.wifi.set(answersLost)
		case 5:
			l.wifi.set(none)
			l.idle()
			phone = l.another().open(l.path()).finger()
		case 7:
			l.wifi.set(dropped)
		}
		for _, key := range frame {
			phone.tap(padKey(key)).again("#pad button")
		}
	}
	l.wifi.set(none)
	l.sees("#turn", "This lane has finished")
	want(t, "the stored total", l.organiser.Results(l.game, "total"), fmt.Sprint(played.total))
}
