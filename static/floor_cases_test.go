package static

import (
	"maps"
	"slices"
	"testing"
)

type planted struct {
	source string
	// want is the one feature to be reported, or empty for none.
	want feature
}

func wantReported(t *testing.T, file string, cases []planted) {
	t.Helper()
	c := compatData(t)
	for _, p := range cases {
		var want []feature
		if p.want != "" {
			want = []feature{p.want}
		}
		if got := slices.Sorted(maps.Keys(missing(t, c, file, p.source))); !slices.Equal(got, want) {
			t.Errorf("%s\n\tgave %q, want %q", p.source, got, want)
		}
	}
}

func TestTheFloorCheckFindsWhatIsPlantedInASheet(t *testing.T) {
	wantReported(t, "css/memory/planted.css", []planted{
		{`a { field-sizing: content }`, "css.properties.field-sizing"},
		{`a { colour: red }`, "css.properties.colour"},
		{`a { user-select: none }`, "css.properties.user-select"},
		{`a { -webkit-user-select: none }`, ""},
		{`a { mask: none }`, "css.properties.mask"},
		{`a { overflow: clip }`, "css.properties.overflow.clip"},
		{`a { content: "x" / "" }`, "css.properties.content.alt_text"},
		{`a { align-content: center }`, "css.properties.align-content.context_block"},
		{`a { color: light-dark(red, blue) }`, "css.types.color.light-dark"},
		{`a { color: rgb(from red r g b) }`, "css.types.color.rgb.relative_syntax"},
		{`a { width: round(5px, 2px) }`, "css.types.round"},
		{`a { margin: calc(1px * -0.5lh) }`, "css.types.length.lh"},
		{`@media print { a { --wide: 2cqi } }`, "css.types.length.container_query_length_units"},
		{`a:not(:user-invalid) {}`, "css.selectors.user-invalid"},
		{`a::details-content {}`, "css.selectors.details-content"},
		{`a:nth-child(2 of b) {}`, "css.selectors.nth-child.of_syntax"},
		{`a { b { color: red } }`, "css.selectors.nesting"},
		{`a { @media print { color: red } }`, "css.selectors.nesting"},
		{`@starting-style {}`, "css.at-rules.starting-style"},
		{`@media print and (scripting: none) {}`, "css.at-rules.media.scripting"},
		{`@media (width > 1px) {}`, "css.at-rules.media.range_syntax"},
		{`@media (min-aspect-ratio: 1.6) {}`, "css.types.ratio.number_value"},
		{`@media (hover) or (pointer) {}`, "css.at-rules.media.or_syntax"},
	})
}

func TestTheFloorCheckTakesOnlyGuardsThatWork(t *testing.T) {
	wantReported(t, "css/memory/planted.css", []planted{
		{`a { -webkit-user-select: none; user-select: none }`, ""},
		{`a { display: grid; align-content: center }`, ""},
		{`a { height: 1em; height: 1lh }`, ""},
		{`a { width: 1em; height: 1lh }`, "css.types.length.lh"},
		{`a { height: 1em; height: calc(var(--n) * 1lh) }`, "css.types.length.lh"},
		{`a { --tall: 1em; --tall: 1lh }`, "css.types.length.lh"},
		{`@supports (color: red) and (height: 1lh) { a { --tall: 1lh } }`, ""},
		{`@supports selector(:user-invalid) { :user-invalid {} }`, ""},
		{`@supports (height: 1lh) {} a { height: 1lh }`, "css.types.length.lh"},
		{`@supports (height: 1cqh) { a { height: 1lh } }`, "css.types.length.lh"},
		{`@supports not (height: 1lh) { a { height: 1lh } }`, "css.types.length.lh"},
		{`@supports (height: 1lh) or (color: red) { a { height: 1lh } }`, "css.types.length.lh"},
		{`@container (min-width: 1px) { a { height: 1cqh } }`, "css.at-rules.container"},
	})
}

func TestOnlyTheBigScreensSheetsAreHeldToTheTelevision(t *testing.T) {
	wantReported(t, "css/memory/planted.css", []planted{{`a:has(b) { scale: 2; height: 1dvh }`, ""}})
	wantReported(t, "css/site/planted.css", []planted{
		{`a:has(b) {}`, "css.selectors.has"},
		{`@keyframes grow { to { scale: 2 } }`, "css.properties.scale"},
		{`a { height: 1dvh }`, "css.types.length.viewport_percentage_units_dynamic"},
	})
}

func TestTheFloorCheckFindsWhatIsPlantedInAScript(t *testing.T) {
	wantReported(t, "js/deep/planted.js", []planted{
		{`class A { static {} }`, "javascript.classes.static.initialization_blocks"},
		{`import a from "./a.json" with { type: "json" }`, "javascript.statements.import.import_attributes"},
		{`(() => {})(); await a`, "javascript.operators.await.top_level"},
		{`async () => await a`, ""},
		{`a = /(?<!b)c/`, "javascript.regular_expressions.lookbehind_assertion"},
		{`a = /(?i:b)/`, "javascript.regular_expressions.modifier"},
		{`a = /b/gv`, "javascript.builtins.RegExp.unicodeSets"},
		{`structuredClone(a)`, "api.structuredClone"},
		{`window.requestIdleCallback(a)`, "api.Window.requestIdleCallback"},
		{`requestIdleCallback?.(a)`, "api.Window.requestIdleCallback"},
		{`window.requestIdleCallback?.(a)`, ""},
		{`typeof requestIdleCallback`, ""},
		{`const navigation = 1; () => navigation`, ""},
		{`f({ signal: AbortSignal.timeout(1) })`, "api.AbortSignal.timeout_static"},
		{`AbortSignal.timeout?.(1)`, ""},
		{`Object.groupBy(a, b)`, "javascript.builtins.Object.groupBy"},
		{`a.toSorted()`, ".toSorted"},
		{`a?.requestSubmit()`, ".requestSubmit"},
		{`a.onscrollend = b`, ".onscrollend"},
		{`a.requestSubmit?.()`, ""},
		{`a.dataset.popover`, ""},
		{`a = { popover: 1 }; a.popover`, ""},
		{`crypto.randomUUID()`, "api.Crypto.randomUUID"},
		{`window.crypto.subtle`, "api.Crypto.subtle"},
		{`navigator.clipboard.writeText(a)`, "api.Navigator.clipboard"},
		{`navigator.clipboard?.writeText(a)`, ""},
	})
}

func TestTheFloorCheckRefusesSyntaxThatIsNewerThanItsParser(t *testing.T) {
	for _, source := range []string{`{ using a = b }`, `@sealed class A {}`} {
		if _, err := scriptGaps(compat{}, source, nil); err == nil {
			t.Errorf("%s was taken", source)
		}
	}
}
