package static

// An exception lets the files that match a pattern use a feature that is not on the floor.
type exception struct {
	files   string
	feature feature
	reason  string
}

const (
	anySheet = "css/*/*"
	htmx     = "third_party/htmx/htmx.min.js"
	ownName  = "it is the script's own name for something"
)

var exceptions = []exception{
	{anySheet, "css.at-rules.media.prefers-contrast", "the contrast setting gives a television the same"},
	{anySheet, "css.at-rules.page", "paper keeps the browser's own margins"},
	{anySheet, "css.properties.accent-color", "iOS has it, but does not adjust it for contrast"},
	{anySheet, "css.properties.cursor.default", "an iPhone has no pointer"},
	{anySheet, "css.properties.cursor.pointer", "an iPhone has no pointer"},
	{anySheet, "css.properties.font-family.ui-monospace", "other fonts follow it"},
	{anySheet, "css.properties.outline", "iOS has it, but with square corners"},
	{anySheet, "css.properties.overscroll-behavior", "the page may scroll behind a dialog"},
	{anySheet, "css.properties.text-size-adjust", "it is for an iPhone on its side"},
	{anySheet, "css.properties.text-wrap", "lines break as usual"},

	{"css/bowling/1-sheet.css", "css.at-rules.container", "the name and the score stay above the frames"},
	{"css/bowling/2-frames.css", "css.at-rules.container", "frames go by the screen's width instead"},
	{"css/bowling/1-sheet.css", "css.properties.container-type", "frames go by the screen's width instead"},
	{"css/bowling/5-standings.css", "css.at-rules.container", "the games stay under the name"},
	{"css/bowling/5-standings.css", "css.properties.container-type", "the games stay under the name"},
	{"css/memory/3-cards.css", "css.at-rules.container", "the cards lie as on an upright phone"},
	{"css/memory/3-cards.css", "css.properties.container-type", "the cards lie as on an upright phone"},

	{"css/bowling/1-sheet.css", "css.properties.align-content.context_block", ".line-name is flex by another rule"},
	{"css/league/4-print.css", "css.properties.break-after.avoid", "a heading may be left at the foot of a page"},
	{"css/memory/5-result.css", "css.properties.align-content.context_block", ".result is a grid by another rule"},
	{"css/players/players.css", "css.properties.align-content.context_block", ".box is a grid by another rule"},
	{"css/tournament/1-page.css", "css.properties.break-after.avoid", "a heading may be left at the foot of a page"},

	{"css/bowling/3-pad.css", "css.selectors.has", "the big screen has no pad"},
	{"css/site/3-layout.css", "css.selectors.has", "the big screen hides the masthead, which at worst wraps"},
	{"css/site/4-controls.css", "css.selectors.has", "the big screen has no form"},

	{"js/sound.js", ".hasBeenActive", "it is read from userActivation, behind ?."},
	{"js/rpsls-speech.js", ".utterance", ownName},
	{"js/*", ".sourceElement", "it is htmx's name for something"},

	{htmx, "api.Window.navigation", "it is tested first"},
	{htmx, ".canIntercept", "it is read only where there is a window.navigation"},
	{htmx, ".hashChange", "it is read only where there is a window.navigation"},
	{htmx, ".navigationType", "it is read only where there is a window.navigation"},
	{htmx, "api.Document.startViewTransition", "it is tested first"},
	{htmx, ".moveBefore", "it is tested first"},
	{htmx, "api.Document.adoptedStyleSheets", "it is in a try, and includeIndicatorCSS is off"},
	{htmx, ".replaceSync", "it is in a try, and includeIndicatorCSS is off"},
	{htmx, ".changed", ownName},
	{htmx, ".config", ownName},
	{htmx, ".delay", ownName},
	{htmx, ".fetch", ownName},
	{"third_party/htmx/hx-sse.min.js", ".sourceElement", ownName},
}
