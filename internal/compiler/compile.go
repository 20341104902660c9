// Package compiler turns a rule into an immutable program, and runs that on objects.
package compiler

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/internal/value"
	"github.com/statusfold/statusfold/rules"
)

// Program is a compiled rule. It is safe for concurrent use. Call only the operations that its rule has.
type Program struct {
	name  string
	env   *celenv.Env
	types *typeSystem

	aggregation  *aggregation
	judgement    *judgement
	dependencies *dependencies

	runs sync.Pool
}

// Compile checks a rule that has all it inherits merged in. Of its variables and functions, those that are not
// its own are checked only if used, since a mixin may offer some that do not fit every kind.
func Compile(base *celenv.Base, rule, own rules.Rule) (*Program, error) {
	c := compilation{faults: &faults{}, rule: rule}
	if c.types = newTypeSystem(rule, c.faults); len(c.errs) > 0 {
		return nil, errors.Join(c.errs...)
	}
	var err error
	if c.env, err = base.NewEnv(c.types.named, c.types.object, c.types.member); err != nil {
		return nil, err
	}
	c.define(own)
	p := &Program{
		name: rule.Name, env: c.env, types: c.types,
		aggregation: c.aggregation(), judgement: c.judgement(), dependencies: c.dependencies(),
	}
	if len(c.errs) > 0 {
		return nil, errors.Join(c.errs...)
	}
	return p, nil
}

// faults gathers what is wrong with a rule, so that its author sees all at once.
type faults struct{ errs []error }

func (f *faults) failAt(position rules.Position, format string, args ...any) {
	const mostFaults = 50
	if len(f.errs) < mostFaults {
		f.errs = append(f.errs, &rules.Error{Position: position, Message: fmt.Sprintf(format, args...)})
	}
}

type compilation struct {
	*faults
	rule  rules.Rule
	types *typeSystem
	env   *celenv.Env
}

func (c *compilation) source(text rules.Text) celenv.Source {
	return celenv.Source{Text: text.Value, Fail: func(offset int, message string) {
		c.failAt(text.Position(offset), "%s", message)
	}}
}

// compile returns nil for a text that is not given, and for one that has faults.
func (c *compilation) compile(text rules.Text, want *value.Type, parameters ...celenv.Parameter) *celenv.Expr {
	if text.Value == "" {
		return nil
	}
	return c.env.Compile(c.source(text), want, parameters...)
}

// compileAlone is compile for the operations that see one object.
func (c *compilation) compileAlone(text rules.Text, want *value.Type, parameters ...celenv.Parameter) *celenv.Expr {
	expr := c.compile(text, want, parameters...)
	if c.env.Trace(expr).Folds {
		c.failAt(text.Position(0), "only aggregate has `members` and `now`; this uses one, perhaps through a variable")
	}
	return expr
}

func (c *compilation) define(own rules.Rule) {
	var required []*celenv.Definition
	add := func(binding rules.Binding, isOwn bool, d *celenv.Definition) {
		d.Name, d.Body = c.source(binding.Name), c.source(binding.Expression)
		if c.env.Define(d); isOwn {
			required = append(required, d)
		}
	}
	for _, variable := range c.rule.Variables {
		add(variable, slices.Contains(own.Variables, variable), &celenv.Definition{})
	}
	for _, function := range c.rule.Functions {
		isOwn := slices.ContainsFunc(own.Functions, func(f rules.Function) bool { return f.Binding == function.Binding })
		d := &celenv.Definition{Function: true}
		for _, parameter := range function.Parameters {
			d.Parameters = append(d.Parameters, celenv.Parameter{Name: parameter.Name, Type: c.types.resolve(parameter.Type, "")})
		}
		add(function.Binding, isOwn, d)
	}
	for _, d := range required {
		c.env.Require(d)
	}
}
