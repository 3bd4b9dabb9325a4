package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// inPackage joins a name to its package in an outline, as in Roll__events_bowling.
const inPackage = "__"

// An outline declares a module's exported names, and the types that they lead to, as
// one file of Go. It is source, since every later Go reads that and not the
// compiler's own format. It is one package, since apidiff follows an alias only within a package.
type outline struct {
	// packages are those that have been mentioned, by their paths.
	packages     map[string]*types.Package
	declarations map[string]string
}

func outlineOf(public []*types.Package) string {
	o := outline{packages: map[string]*types.Package{}, declarations: map[string]string{}}
	for _, p := range public {
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				o.declare(object)
			}
		}
	}
	lines := []string{"package api"}
	for _, path := range slices.Sorted(maps.Keys(o.packages)) {
		if !strings.HasPrefix(path, module) {
			lines = append(lines, fmt.Sprintf("import %q", path))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(o.declarations)) {
		lines = append(lines, o.declarations[name])
	}
	return strings.Join(lines, "\n") + "\n"
}

// declare adds an object unless it is there, and returns its name in the outline.
func (o outline) declare(object types.Object) string {
	path := strings.TrimPrefix(object.Pkg().Path(), module)
	name, key := object.Name()+inPackage+strings.ReplaceAll(path, "/", "_"), path+" "+object.Name()
	if isInternal(path) {
		// Others can use its exported parts, but not its name.
		name = "_" + name
	}
	if _, begun := o.declarations[key]; !begun {
		o.declarations[key] = ""
		o.declarations[key] = o.declaration(name, object)
	}
	return name
}

func (o outline) declaration(name string, object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		of, value := o.spell(object.Type()), object.Val().ExactString()
		if object.Val().Kind() == constant.Float {
			// Its exact form is a fraction, which Go would divide as integers.
			value = object.Val().String()
		}
		if strings.HasPrefix(of, "untyped ") {
			return "const " + name + " = " + value
		}
		return "const " + name + " " + of + " = " + value
	case *types.Var:
		return "var " + name + " " + o.spell(object.Type())
	case *types.Func:
		// A generic function must have a body.
		return "func " + name + o.signature(object) + " {}"
	}
	if alias, is := object.Type().(*types.Alias); is {
		return "type " + o.spell(alias) + " = " + o.spell(alias.Rhs())
	}
	named := object.Type().(*types.Named)
	text := "type " + o.spell(named) + " " + o.underlying(named)
	for method := range named.Methods() {
		if method.Exported() {
			text += "\nfunc (" + o.spell(method.Signature().Recv().Type()) + ") " + method.Name() + o.signature(method)
		}
	}
	return text
}

// signature mends the names, such as #rv1, that the compiler gives the results of a function which ranges over another.
func (o outline) signature(f *types.Func) string {
	return strings.ReplaceAll(strings.TrimPrefix(o.spell(f.Type()), "func"), "#rv", "rv")
}

// underlying leaves out what others can't depend on.
func (o outline) underlying(named *types.Named) string {
	structure, is := named.Underlying().(*types.Struct)
	if !is {
		return o.spell(named.Underlying())
	}
	var fields []string
	for field := range structure.Fields() {
		if field.Embedded() {
			fields = append(fields, o.spell(field.Type()))
		}
		// An embedded type of the module has another name here, so its field is declared beside it.
		if field.Exported() && (!field.Embedded() || strings.Contains(o.spell(field.Type()), inPackage)) {
			fields = append(fields, field.Name()+" "+o.spell(field.Type()))
		}
	}
	if !types.Comparable(structure) {
		fields = append(fields, "_ func()")
	}
	return "struct{" + strings.Join(fields, "; ") + "}"
}

var ownType = regexp.MustCompile(`(` + regexp.QuoteMeta(module) + `[\w/]+)\.(\w+)`)

// spell writes a type, and declares those of the module that it mentions.
func (o outline) spell(of types.Type) string {
	text := types.TypeString(of, func(p *types.Package) string {
		if o.packages[p.Path()] = p; strings.HasPrefix(p.Path(), module) {
			return p.Path()
		}
		return p.Name()
	})
	return ownType.ReplaceAllStringFunc(text, func(mention string) string {
		parts := ownType.FindStringSubmatch(mention)
		return o.declare(o.packages[parts[1]].Scope().Lookup(parts[2]))
	})
}
