package celenv

import (
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/value"
)

// planner turns a typed tree into closures. Names and fields are resolved to slots here, once.
type planner struct {
	*check
	locals []local
}

type local struct {
	name string
	slot int
}

func (p *planner) plan(e ast.Expr) evaluator {
	if v, ok := constant(e); ok {
		return always(v)
	}
	switch e.Kind() {
	case ast.IdentKind:
		return p.ident(e)
	case ast.SelectKind:
		return p.selection(e)
	case ast.CallKind:
		return p.call(e)
	case ast.ListKind:
		return p.list(e, false)
	case ast.MapKind:
		return p.mapLiteral(e)
	case ast.StructKind:
		return p.structLiteral(e)
	default:
		return p.comprehension(e, false)
	}
}

func (p *planner) planAll(exprs []ast.Expr) []evaluator {
	plans := make([]evaluator, len(exprs))
	for i, e := range exprs {
		plans[i] = p.plan(e)
	}
	return plans
}

// planBorrowed plans an argument that the callee will not keep, so that a list can live in scratch memory.
// No function of the library keeps a list that it is given, only its items.
func (p *planner) planBorrowed(e ast.Expr) evaluator {
	switch _, isConstant := constant(e); {
	case e.Kind() == ast.ComprehensionKind:
		return p.comprehension(e, true)
	case e.Kind() == ast.ListKind && !isConstant:
		return p.list(e, true)
	default:
		return p.plan(e)
	}
}

func always(v value.Value) evaluator { return func(*Frame) value.Value { return v } }

// constant returns the value of a literal, or of a list of them.
func constant(e ast.Expr) (value.Value, bool) {
	if e.Kind() == ast.LiteralKind {
		return value.OfCEL(e.AsLiteral()), true
	}
	if e.Kind() != ast.ListKind || len(e.AsList().OptionalIndices()) > 0 {
		return value.Value{}, false
	}
	var items []value.Value
	for _, element := range e.AsList().Elements() {
		item, ok := constant(element)
		if !ok {
			return item, false
		}
		items = append(items, item)
	}
	return value.OfList(items), true
}

// slotOf returns the slot of a name whose value is always ready.
func (p *planner) slotOf(e ast.Expr) (int, bool) {
	for _, l := range slices.Backward(p.locals) {
		if l.name == e.AsIdent() {
			return l.slot, e.Kind() == ast.IdentKind
		}
	}
	switch strings.TrimPrefix(e.AsIdent(), ".") {
	case Object:
		return objectSlot, true
	case Members:
		return membersSlot, true
	default:
		return 0, false
	}
}

func (p *planner) ident(e ast.Expr) evaluator {
	if slot, ok := p.slotOf(e); ok {
		return func(f *Frame) value.Value { return f.slots[slot] }
	}
	name := strings.TrimPrefix(e.AsIdent(), ".")
	if name == Now {
		return func(f *Frame) value.Value { return f.Now }
	}
	variable := p.variables[name]
	if variable == nil {
		// All that is left for the checker to have accepted is the name of a type.
		return always(value.OfForeign(p.ast.GetType(e.ID()).Parameters()[0]))
	}
	slot, body := variable.slot, variable.Expr
	return func(f *Frame) value.Value {
		if !f.computed[slot] {
			v := body.Eval(f)
			if v.Failed() {
				v = place(v, name)
			}
			f.slots[slot], f.computed[slot] = v, true
		}
		return f.slots[slot]
	}
}

func (p *planner) call(e ast.Expr) evaluator {
	name, args := e.AsCall().FunctionName(), Arguments(e.AsCall())
	if function := p.functions[name]; function != nil {
		return apply(p.planAll(args), func(f *Frame, args []value.Value) value.Value {
			for i, arg := range args {
				if arg.Kind() == value.Null { // What is absent and has no type yet reads as the parameter's zero.
					args[i] = function.Parameters[i].Type.Zero()
				}
			}
			return function.Expr.Eval(f, args...)
		})
	}
	if function := p.Library[name]; function != nil {
		return p.libraryCall(function, args, p.typeOf(e))
	}
	if eval := p.operator(e, name, args); eval != nil {
		return eval
	}
	if eval := p.optional(name, args); eval != nil {
		return eval
	}
	return apply(p.planAll(args), p.standard(e, name))
}

func (p *planner) libraryCall(function *library.Function, args []ast.Expr, result *value.Type) evaluator {
	if len(args) == 0 {
		return func(f *Frame) value.Value { return function.Call(&f.Context, nil, result) }
	}
	plans := make([]evaluator, len(args))
	for i, arg := range args {
		plans[i] = p.planBorrowed(arg)
	}
	// Nothing is recursive, so the arguments can have slots of their own, which is quicker than [apply].
	first := p.newSlots(len(plans))
	return func(f *Frame) value.Value {
		mark, args := f.Mark(), f.slots[first:first+len(plans)]
		v := evalInto(f, args, plans)
		if !v.Failed() {
			if v = function.Call(&f.Context, args, result); v.Failed() {
				f.Spend(failureSteps)
			}
		}
		f.Release(mark)
		return v
	}
}

// strict is a function that is called only if no argument fails.
type strict func(f *Frame, args []value.Value) value.Value

func apply(plans []evaluator, function strict) evaluator {
	return func(f *Frame) (result value.Value) {
		mark := f.Mark()
		args := f.Scratch(len(plans))
		if result = evalInto(f, args, plans); !result.Failed() {
			result = function(f, args)
		}
		f.Release(mark)
		return result
	}
}

// evalInto fills out, and stops at the first failure, which it returns.
func evalInto(f *Frame, out []value.Value, plans []evaluator) value.Value {
	for i, eval := range plans {
		v := eval(f)
		if v.Failed() {
			return v
		}
		out[i] = v
	}
	return value.Value{}
}
