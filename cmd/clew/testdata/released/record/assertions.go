package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// file gathers the assertions about one package.
type file struct {
	body    strings.Builder
	imports map[string]bool
}

// assertionsFor returns the imports and declarations of a Go file that uses every exported name of pkg.
func assertionsFor(pkg *types.Package) string {
	f := &file{imports: map[string]bool{}}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			f.object(object)
		}
	}
	imports := ""
	for _, path := range slices.Sorted(maps.Keys(f.imports)) {
		imports += fmt.Sprintf("%q\n", path)
	}
	return "import (\n" + imports + ")\n" + f.body.String()
}

// object gives each name a function of its own, in which to declare any type parameters.
func (f *file) object(object types.Object) {
	name := f.qualifier(object.Pkg()) + "." + object.Name()
	parameters, arguments := f.typeParameters(object)
	f.line("\nfunc _%s() { // %s", parameters, name)
	name += arguments
	switch object := object.(type) {
	case *types.Const:
		f.constant(name, object)
	case *types.Var:
		f.line("var _ *%s = &%s", f.spell(object.Type()), name)
	case *types.Func:
		f.line("var _ %s = %s", f.funcType(nil, object.Signature()), name)
	case *types.TypeName:
		f.typeName(name, object)
	}
	f.line("}")
}

func (f *file) constant(name string, c *types.Const) {
	f.line("const _ %s = %s", f.constantType(c), name)
	f.line("_ = equal{false: {}, %s == %s: {}}", name, c.Val().ExactString())
}

func (f *file) constantType(c *types.Const) string {
	basic, isBasic := c.Type().(*types.Basic)
	switch {
	case !isBasic || basic.Info()&types.IsUntyped == 0:
		return f.spell(c.Type())
	case c.Val().Kind() == constant.String:
		return "untypedString"
	case c.Val().Kind() == constant.Bool:
		return "untypedBool"
	}
	return "untypedNumber"
}

func (f *file) typeName(name string, object *types.TypeName) {
	if object.IsAlias() {
		f.line("var _ *%s = new(%s)", f.spell(types.Unalias(object.Type())), name)
		return
	}
	switch underlying := object.Type().Underlying().(type) {
	case *types.Interface:
		f.interfaceType(name, object, underlying)
		return
	case *types.Struct:
		f.structType(name, underlying)
	default:
		f.line("_ = (*%s)(new(%s))", f.spell(underlying), name)
	}
	if types.Comparable(object.Type()) {
		f.line("var _ map[%s]bool // comparable", name)
	}
	f.methods(name, object.Type())
}

// structType names each field in a literal, since a field that has moved into an embedded struct cannot be set there.
func (f *file) structType(name string, s *types.Struct) {
	f.line("_ = %s{}", name)
	for field := range s.Fields() {
		if field.Exported() {
			f.line("var _ *%s = &(&%s{%s: *new(%[1]s)}).%[3]s", f.spell(field.Type()), name, field.Name())
		}
	}
}

// interfaceType holds an interface to exactly its methods. One with an unexported method cannot be written out,
// so it is held to its exported methods and to the types that implement it.
func (f *file) interfaceType(name string, object *types.TypeName, methods *types.Interface) {
	sealed := false
	var exported []string
	for method := range methods.Methods() {
		if !method.Exported() {
			sealed = true
			continue
		}
		exported = append(exported, method.Name()+strings.TrimPrefix(f.funcType(nil, method.Signature()), "func"))
	}
	f.line("type methods interface {\n%s\n}", strings.Join(exported, "\n"))
	f.line("var _ methods = %s(nil)", name)
	if !sealed {
		f.line("var _ %s = methods(nil)", name)
		return
	}
	scope := object.Pkg().Scope()
	for _, other := range scope.Names() {
		candidate, isType := scope.Lookup(other).(*types.TypeName)
		if isType && candidate.Exported() && candidate != object {
			f.implementation(name, methods, candidate)
		}
	}
}

func (f *file) implementation(interfaceName string, methods *types.Interface, candidate *types.TypeName) {
	// A generic type needs arguments, and int meets every constraint in this module.
	var arguments []types.Type
	for range typeParametersOf(candidate).Len() {
		arguments = append(arguments, types.Typ[types.Int])
	}
	t := candidate.Type()
	if len(arguments) > 0 {
		t, _ = types.Instantiate(nil, t, arguments, false)
	}
	switch {
	case types.Implements(t, methods):
		f.line("var _ %s = *new(%s)", interfaceName, f.spell(t))
	case types.Implements(types.NewPointer(t), methods):
		f.line("var _ %s = new(%s)", interfaceName, f.spell(t))
	}
}

// methods includes those promoted from embedded fields.
func (f *file) methods(name string, t types.Type) {
	ofValue := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		method := selection.Obj().(*types.Func)
		if !method.Exported() {
			continue
		}
		receiver := "*" + name
		if ofValue.Lookup(method.Pkg(), method.Name()) != nil {
			receiver = name
		}
		f.line("var _ %s = (%s).%s", f.funcType([]string{receiver}, method.Signature()), receiver, method.Name())
	}
}

// funcType spells a function's type without the names of its parameters, and with the leading ones before them.
func (f *file) funcType(leading []string, signature *types.Signature) string {
	parameters := slices.Concat(leading, f.spellAll(signature.Params()))
	if signature.Variadic() {
		last := len(parameters) - 1
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	results := f.spellAll(signature.Results())
	return fmt.Sprintf("func(%s) (%s)", strings.Join(parameters, ", "), strings.Join(results, ", "))
}

// typeParameters returns "[K comparable, V any]" and "[K, V]", or nothing if the object is not generic.
func (f *file) typeParameters(object types.Object) (parameters, arguments string) {
	var declared, names []string
	for parameter := range typeParametersOf(object).TypeParams() {
		declared = append(declared, parameter.Obj().Name()+" "+f.spell(parameter.Constraint()))
		names = append(names, parameter.Obj().Name())
	}
	if len(names) == 0 {
		return "", ""
	}
	return "[" + strings.Join(declared, ", ") + "]", "[" + strings.Join(names, ", ") + "]"
}

func typeParametersOf(object types.Object) *types.TypeParamList {
	_, isVariable := object.(*types.Var)
	generic, ok := object.Type().(interface{ TypeParams() *types.TypeParamList })
	if !ok || isVariable {
		return nil
	}
	return generic.TypeParams()
}

func (f *file) spellAll(variables *types.Tuple) []string {
	var spelt []string
	for variable := range variables.Variables() {
		spelt = append(spelt, f.spell(variable.Type()))
	}
	return spelt
}

func (f *file) spell(t types.Type) string { return types.TypeString(t, f.qualifier) }

// qualifier names a package, and has the file import it.
func (f *file) qualifier(pkg *types.Package) string {
	f.imports[pkg.Path()] = true
	return pkg.Name()
}

func (f *file) line(format string, args ...any) { fmt.Fprintf(&f.body, format+"\n", args...) }
