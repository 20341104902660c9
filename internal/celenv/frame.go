package celenv

import (
	"errors"
	"strings"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/value"
)

const (
	objectSlot = iota
	membersSlot
	fixedSlots
)

// Frame is the state of one evaluation of a rule. It can be used again after [Frame.Reset].
type Frame struct {
	library.Context
	slots []value.Value
	// computed tells the variables whose slots hold their values.
	computed []bool

	columns []column
	// cells has the values of each column, and row is the member that a loop is at.
	cells [][]value.Value
	row   int
}

type evaluator func(f *Frame) value.Value

// NewFrame returns a frame for the expressions compiled so far.
func (env *Env) NewFrame() *Frame {
	return &Frame{
		slots: make([]value.Value, env.slots), computed: make([]bool, env.slots),
		columns: env.columns, cells: make([][]value.Value, len(env.columns)),
	}
}

// Reset forgets the last evaluation.
func (f *Frame) Reset() {
	f.Arena.Reset()
	clear(f.computed)
}

// Bind sets `object` and `members`.
func (f *Frame) Bind(object, members value.Value) {
	f.slots[objectSlot], f.slots[membersSlot] = object, members
}

// Bound returns `object` and `members`.
func (f *Frame) Bound() (object, members value.Value) {
	return f.slots[objectSlot], f.slots[membersSlot]
}

// Eval evaluates the expression, with one argument for each of its parameters.
func (e *Expr) Eval(f *Frame, arguments ...value.Value) value.Value {
	f.Spend(e.steps)
	for i, argument := range arguments {
		f.slots[e.firstSlot+i] = argument
	}
	return e.eval(f)
}

// PlacedError says in which variable, or at which member, an evaluation failed.
type PlacedError struct {
	Variable, Cluster string
	Err               error
}

func (e *PlacedError) Unwrap() error { return e.Err }

func (e *PlacedError) Error() string {
	if e.Variable == "" {
		return e.Err.Error()
	}
	return "variable " + e.Variable + ": " + e.Err.Error()
}

// place names the variable that a failure arose in, unless it came from another variable.
func place(failure value.Value, variable string) value.Value {
	placed := &PlacedError{Err: failure.Err()}
	if errors.As(failure.Err(), &placed) && placed.Variable != "" {
		return failure
	}
	return value.OfError(&PlacedError{Variable: variable, Cluster: placed.Cluster, Err: placed.Err})
}

// blame names the member that a loop was at, unless the failure has a place already.
func blame(f *Frame, failure, item value.Value) value.Value {
	f.Spend(failureSteps)
	var placed *PlacedError
	if !library.IsMember(item) || errors.As(failure.Err(), &placed) {
		return failure
	}
	return value.OfError(&PlacedError{Cluster: strings.Clone(item.At(library.MemberName).Text()), Err: failure.Err()})
}

// failureSteps is the cost of making an error, which `|| true` can have a rule do without end.
const failureSteps = 100

func (f *Frame) errorf(format string, args ...any) value.Value {
	f.Spend(failureSteps)
	return value.Errorf(format, args...)
}

func (f *Frame) noOverload(function string) value.Value {
	return f.errorf("no such overload: %s", function)
}
