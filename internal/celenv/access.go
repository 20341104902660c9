package celenv

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"

	"github.com/statusfold/statusfold/internal/value"
)

// step is one field of a chain such as m.status.replicas.
type step struct {
	// owner is the operand's type, if the checker knows it to be a struct.
	owner *value.Type
	slot  int
	name  string
	zero  value.Value
}

func (s *step) take(f *Frame, v value.Value) value.Value {
	if owner := v.Type(); owner == s.owner && owner != nil {
		return v.At(s.slot)
	}
	return f.lookUp(v, value.OfString(s.name), s.zero, false)
}

func (p *planner) selection(e ast.Expr) evaluator {
	root, steps := e, []step(nil)
	for root.Kind() == ast.SelectKind && (root == e || !root.AsSelect().IsTestOnly()) {
		s := step{name: root.AsSelect().FieldName(), zero: p.typeOf(root).Zero()}
		root = root.AsSelect().Operand()
		if owner := p.typeOf(root); owner.Kind == value.Struct {
			s.owner, s.slot = owner, owner.Field(s.name).Slot
		}
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	eval := p.chain(root, steps)
	if !e.AsSelect().IsTestOnly() {
		return eval
	}
	return func(f *Frame) value.Value {
		v := eval(f)
		if v.Failed() {
			return v
		}
		return value.OfBool(v.Opened().Present())
	}
}

func (p *planner) chain(root ast.Expr, steps []step) evaluator {
	if slot, ok := p.slotOf(root); ok {
		return func(f *Frame) value.Value { return follow(f, f.slots[slot], steps) }
	}
	operand := p.plan(root)
	return func(f *Frame) value.Value { return follow(f, operand(f), steps) }
}

func follow(f *Frame, v value.Value, steps []step) value.Value {
	for i := range steps {
		v = steps[i].take(f, v)
	}
	return v
}

func (p *planner) index(e ast.Expr, args []ast.Expr, optional bool) evaluator {
	container, key, zero := p.plan(args[0]), p.plan(args[1]), p.typeOf(e).Zero()
	return func(f *Frame) value.Value {
		v := container(f)
		if v.Failed() {
			return v
		}
		return f.lookUp(v, key(f), zero, optional)
	}
}

// lookUp returns a field, an entry or an item. What is missing reads as zero, or as none if the access or the
// container is optional; only a position outside a list is an error.
func (f *Frame) lookUp(container, key, zero value.Value, optional bool) value.Value {
	if container.Kind() == value.Optional {
		container, optional = container.Opened(), true
	}
	var found value.Value
	switch items := container.Items(); {
	case container.Failed():
		return container
	case key.Failed():
		return key
	case key.Kind() == value.String:
		const searchSteps = 8
		f.Spend(searchSteps * (1 + len(key.Text())/32))
		found = container.Get(key.Text())
	case container.Kind() == value.Null:
	case key.Kind() != value.Int || container.Kind() != value.List:
		return f.noOverload(operators.Index)
	case key.Int() >= 0 && key.Int() < int64(len(items)):
		found = items[key.Int()]
	case !optional:
		return f.errorf("index out of bounds: %d", key.Int())
	}
	switch {
	case optional && found.Present():
		return f.Some(found)
	case optional:
		return value.OfOptional(nil)
	case found.Kind() == value.Null:
		return zero
	default:
		return found
	}
}
