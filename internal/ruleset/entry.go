package ruleset

import (
	"sync"

	"github.com/statusfold/statusfold/internal/compiler"
	"github.com/statusfold/statusfold/rules"
)

// Origin says where a rule came from.
type Origin string

// The origins.
const (
	User     Origin = "user"
	BuiltIn  Origin = "built-in"
	Catalog  Origin = "catalog"
	Fallback Origin = "fallback"
)

// Operations is a set of the things that a rule can do.
type Operations uint8

// The operations. Reflection goes with Aggregate.
const (
	Aggregate Operations = 1 << iota
	Health
	Dependencies
	// Whatever is an operation that every rule has.
	Whatever
)

// Entry is one rule or mixin of a set.
type Entry struct {
	// Rule is as written, but for a match that `extend` has narrowed.
	Rule   rules.Rule
	Origin Origin
	// Merged is the rule with all that it inherits, and Program is that compiled. Each is made on first use.
	Merged  func() (rules.Rule, error)
	Program func() (*compiler.Program, error)

	operations func() Operations
}

func (s *Set) newEntry(rule rules.Rule, origin Origin, merge func() (rules.Rule, error)) *Entry {
	e := &Entry{Rule: rule, Origin: origin, Merged: sync.OnceValues(merge)}
	e.Program = sync.OnceValues(func() (*compiler.Program, error) {
		merged, err := e.Merged()
		if err != nil {
			return nil, err
		}
		base, err := s.base()
		if err != nil {
			return nil, err
		}
		return compiler.Compile(base, merged, rule)
	})
	e.operations = sync.OnceValue(func() Operations { return operationsOf(e.Merged()) })
	return e
}

// operationsOf gives a broken rule all operations, so that each reports the fault and none passes to a lower rule.
func operationsOf(rule rules.Rule, fault error) Operations {
	operations := Whatever
	if fault != nil || rule.Aggregate != nil {
		operations |= Aggregate
	}
	if fault != nil || rule.Health != nil {
		operations |= Health
	}
	if fault != nil || len(rule.Dependencies) > 0 {
		operations |= Dependencies
	}
	return operations
}
