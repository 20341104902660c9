package celenv

import (
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"

	"github.com/statusfold/statusfold/internal/value"
)

// loop is what all comprehensions share: the items to visit, and the price of each visit.
type loop struct {
	source evaluator
	slot   int
	steps  int
	// member is the name of the item in a loop over `members`.
	member string
}

// enter pays for the whole loop up front. A map gives its keys, and an absent value nothing.
func (l *loop) enter(f *Frame) (items []value.Value, failure value.Value) {
	switch v := l.source(f); v.Kind() {
	case value.List, value.Null:
		items = v.Items()
	case value.Map:
		items = f.Keys(v)
	case value.Error:
		return nil, v
	default:
		return nil, f.errorf("got '%s', expected iterable type", v.Kind())
	}
	f.Spend(len(items) * l.steps)
	return items, value.Value{}
}

// comprehension recognises the shapes that CEL's macros expand to, and runs them as plain Go loops.
func (p *planner) comprehension(e ast.Expr, scratch bool) evaluator {
	c := e.AsComprehension()
	defer func(outer int) { p.locals = p.locals[:outer] }(len(p.locals))
	if c.IterVar() == "#unused" {
		return p.binding(c)
	}
	l := &loop{source: p.plan(c.IterRange()), slot: p.newSlots(1), steps: countNodes(c.LoopStep())}
	if slot, ready := p.slotOf(c.IterRange()); ready && slot == membersSlot {
		l.member = c.IterVar()
	}
	step := c.LoopStep().AsCall()
	if c.Result().Kind() != ast.IdentKind {
		return p.countingOne(l, c.IterVar(), step.Args()[0])
	}
	p.locals = append(p.locals, local{c.IterVar(), l.slot})
	appended := func(add ast.CallExpr) ast.Expr { return add.Args()[1].AsList().Elements()[0] }
	switch step.FunctionName() {
	case operators.LogicalAnd, operators.LogicalOr:
		return l.quantifying(step.FunctionName(), p.planTest(l, step.Args()[1]))
	case operators.Add:
		if column, found := p.column(l, appended(step)); found {
			return l.mappingTo(column)
		}
		return l.mapping(p.plan(appended(step)), scratch)
	default:
		return l.filtering(p.planTest(l, step.Args()[0]), p.plan(appended(step.Args()[1].AsCall())), scratch)
	}
}

// binding is cel.bind: a loop over nothing, whose accumulator is the name.
func (p *planner) binding(c ast.ComprehensionExpr) evaluator {
	if slot, ready := p.slotOf(c.AccuInit()); ready {
		p.locals = append(p.locals, local{c.AccuVar(), slot}) // A second name needs no second slot.
		return p.plan(c.Result())
	}
	initial, slot := p.plan(c.AccuInit()), p.newSlots(1)
	p.locals = append(p.locals, local{c.AccuVar(), slot})
	body := p.plan(c.Result())
	return func(f *Frame) value.Value {
		f.slots[slot] = initial(f)
		return body(f)
	}
}

// countingOne is exists_one.
func (p *planner) countingOne(l *loop, item string, test ast.Expr) evaluator {
	p.locals = append(p.locals, local{item, l.slot})
	return apply([]evaluator{l.filtering(p.plan(test), always(value.Value{}), true)},
		func(_ *Frame, args []value.Value) value.Value { return value.OfBool(len(args[0].Items()) == 1) })
}

// quantifying is all and exists. As with && and ||, a deciding item wins over another's error.
func (l *loop) quantifying(operator string, test evaluator) evaluator {
	decisive := operator == operators.LogicalOr
	return func(f *Frame) value.Value {
		items, failure := l.enter(f)
		for i, item := range items {
			f.slots[l.slot], f.row = item, i
			if v := test(f); v.Kind() == value.Bool {
				if v.IsTrue() == decisive {
					return value.OfBool(decisive)
				}
			} else if !failure.Failed() {
				failure = blame(f, f.notBool(v, operator), item)
			}
		}
		if failure.Failed() {
			return failure
		}
		return value.OfBool(!decisive)
	}
}

func (l *loop) mapping(transform evaluator, scratch bool) evaluator {
	return func(f *Frame) value.Value {
		items, failure := l.enter(f)
		if failure.Failed() {
			return failure
		}
		out := f.allocate(len(items), scratch)
		for i, item := range items {
			f.slots[l.slot] = item
			v := transform(f)
			if v.Failed() {
				return blame(f, v, item)
			}
			out[i] = v
		}
		return value.OfList(out)
	}
}

// filtering goes on after an error, because in CEL's expansion a later test's error replaces an earlier one.
func (l *loop) filtering(test, transform evaluator, scratch bool) evaluator {
	return func(f *Frame) value.Value {
		items, failure := l.enter(f)
		mark := f.Mark()
		out := f.Scratch(len(items))[:0]
		for i, item := range items {
			f.slots[l.slot], f.row = item, i
			if v := test(f); v.Kind() != value.Bool {
				failure = blame(f, f.notBool(v, operators.Conditional), item)
			} else if v.IsTrue() && !failure.Failed() {
				if out = append(out, transform(f)); out[len(out)-1].Failed() {
					failure = blame(f, out[len(out)-1], item)
				}
			}
		}
		if !scratch {
			out = f.Copy(out)
			f.Release(mark)
		}
		if failure.Failed() {
			return failure
		}
		return value.OfList(out)
	}
}
