package static

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// A phrase is a selector, a declaration or the head of an at-rule, without its spaces.
type phrase []css.Token

// word is the text of a token, or empty past either end.
func (p phrase) word(i int) string {
	if i < 0 || i >= len(p) {
		return ""
	}
	return strings.ToLower(string(p[i].Data))
}

func (p phrase) says(words ...string) bool {
	return slices.ContainsFunc(p, func(t css.Token) bool { return slices.Contains(words, string(t.Data)) })
}

// A sheet is read by the library's lexer, since its parser does not look inside @container or custom properties.
type sheet struct {
	compat
	lexer *css.Lexer
	gaps  []gap
}

func sheetGaps(c compat, source string, floor []browser) []gap {
	s := sheet{compat: c, lexer: css.NewLexer(parse.NewInputString(source))}
	s.block(floor, false)
	return s.gaps
}

// next returns a phrase, and the token that ended it.
func (s *sheet) next() (phrase, css.TokenType) {
	var p phrase
	for {
		switch kind, text := s.lexer.Next(); kind {
		case css.WhitespaceToken, css.CommentToken:
		case css.LeftBraceToken, css.RightBraceToken, css.SemicolonToken, css.ErrorToken:
			return p, kind
		default:
			p = append(p, css.Token{TokenType: kind, Data: text})
		}
	}
}

// block checks up to a closing brace, for the browsers that get so far.
func (s *sheet) block(readers []browser, inRule bool) {
	var declarations []phrase
	for {
		p, end := s.next()
		isAtRule := strings.HasPrefix(p.word(0), "@")
		switch {
		case isAtRule || end == css.LeftBraceToken:
			inner := s.head(p, readers, inRule)
			if end == css.LeftBraceToken {
				s.block(inner, inRule || !isAtRule)
			}
		case len(p) > 0:
			declarations = append(declarations, p)
		}
		if end == css.RightBraceToken || end == css.ErrorToken {
			break
		}
	}
	for _, b := range readers {
		s.declarations(b, declarations)
	}
}

// head checks a selector or an at-rule, and returns the browsers that go on into its block.
func (s *sheet) head(p phrase, readers []browser, inRule bool) []browser {
	var inner []browser
	for _, b := range readers {
		uses := s.headUses(p)
		if inRule {
			uses = append(uses, "css.selectors.nesting")
		}
		lacks := s.lacking(b, uses)
		s.gaps = append(s.gaps, lacks...)
		// An unknown at-rule takes its block with it. A list of selectors or queries may match by another of its parts.
		skips := p.word(0) == "@supports" && s.fails(b, p) || len(lacks) > 0 && lacks[0].feature == atRule(p)
		if !skips {
			inner = append(inner, b)
		}
	}
	return inner
}

func atRule(p phrase) feature { return feature("css.at-rules." + strings.TrimPrefix(p.word(0), "@")) }

func (s *sheet) headUses(p phrase) []feature {
	if !strings.HasPrefix(p.word(0), "@") {
		return selectorUses(p)
	}
	uses := []feature{atRule(p)}
	if p.says("aspect-ratio", "min-aspect-ratio", "max-aspect-ratio") && !p.says("/") {
		uses = append(uses, "css.types.ratio.number_value")
	}
	if p.word(0) != "@media" {
		return uses
	}
	if p.says("<", ">", "=") {
		return append(uses, "css.at-rules.media.range_syntax")
	}
	if p.says("or") {
		uses = append(uses, "css.at-rules.media.or_syntax")
	}
	for i, t := range p {
		if t.TokenType == css.IdentToken && p.word(i-1) == "(" {
			uses = append(uses, feature("css.at-rules.media."+strings.TrimPrefix(strings.TrimPrefix(p.word(i), "min-"), "max-")))
		}
	}
	return uses
}

// fails reports whether an @supports is sure to keep the browser out. One with "not" or "or" is taken to let all in.
func (s *sheet) fails(b browser, p phrase) bool {
	if p.says("not", "or") {
		return false
	}
	for len(p) > 2 {
		condition := p[1:]
		if end := slices.IndexFunc(condition, func(t css.Token) bool { return string(t.Data) == "and" }); end >= 0 {
			condition = condition[:end]
		}
		lacks := s.declarationGaps(b, condition[1:])
		if condition.word(0) == "selector(" {
			lacks = s.lacking(b, selectorUses(condition[1:]))
		}
		if len(lacks) > 0 {
			return true
		}
		p = p[1+len(condition):]
	}
	return false
}

