package compiler

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/value"
)

// ErrInvalidInput is wrapped by the error for an object or a member that is malformed.
var ErrInvalidInput = errors.New("invalid input")

// Error says where a call failed.
type Error struct {
	Rule, Field, Cluster string
	Err                  error
}

// run is the state of one call. It is pooled, along with the memory that its values took.
type run struct {
	*celenv.Frame
	decoder value.Decoder
	members []Member
	// opaque has the whole status of each member, for `rest: agreed`.
	opaque []value.Value
	// field and cluster say what the call is at, for an error to name.
	field, cluster string
}

// with calls do on a fresh run, and turns its failure, or the end of its budget, into an [Error].
func (p *Program) with(ctx context.Context, do func(r *run) error) (failure *Error) {
	r, reused := p.runs.Get().(*run)
	if !reused {
		r = &run{Frame: p.env.NewFrame()}
	}
	defer func() {
		if err := value.Stopped(recover()); err != nil {
			// The run is not pooled, since it may hold all the memory that the budget allows.
			failure = p.failure(r, err)
		}
	}()
	r.Reset()
	r.decoder.Forget()
	r.field, r.cluster = "", ""
	r.Grant(ctx, limits.Steps, limits.WorkBytes)
	err := do(r)
	if err == nil {
		r.field, err = "", ctx.Err()
	}
	if err != nil {
		failure = p.failure(r, err)
	}
	p.runs.Put(r)
	return failure
}

func (p *Program) failure(r *run, err error) *Error {
	failure := &Error{Rule: p.name, Field: r.field, Cluster: r.cluster, Err: err}
	if placed, ok := errors.AsType[*celenv.PlacedError](err); ok && placed.Cluster != "" {
		failure.Cluster = placed.Cluster
	}
	return failure
}

// locate moves the path that an error has, if any, into the field that the run is at.
func (r *run) locate(err error) error {
	inner, ok := errors.AsType[*value.FieldError](err)
	if !ok {
		return err
	}
	if r.field != "" && !strings.HasPrefix(inner.Path, "[") {
		r.field += "."
	}
	r.field += inner.Path
	return inner.Err
}

// invalid blames the input for an error in reading it.
func (r *run) invalid(err error) error {
	if err = r.locate(err); errors.Is(err, limits.ErrExceeded) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrInvalidInput, err)
}

// bindAlone sets `object` for an operation that has no members.
func (r *run) bindAlone(object map[string]any, projection *value.Projection) error {
	converted, err := r.Convert(object, projection)
	if err != nil {
		return r.invalid(err)
	}
	r.Bind(converted, value.Value{})
	return nil
}

// eval returns the value of an expression as the wanted type.
func (r *run) eval(field string, expr *celenv.Expr, want *value.Type, arguments ...value.Value) (value.Value, error) {
	r.field = field
	v := expr.Eval(r.Frame, arguments...)
	if v.Failed() {
		return v, v.Err()
	}
	v, err := r.Fit(v, want)
	if err != nil {
		return v, r.locate(err)
	}
	return v, nil
}

// holds evaluates a condition, which is true if there is none.
func (r *run) holds(field string, condition *celenv.Expr, arguments ...value.Value) (bool, error) {
	if condition == nil {
		return true, nil
	}
	v, err := r.eval(field, condition, &value.Type{Kind: value.Bool}, arguments...)
	return v.IsTrue(), err
}
