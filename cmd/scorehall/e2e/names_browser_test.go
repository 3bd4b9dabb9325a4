package e2e

import "testing"

func TestNameButtonsNarrowAndANewPasswordIsRevealed(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v, p := s.visitor(), s.tab()
	v.StartBowling("Ana Sample", "Jørgen Sample")

	p.open("/bowling/new").fill("#player-2", "jorg")
	p.until(textScript(".chip") + ` === "Jørgen Sample"`)
	p.click(".chip")
	p.sees(".name-buttons", "Ana Sample")
	p.click(".chip")
	want(t, "the names", evaluate[string](p, `new FormData(document.querySelector("main form")).getAll("player").slice(0, 3).join()`), "Ana Sample,Jørgen Sample,")

	p.open(v.Profile("Ana Sample")).click(`[href$="/lock"]`)
	p.fill("#password", "short")
	p.click("[data-reveals]")
	p.until(`document.getElementById("password").type === "text"`)
	// A password manager styles a field. The tab fails the test if the refusal then breaks the security policy.
	evaluate[bool](p, `document.getElementById("password").style.color = "red", true`)
	p.click("dialog .is-primary")
	p.sees("dialog .fault", "8 to 200 characters")
}