func selectorUses(p phrase) []feature {
	var uses []feature
	for i, t := range p {
		switch {
		case p.word(i-1) == ":" && t.TokenType != css.ColonToken:
			uses = append(uses, feature("css.selectors."+strings.TrimSuffix(p.word(i), "(")))
		case p.word(i) == "of":
			uses = append(uses, "css.selectors.nth-child.of_syntax")
		}
	}
	return uses
}

// declarations checks those of one rule. One that the browser drops is let off if it takes another for the same property.
func (s *sheet) declarations(b browser, rule []phrase) {
	for _, d := range rule {
		prefix, name := property(d)
		hasFallback := slices.ContainsFunc(rule, func(other phrase) bool {
			_, otherName := property(other)
			return otherName == name && len(s.declarationGaps(b, other)) == 0
		})
		// A value with var() is not judged until it is used, and by then it has displaced its fallback.
		isDropped := !strings.HasPrefix(name, "--") && (!d.says("var(") || !s.has(b, feature("css.properties."+name), prefix))
		if !hasFallback || !isDropped {
			s.gaps = append(s.gaps, s.declarationGaps(b, d)...)
		}
		if name == "align-content" && !slices.ContainsFunc(rule, isFlexOrGrid) {
			s.gaps = append(s.gaps, s.lacking(b, []feature{"css.properties.align-content.context_block"})...)
		}
	}
}

func isFlexOrGrid(d phrase) bool {
	return d.word(0) == "display" && d.says("flex", "grid", "inline-flex", "inline-grid")
}

func property(d phrase) (prefix, name string) {
	if name, found := strings.CutPrefix(d.word(0), "-webkit-"); found {
		return "-webkit-", name
	}
	return "", d.word(0)
}

func (s *sheet) declarationGaps(b browser, d phrase) []gap {
	prefix, name := property(d)
	own := "css.properties." + name
	if whole := s.first("css.properties." + d.word(0)); whole != nil {
		prefix, own = "", string(whole[0])
	}
	if !strings.HasPrefix(name, "--") && !s.has(b, feature(own), prefix) {
		return []gap{{feature(own), b.String()}}
	}
	var uses []feature
	for i := 2; i < len(d); i++ {
		word := d.word(i)
		switch {
		case d[i].TokenType == css.FunctionToken:
			uses = append(uses, s.function(own, strings.TrimSuffix(word, "("), d.word(i+1) == "from")...)
		case d[i].TokenType == css.DimensionToken:
			uses = append(uses, s.unit(strings.TrimLeft(word, "+-.0123456789"))...)
		case d[i].TokenType == css.IdentToken && prefix == "":
			uses = append(uses, s.first(own+"."+word, "css.types.global_keywords."+word)...)
		case name == "content" && word == "/":
			uses = append(uses, "css.properties.content.alt_text")
		}
	}
	return s.lacking(b, uses)
}

func (s *sheet) function(property, name string, isRelative bool) []feature {
	if isRelative {
		return []feature{feature("css.types.color." + name + ".relative_syntax")}
	}
	paths := []string{property + "." + name + "_function", "css.types.easing-function." + name + "-function"}
	for _, family := range []string{"color.", "image.", "gradient.", "easing-function.", "basic-shape.", "transform-function.", "filter-function.", ""} {
		paths = append(paths, "css.types."+family+name)
	}
	return s.first(paths...)
}

// unitFamilies are the units that the data lists together, by how they start.
var unitFamilies = map[string]string{
	"cq": "container_query_length_units",
	"dv": "viewport_percentage_units_dynamic",
	"lv": "viewport_percentage_units_large",
	"sv": "viewport_percentage_units_small",
}

func (s *sheet) unit(name string) []feature {
	return s.first("css.types.length."+name, "css.types.length."+unitFamilies[name[:min(2, len(name))]])
}
