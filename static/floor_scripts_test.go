package static

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// secureOnly are missing on plain HTTP, which a club's network is. The data marks some others as such, but not these.
var secureOnly = []feature{
	"api.Crypto.randomUUID", "api.Navigator.canShare", "api.Navigator.clipboard", "api.Navigator.credentials", "api.Navigator.locks",
	"api.Navigator.serviceWorker", "api.Navigator.share", "api.Navigator.storage", "api.Navigator.wakeLock",
}

// newerPatterns find what regular expressions have gained since the floor.
var newerPatterns = map[feature]*regexp.Regexp{
	"javascript.regular_expressions.lookbehind_assertion": regexp.MustCompile(`\(\?<[=!]`),
	"javascript.regular_expressions.modifier":             regexp.MustCompile(`\(\?[ims-]+:`),
	"javascript.builtins.RegExp.unicodeSets":              regexp.MustCompile(`/[a-z]*v[a-z]*$`),
}

// asAPI spells the members of JavaScript's own types as the data does those of the web's: api.Type.member.
var asAPI = strings.NewReplacer("javascript.builtins.Intl.", "api.", "javascript.builtins.", "api.")

type script struct {
	compat
	floor []browser
	// members holds the instance members of every type, by name.
	members map[string][]feature
	// guarded are the expressions that come before a "?." or after a "typeof".
	guarded map[js.INode]bool
	// own are the keys of the script's own objects, which may share a name with a new member of some type.
	own []feature
	// depth counts the functions around the node being visited.
	depth int
	gaps  []gap
}

func scriptGaps(c compat, source string, floor []browser) ([]gap, error) {
	tree, err := js.Parse(parse.NewInputString(source), js.Options{})
	if err != nil {
		return nil, err
	}
	s := script{compat: c, floor: floor, members: c.members(), guarded: map[js.INode]bool{}}
	js.Walk(&s, tree)
	return slices.DeleteFunc(s.gaps, func(g gap) bool { return slices.Contains(s.own, g.feature) }), nil
}

func (c compat) members() map[string][]feature {
	members := map[string][]feature{}
	for f := range c {
		path := asAPI.Replace(string(f))
		if strings.HasPrefix(path, "api.") && strings.Count(path, ".") == 2 {
			name := path[strings.LastIndex(path, ".")+1:]
			if event, found := strings.CutSuffix(name, "_event"); found {
				name = "on" + event
			}
			members[name] = append(members[name], f)
		}
	}
	return members
}

func (s *script) Enter(node js.INode) js.IVisitor {
	switch n := node.(type) {
	case *js.FuncDecl, *js.ArrowFunc, *js.MethodDecl:
		s.depth++
	case *js.Var:
		if isGlobal(n) {
			s.use(s.global(string(n.Data))...)
		}
	case *js.DotExpr:
		s.guard(n.X, n.Optional)
		if owner, isMember := n.X.(*js.DotExpr); !s.guarded[n] && (!isMember || owner.Y.String() != "dataset") {
			s.member(n.X, n.Y.String())
		}
	case *js.Property:
		if n.Name != nil {
			s.own = append(s.own, feature("."+n.Name.String()))
		}
	case *js.CallExpr:
		s.guard(n.X, n.Optional)
	case *js.UnaryExpr:
		if _, isName := n.X.(*js.Var); isName && n.Op == js.TypeofToken {
			return nil
		}
		s.guard(n.X, n.Op == js.TypeofToken)
	}
	s.use(s.syntax(node)...)
	return s
}

func (s *script) Exit(node js.INode) {
	switch node.(type) {
	case *js.FuncDecl, *js.ArrowFunc, *js.MethodDecl:
		s.depth--
	}
}

// Only a member can be guarded so. A bare name that is missing throws, even before "?.".
func (s *script) guard(x js.IExpr, isGuarded bool) {
	if member, isMember := x.(*js.DotExpr); isMember && isGuarded {
		s.guarded[member] = true
	}
}

// syntax knows what the parser takes and some browser of the floor does not. Anything newer does not parse.
func (s *script) syntax(node js.INode) []feature {
	var uses []feature
	note := func(isUsed bool, f feature) {
		if isUsed {
			uses = append(uses, f)
		}
	}
	switch n := node.(type) {
	case *js.ClassDecl:
		note(slices.ContainsFunc(n.List, func(e js.ClassElement) bool { return e.StaticBlock != nil }), "javascript.classes.static.initialization_blocks")
	case *js.ImportStmt:
		note(n.Attributes != nil, "javascript.statements.import.import_attributes")
	case *js.UnaryExpr:
		note(n.Op == js.AwaitToken && s.depth == 0, "javascript.operators.await.top_level")
	case *js.LiteralExpr:
		for f, pattern := range newerPatterns {
			note(n.TokenType == js.RegExpToken && pattern.Match(n.Data), f)
		}
	}
	return uses
}

func isGlobal(v *js.Var) bool {
	for v.Link != nil {
		v = v.Link
	}
	return v.Decl == js.NoDecl
}

func (s *script) global(name string) []feature {
	return s.first("javascript.builtins."+name, "api."+name, "api.Window."+name)
}

// member checks object.name. Where the object's type is not plain from its own name, any type with such a member will do.
func (s *script) member(object js.IExpr, name string) {
	var exact []feature
	switch owner := globalName(object); owner {
	case "":
	case "window", "globalThis", "self":
		exact = s.global(name)
	default:
		// The global navigator is a Navigator, and so on.
		kind := strings.ToUpper(owner[:1]) + owner[1:]
		exact = s.first("javascript.builtins."+owner+"."+name, "api."+owner+"."+name+"_static", "api."+kind+"."+name)
	}
	if exact != nil {
		s.use(exact...)
		return
	}
	for _, b := range s.floor {
		if owners := s.members[name]; owners != nil && len(s.lacking(b, owners)) == len(owners) {
			s.gaps = append(s.gaps, gap{feature("." + name), b.String()})
		}
	}
}

// globalName is "crypto" for both crypto and window.crypto.
func globalName(x js.IExpr) string {
	if v, isName := x.(*js.Var); isName && isGlobal(v) {
		return string(v.Data)
	}
	if dot, isMember := x.(*js.DotExpr); isMember && slices.Contains([]string{"window", "globalThis", "self"}, globalName(dot.X)) {
		return dot.Y.String()
	}
	return ""
}

func (s *script) use(uses ...feature) {
	for _, b := range s.floor {
		s.gaps = append(s.gaps, s.lacking(b, uses)...)
	}
	for _, f := range uses {
		if slices.Contains(secureOnly, f) || s.first(string(f)+".secure_context_required") != nil {
			s.gaps = append(s.gaps, gap{f, "plain HTTP"})
		}
	}
}
