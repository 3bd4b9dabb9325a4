package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestTheExportedGoNamesAreThosePromised(t *testing.T) {
	packages := map[string]declarations{}
	eachSource(t, func(dir string, file *ast.File) {
		if file.Name.Name == "main" || slices.Contains(strings.Split(dir, "/"), "internal") {
			return
		}
		if packages[dir] == nil {
			packages[dir] = declarations{}
		}
		packages[dir].read(file)
	})
	offered := map[string]bool{}
	for dir, declared := range packages {
		for _, line := range declared.reachable() {
			offered[dir+" "+line] = true
		}
	}
	wantPromised(t, "testdata/api.txt", slices.Collect(maps.Keys(offered)))
}

// declarations holds what each top-level name of a package offers. A type's fields and methods are under its name.
type declarations map[string][]offer

// An offer is one line of the list, with the types that it mentions.
type offer struct {
	line     string
	mentions ast.Expr
}

func (d declarations) add(owner, words string, of ast.Expr) {
	if of != nil {
		dropParameterNames(of)
		words += " " + types.ExprString(of)
	}
	d[owner] = append(d[owner], offer{line: words, mentions: of})
}

func (d declarations) read(file *ast.File) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			d.readFunc(decl)
		case *ast.GenDecl:
			d.readSpecs(decl)
		}
	}
}

func (d declarations) readFunc(f *ast.FuncDecl) {
	switch name := f.Name.Name; {
	case !f.Name.IsExported():
	case f.Recv == nil:
		d.add(name, name+typeParameters(f.Type.TypeParams), f.Type)
	default:
		receiver := f.Recv.List[0].Type
		d.add(nameOf(receiver), nameOf(receiver)+"."+name+" method of "+types.ExprString(receiver), f.Type)
	}
}

func (d declarations) readSpecs(decl *ast.GenDecl) {
	var of ast.Expr
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			d.readType(spec)
		case *ast.ValueSpec:
			// A constant without a value has the type of the one before it.
			if decl.Tok == token.VAR || spec.Values != nil {
				of = spec.Type
			}
			for _, name := range spec.Names {
				if name.IsExported() {
					d.add(name.Name, name.Name+" "+decl.Tok.String(), of)
				}
			}
		}
	}
}

// readType gives a struct a line for each field, since adding one breaks nobody.
// An interface has one line, since adding a method does.
func (d declarations) readType(spec *ast.TypeSpec) {
	name := spec.Name.Name
	words := name + typeParameters(spec.TypeParams) + " type"
	if spec.Assign.IsValid() {
		words += " ="
	}
	structure, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		d.add(name, words, spec.Type)
		return
	}
	d.add(name, words+" struct", nil)
	for _, field := range structure.Fields.List {
		if field.Names == nil {
			d.add(name, name+" embeds", field.Type)
		}
		for _, id := range field.Names {
			if id.IsExported() {
				d.add(name, name+"."+id.Name+" field", field.Type)
			}
		}
	}
}

// reachable lists the exported names, and any unexported type that they lead to, whose exported parts others can use too.
func (d declarations) reachable() (lines []string) {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(d)), func(name string) bool { return !ast.IsExported(name) })
	for i := 0; i < len(names); i++ {
		for _, o := range d[names[i]] {
			lines = append(lines, o.line)
			if o.mentions == nil {
				continue
			}
			for node := range ast.Preorder(o.mentions) {
				if id, is := node.(*ast.Ident); is && !slices.Contains(names, id.Name) {
					names = append(names, id.Name)
				}
			}
		}
	}
	return lines
}

// nameOf is a type's name without its star or its type arguments.
func nameOf(of ast.Expr) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(of), "*"), "[")
	return name
}

func typeParameters(list *ast.FieldList) string {
	if list == nil {
		return ""
	}
	var all []string
	for _, field := range list.List {
		for _, name := range field.Names {
			all = append(all, name.Name+" "+types.ExprString(field.Type))
		}
	}
	return "[" + strings.Join(all, ", ") + "]"
}

// dropParameterNames leaves only what callers depend on.
func dropParameterNames(of ast.Expr) {
	for node := range ast.Preorder(of) {
		if f, is := node.(*ast.FuncType); is {
			f.Params, f.Results = unnamed(f.Params), unnamed(f.Results)
		}
	}
}

func unnamed(list *ast.FieldList) *ast.FieldList {
	bare := &ast.FieldList{}
	if list != nil {
		for _, field := range list.List {
			bare.List = append(bare.List, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(len(field.Names), 1))...)
		}
	}
	return bare
}
