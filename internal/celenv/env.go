package celenv

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/google/cel-go/checker"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/decls"
	"github.com/google/cel-go/common/types"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/value"
)

// The names that every expression knows.
const (
	Object  = "object"
	Members = "members"
	Now     = "now"
)

// Source is text from a rule, with the way to report a fault at a character of it.
type Source struct {
	Text string
	Fail func(offset int, message string)
}

// Parameter is a typed name that one expression knows.
type Parameter struct {
	Name string
	Type *value.Type
}

// Definition is a rule's variable or function.
type Definition struct {
	Name, Body Source
	Function   bool
	Parameters []Parameter
	// Expr is set once the body has compiled.
	Expr *Expr

	started, finished bool
	slot              int
}

// Expr is a checked expression.
type Expr struct {
	Text       string
	AST        *ast.AST
	Parameters []Parameter

	eval evaluator
	// firstSlot is where the parameters go.
	firstSlot int
	steps     int
}

// Env compiles the expressions of one rule. It is not safe for concurrent use; the expressions are.
type Env struct {
	*Base
	Types Types

	checker              *checker.Env
	variables, functions map[string]*Definition
	slots                int
	columns              []column
}

// NewEnv returns an environment in which `object` and the items of `members` have the given types.
func (b *Base) NewEnv(named Types, object, member *value.Type) (*Env, error) {
	scope, err := checker.NewEnv(containers.DefaultContainer, named, checker.ValidatedDeclarations(b.checker))
	if err != nil {
		return nil, err
	}
	for _, function := range b.Library {
		if !makesCondition(function) {
			continue
		}
		var signatures [][]*types.Type
		for _, signature := range function.Signatures {
			signatures = append(signatures, append(slices.Clone(signature[:len(signature)-1]), celType(named(library.ConditionTypeName))))
		}
		if err := declare(scope, function.Name, function.Method, signatures); err != nil {
			return nil, err
		}
	}
	env := &Env{
		Base: b, Types: named, checker: scope, slots: fixedSlots,
		variables: map[string]*Definition{}, functions: map[string]*Definition{},
	}
	return env, scope.AddIdents(
		decls.NewVariable(Object, celType(object)),
		decls.NewVariable(Members, celType(value.ListOf(member))),
		decls.NewVariable(Now, types.TimestampType),
	)
}

// Variable returns the rule's variable of that name, or nil.
func (env *Env) Variable(name string) *Definition { return env.variables[name] }

// Function returns the rule's function of that name, or nil.
func (env *Env) Function(name string) *Definition { return env.functions[name] }

var identifier = regexp.MustCompile(`^[a-z][A-Za-z0-9_]*$`)

// Define adds a variable or a function. It is compiled when something uses it, or by [Env.Require].
func (env *Env) Define(d *Definition) {
	name, defined := d.Name.Text, env.variables
	taken := slices.Contains([]string{
		Object, Members, Now, "true", "false", "null", "in", "optional", "cel",
		"bool", "bytes", "double", "int", "list", "map", "null_type", "string", "type", "uint",
	}, name)
	if d.Function {
		defined, taken = env.functions, taken || slices.Contains(env.Names(), name)
	}
	switch {
	case !identifier.MatchString(name):
		d.Name.Fail(0, fmt.Sprintf("'%s' is no name: start with a small letter, then use letters, digits and _", name))
	case taken || defined[name] != nil:
		d.Name.Fail(0, fmt.Sprintf("the name '%s' is taken", name))
	default:
		defined[name] = d
		return
	}
	d.started, d.finished = true, true
}

// Require compiles a definition, and reports whether it can be used.
func (env *Env) Require(d *Definition) bool {
	if d.started {
		if !d.finished {
			d.Name.Fail(0, fmt.Sprintf("'%s' depends on itself", d.Name.Text))
		}
		return d.Expr != nil
	}
	d.started = true
	expr := env.Compile(d.Body, nil, d.Parameters...)
	d.finished = true
	if expr == nil {
		return false
	}
	result := expr.AST.GetType(expr.AST.Expr().ID())
	var err error
	if d.Function {
		var signature []*types.Type
		for _, parameter := range d.Parameters {
			signature = append(signature, celType(parameter.Type))
		}
		err = declare(env.checker, d.Name.Text, false, [][]*types.Type{append(signature, result)})
	} else {
		d.slot = env.newSlots(1)
		err = env.checker.AddIdents(decls.NewVariable(d.Name.Text, result))
	}
	if err != nil {
		d.Name.Fail(0, err.Error())
		return false
	}
	d.Expr = expr
	return true
}

// Compile checks and plans an expression whose result must fit want, if that is given. It returns nil after
// reporting the faults, its own or those of a definition that it uses.
func (env *Env) Compile(source Source, want *value.Type, parameters ...Parameter) *Expr {
	c := check{Env: env, source: source}
	if !c.run(want, parameters) {
		return nil
	}
	expr := &Expr{
		Text: source.Text, AST: c.ast, Parameters: parameters,
		firstSlot: env.newSlots(len(parameters)), steps: countNodes(c.ast.Expr()),
	}
	p := planner{check: &c}
	for i, parameter := range parameters {
		p.locals = append(p.locals, local{parameter.Name, expr.firstSlot + i})
	}
	if expr.eval = p.plan(c.ast.Expr()); c.failed {
		return nil
	}
	return expr
}

// newSlots gives every variable, parameter and loop a place of its own in the frame. Nothing is recursive, so no
// place is ever needed twice at once.
func (env *Env) newSlots(n int) int {
	env.slots += n
	return env.slots - n
}

func countNodes(e ast.Expr) int {
	count := 0
	ast.PostOrderVisit(e, ast.NewExprVisitor(func(ast.Expr) { count++ }))
	return count
}

// Arguments returns a call's receiver, if it has one, and its arguments.
func Arguments(call ast.CallExpr) []ast.Expr {
	if call.IsMemberFunction() {
		return append([]ast.Expr{call.Target()}, call.Args()...)
	}
	return call.Args()
}
