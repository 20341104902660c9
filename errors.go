package statusfold

import (
	"errors"
	"strconv"
	"strings"

	"github.com/statusfold/statusfold/internal/compiler"
	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/value"
)

// Input past these limits is refused with [ErrLimit].
const (
	// MaxMembers is the most members of one call.
	MaxMembers = limits.Members
	// MaxStatusBytes is the largest status of one member.
	MaxStatusBytes = limits.StatusBytes
	// MaxObjectBytes is the largest object. An engine counts only the parts that the rule reads.
	MaxObjectBytes = limits.ObjectBytes
	// MaxRuleFileBytes is the largest rule file.
	MaxRuleFileBytes = limits.RuleFileBytes
)

// The causes to test for with [errors.Is].
var (
	// ErrNoRule says that no rule has the operation for the object's kind, and that the fallback is off.
	ErrNoRule = errors.New("no rule")
	// ErrInvalidInput says that an object or a member is malformed, such as by a field of the wrong type.
	ErrInvalidInput = compiler.ErrInvalidInput
	// ErrLimit says that the input is too large or too deep.
	ErrLimit = limits.ErrExceeded
	// ErrBudget says that a rule took too many steps or too much memory.
	ErrBudget = value.ErrBudget
)

// Error is the error of every call of an [Engine]. Each of its names is empty where it does not apply.
type Error struct {
	Rule, Field, Cluster string
	Err                  error
}

func (e *Error) Error() string {
	var parts []string
	if e.Rule != "" {
		parts = append(parts, "rule "+e.Rule)
	}
	if e.Cluster != "" {
		parts = append(parts, "cluster "+strconv.Quote(e.Cluster))
	}
	if e.Field != "" {
		parts = append(parts, e.Field)
	}
	return strings.Join(append(parts, e.Err.Error()), ": ")
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
