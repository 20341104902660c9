package celenv

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/cel-go/checker"
	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/decls"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/suggest"
	"github.com/statusfold/statusfold/internal/value"
)

// check takes one expression from text to a typed tree.
type check struct {
	*Env
	source Source
	ast    *ast.AST
	failed bool
}

func (c *check) run(want *value.Type, parameters []Parameter) bool {
	text := common.NewTextSource(c.source.Text)
	parsed, errs := c.parser.Parse(text)
	if c.report(text, errs); c.failed {
		return false
	}
	c.ast = parsed
	stringifyKeys(parsed)

	scope, err := checker.NewEnv(containers.DefaultContainer, c.Types, checker.ValidatedDeclarations(c.checker))
	var locals []string
	for _, parameter := range parameters {
		if locals = append(locals, parameter.Name); err == nil {
			err = scope.AddIdents(decls.NewVariable(parameter.Name, celType(parameter.Type)))
		}
	}
	if err != nil {
		c.source.Fail(0, err.Error())
		return false
	}
	if c.requireDefinitions(parsed.Expr(), locals); c.failed {
		return false
	}
	c.ast, errs = checker.Check(parsed, text, scope)
	if c.report(text, errs); c.failed {
		return false
	}
	ast.PostOrderVisit(c.ast.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		if call := e.AsCall(); call.FunctionName() == library.With {
			c.fitChanges(call.Args()[0], call.Args()[1])
		}
	}))
	if want != nil {
		c.fit(c.ast.Expr(), want)
	}
	return !c.failed
}

// stringifyKeys wraps computed map keys in string(). JSON has no other keys, and a key of any type would let
// `{x: x}`, repeated, double the size of a type until the checker hangs.
func stringifyKeys(parsed *ast.AST) {
	factory, id := ast.NewExprFactory(), ast.MaxID(parsed)
	ast.PostOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		for _, entry := range e.AsMap().Entries() {
			key := entry.AsMapEntry().Key()
			if _, ok := literalText(key); !ok {
				id++
				inner := factory.NewUnspecifiedExpr(id)
				inner.SetKindCase(key)
				if place, found := parsed.SourceInfo().GetOffsetRange(key.ID()); found {
					parsed.SourceInfo().SetOffsetRange(id, place)
				}
				key.SetKindCase(factory.NewCall(key.ID(), overloads.TypeConvertString, inner))
			}
		}
	}))
}

func literalText(e ast.Expr) (string, bool) {
	if e.Kind() != ast.LiteralKind {
		return "", false
	}
	text, ok := e.AsLiteral().Value().(string)
	return text, ok
}

// requireDefinitions compiles the variables and functions that e uses, since the checker needs their types.
func (c *check) requireDefinitions(e ast.Expr, locals []string) {
	var used *Definition
	var children []ast.Expr
	switch e.Kind() {
	case ast.IdentKind:
		if !slices.Contains(locals, e.AsIdent()) {
			used = c.variables[strings.TrimPrefix(e.AsIdent(), ".")]
		}
	case ast.CallKind:
		if children = Arguments(e.AsCall()); !e.AsCall().IsMemberFunction() {
			used = c.functions[strings.TrimPrefix(e.AsCall().FunctionName(), ".")]
		}
	case ast.ComprehensionKind:
		loop := e.AsComprehension()
		children = []ast.Expr{loop.IterRange(), loop.AccuInit()}
		c.requireDefinitions(loop.LoopStep(), append(locals, loop.AccuVar(), loop.IterVar()))
		c.requireDefinitions(loop.Result(), append(locals, loop.AccuVar()))
	default:
		children = parts(e)
	}
	if used != nil && !c.Require(used) {
		c.failed = true
	}
	for _, child := range children {
		c.requireDefinitions(child, locals)
	}
}

// parts returns the expressions inside a selection or a literal.
func parts(e ast.Expr) []ast.Expr {
	if e.Kind() == ast.SelectKind {
		return []ast.Expr{e.AsSelect().Operand()}
	}
	found := slices.Clone(e.AsList().Elements())
	for _, entry := range e.AsMap().Entries() {
		found = append(found, entry.AsMapEntry().Key(), entry.AsMapEntry().Value())
	}
	for _, field := range e.AsStruct().Fields() {
		found = append(found, field.AsStructField().Value())
	}
	return found
}

func (c *check) fail(e ast.Expr, format string, args ...any) {
	c.failed = true
	place, _ := c.ast.SourceInfo().GetOffsetRange(e.ID())
	c.source.Fail(int(place.Start), fmt.Sprintf(format, args...))
}

func (c *check) report(text common.Source, errs *common.Errors) {
	for _, err := range errs.GetErrors() {
		c.failed = true
		offset, _ := text.LocationOffset(err.Location)
		message := strings.Replace(err.Message, " (in container '')", "", 1)
		_, name, _ := strings.Cut(strings.TrimSuffix(message, "'"), "'")
		switch {
		case strings.HasPrefix(message, "undefined field"):
			if owner := c.ownerOfField(err.ExprID); owner != nil {
				message = noField(owner, name)
			}
			// cel-go points at the dot.
			if rest := string([]rune(c.source.Text)[max(0, offset):]); strings.HasPrefix(rest, "."+name) {
				offset++
			}
		case strings.HasPrefix(message, "undeclared reference"):
			message += suggest.Hint(name, slices.Concat([]string{Object, Members, Now}, c.Names(),
				slices.Collect(maps.Keys(c.variables)), slices.Collect(maps.Keys(c.functions))))
		}
		c.source.Fail(int(max(0, offset)), strings.Replace(message, "'@", "'", 1))
	}
}

func noField(owner *value.Type, name string) string {
	return fmt.Sprintf("%s has no field '%s'%s", owner, name, suggest.Hint(name, owner.FieldNames()))
}

// ownerOfField returns the struct type that a selection, or a field of a literal, was looked up in.
func (c *check) ownerOfField(id int64) (owner *value.Type) {
	ast.PostOrderVisit(c.ast.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		switch {
		case e.ID() == id && e.Kind() == ast.SelectKind:
			owner = c.typeOf(e.AsSelect().Operand())
		case e.ID() == id && e.AsCall().FunctionName() == operators.OptSelect:
			owner = c.typeOf(e.AsCall().Args()[0])
		case slices.ContainsFunc(e.AsStruct().Fields(), func(field ast.EntryExpr) bool { return field.ID() == id }):
			owner = c.typeOf(e)
		}
	}))
	if owner != nil && owner.Kind == value.Optional {
		return owner.Element
	}
	return owner
}

func (c *check) typeOf(e ast.Expr) *value.Type { return c.Types.ValueType(c.ast.GetType(e.ID())) }
