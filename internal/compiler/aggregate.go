package compiler

import (
	"context"
	"errors"
	"time"

	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/value"
	"github.com/statusfold/statusfold/rules"
)

// Fold is the input of an aggregation.
type Fold struct {
	Object map[string]any
	// Member returns each of Count members, in any order.
	Count  int
	Member func(i int) Member
	Now    time.Time
	// Unstamped lets a member be current whatever its resourceTemplateGeneration.
	Unstamped bool
}

type aggregation struct {
	when *celenv.Expr
	// root is the status, and owned the fields under it that have expressions, in the rule's order.
	root  *output
	owned []*output
	// opaque is set for `rest: agreed`, and reads all of a status.
	opaque *value.Projection

	object    *value.Projection
	members   *memberReader
	reflected reflection
}

func (c *compilation) aggregation() *aggregation {
	written := c.rule.Aggregate
	if written == nil {
		if len(c.rule.Keep) > 0 {
			c.failAt(c.rule.Keep[0].Position(0), "reflect goes with aggregate; add `extend: true` to change the reflection of an embedded rule")
		}
		return nil
	}
	a := &aggregation{when: c.compile(written.When, value.Scalar(value.Bool))}
	a.root, a.owned = c.outputs(written.Status)
	exprs := []*celenv.Expr{a.when}
	for _, field := range a.owned {
		exprs = append(exprs, field.expr)
	}
	trace := c.env.Trace(exprs...)
	trace.Object.Field("metadata").Field("generation").Whole = true
	if a.root.child(conditionsField) != nil {
		trace.Object.Field("status").Field(conditionsField).Whole = true
	}
	a.object = value.Project(c.types.object, &trace.Object)

	reads := statusReads(trace)
	a.members = newMemberReader(c.types, reads)
	if written.Rest == rules.RestAgreed {
		a.opaque = value.Project(value.Scalar(value.Any), &value.Reads{Whole: true})
	}
	a.reflected = c.reflection(reads, a.opaque != nil)
	return a
}

// statusReads returns what is read of each member's status.
func statusReads(trace *celenv.Trace) *value.Reads {
	if trace.Members.Whole {
		return &value.Reads{Whole: true}
	}
	return trace.Members.Field("status")
}

// Aggregate returns the object's new status, or nil if it stays as it is.
func (p *Program) Aggregate(ctx context.Context, fold Fold) (status map[string]any, failure *Error) {
	failure = p.with(ctx, func(r *run) error {
		if err := p.aggregation.bind(ctx, r, fold); err != nil {
			return err
		}
		var err error
		status, _, err = p.aggregation.fold(r, fold.Object)
		return err
	})
	return status, failure
}

// bind reads the input, and leaves the whole work budget to the rule.
func (a *aggregation) bind(ctx context.Context, r *run, fold Fold) error {
	inputBytes, err := r.enlist(fold)
	if err != nil {
		return err
	}
	r.Grant(ctx, limits.Steps+4*inputBytes, limits.InputBytes+limits.InputGrowth*inputBytes)
	object, err := r.Convert(fold.Object, a.object)
	if err != nil {
		return r.invalid(err)
	}
	r.Generation = object.Get("metadata").Get("generation").Int()
	r.Now = value.OfTime(time.Unix(fold.Now.Unix(), 0))
	members, err := a.members.read(r, fold.Unstamped)
	if err != nil {
		return err
	}
	r.Bind(object, members)
	if r.opaque = nil; a.opaque != nil {
		r.opaque = r.Values(len(r.members))
		for i := range r.members {
			if r.opaque[i], err = r.decode(&r.members[i], a.opaque); err != nil {
				return err
			}
		}
	}
	r.Grant(ctx, limits.Steps, limits.WorkBytes)
	return nil
}

// fold returns the new status, or nil if nothing changes.
func (a *aggregation) fold(r *run, object map[string]any) (status map[string]any, skipped bool, err error) {
	prior, ok := object["status"].(map[string]any)
	if !ok && object["status"] != nil {
		r.field = "status"
		return nil, false, r.invalid(errors.New("want an object"))
	}
	if applies, err := r.holds("aggregate.when", a.when); !applies || err != nil {
		return nil, true, err
	}
	status, err = a.root.build(r, prior, r.opaque, a.opaque != nil)
	if err != nil || sameEntries(status, prior, 0) {
		return nil, false, err
	}
	return status, false, nil
}
