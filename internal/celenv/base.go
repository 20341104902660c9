// Package celenv type-checks CEL expressions with cel-go, and turns them into Go closures over [value.Value].
package celenv

import (
	"fmt"
	"slices"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/checker"
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/decls"
	"github.com/google/cel-go/common/stdlib"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/parser"

	"github.com/statusfold/statusfold/internal/library"
)

// Base is the language that all rules share. It is immutable.
type Base struct {
	// Standard has CEL's own functions, and Library this project's.
	Standard map[string]*decls.FunctionDecl
	Library  map[string]*library.Function

	parser  *parser.Parser
	checker *checker.Env
	macros  []string
}

// NewBase returns CEL with optionals, cel.bind and the library.
func NewBase() (*Base, error) {
	// Versions are pinned, so that a newer cel-go cannot change what stored rules mean.
	env, err := cel.NewEnv(cel.OptionalTypes(cel.OptionalTypesVersion(1)), ext.Bindings(ext.BindingsVersion(0)))
	if err != nil {
		return nil, err
	}
	b := &Base{Standard: env.Functions(), Library: map[string]*library.Function{}}
	macros := append(env.Macros(), library.Macros()...)
	for _, macro := range macros {
		b.macros = append(b.macros, macro.Function())
	}
	if b.parser, err = parser.NewParser(parser.Macros(macros...),
		parser.EnableOptionalSyntax(true), parser.EnableIdentEscapeSyntax(true)); err != nil {
		return nil, err
	}
	if b.checker, err = checker.NewEnv(containers.DefaultContainer, nil); err != nil {
		return nil, err
	}
	for _, function := range b.Standard {
		if err := b.checker.AddFunctions(function); err != nil {
			return nil, err
		}
	}
	for _, function := range library.Functions() {
		b.Library[function.Name] = function
		if !makesCondition(function) {
			if err := declare(b.checker, function.Name, function.Method, function.Signatures); err != nil {
				return nil, err
			}
		}
	}
	return b, b.checker.AddIdents(stdlib.Types()...)
}

// Names returns the names of the functions and macros that a rule can call, sorted.
func (b *Base) Names() []string {
	names := slices.Clone(b.macros)
	for name := range b.Standard {
		names = append(names, name)
	}
	for name := range b.Library {
		names = append(names, name)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name[0] < 'a' || name[0] > 'z' })
	slices.Sort(names)
	return slices.Compact(names)
}

// makesCondition tells the functions whose result type differs from rule to rule.
func makesCondition(function *library.Function) bool {
	signature := function.Signatures[0]
	return signature[len(signature)-1].TypeName() == library.ConditionTypeName
}

func declare(env *checker.Env, name string, method bool, signatures [][]*types.Type) error {
	overload := decls.Overload
	if method {
		overload = decls.MemberOverload
	}
	var overloads []decls.FunctionOpt
	for i, signature := range signatures {
		last := len(signature) - 1
		overloads = append(overloads, overload(fmt.Sprintf("%s#%d", name, i), signature[:last], signature[last]))
	}
	function, err := decls.NewFunction(name, overloads...)
	if err != nil {
		return err
	}
	return env.AddFunctions(function)
}
