package compiler

import (
	"context"

	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/internal/value"
)

// EachField binds a fold, with all of its input or only the projection, and visits the expression of each status field.
func (p *Program) EachField(ctx context.Context, fold Fold, whole bool, visit func(path string, f *celenv.Frame, env *celenv.Env, expr *celenv.Expr)) *Error {
	a := *p.aggregation
	if whole {
		a.object = value.Project(p.types.object, &value.Reads{Whole: true})
		a.members = newMemberReader(p.types, &value.Reads{Whole: true})
	}
	return p.with(ctx, func(r *run) error {
		if err := a.bind(ctx, r, fold); err != nil {
			return err
		}
		for _, field := range a.owned {
			visit(field.path, r.Frame, p.env, field.expr)
		}
		return nil
	})
}
