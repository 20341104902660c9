package celenv

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"

	"github.com/statusfold/statusfold/internal/value"
)

// operator plans the operators that rules use all the time, or returns nil. Their rare cases go to cel-go.
func (p *planner) operator(e ast.Expr, name string, args []ast.Expr) evaluator {
	switch name {
	case operators.LogicalAnd, operators.LogicalOr:
		return logic(name, p.plan(args[0]), p.plan(args[1]))
	case operators.Conditional:
		return conditional(p.plan(args[0]), p.plan(args[1]), p.plan(args[2]))
	case operators.LogicalNot:
		return unary(p.plan(args[0]), func(f *Frame, x value.Value) value.Value {
			if x.Kind() != value.Bool {
				return f.noOverload(name)
			}
			return value.OfBool(!x.IsTrue())
		})
	case operators.Equals, operators.NotEquals:
		want := name == operators.Equals
		return p.binary(args, func(f *Frame, x, y value.Value) value.Value { return value.OfBool(equal(f, x, y) == want) })
	case operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals:
		return p.binary(args, ordering(name, p.standard(e, name)))
	case operators.Add:
		return p.binary(args, addition(p.standard(e, name)))
	case operators.In:
		return p.binary(args, contains)
	case operators.Index, operators.OptIndex, operators.OptSelect:
		return p.index(e, args, name != operators.Index)
	case overloads.TypeConvertDyn:
		return p.plan(args[0])
	case overloads.Size:
		return apply([]evaluator{p.planBorrowed(args[0])}, size(p.standard(e, name)))
	case overloads.Matches:
		return p.matches(args)
	default:
		return nil
	}
}

type binaryOperator func(f *Frame, x, y value.Value) value.Value

func (p *planner) binary(args []ast.Expr, operate binaryOperator) evaluator {
	left, right := p.plan(args[0]), p.plan(args[1])
	return func(f *Frame) value.Value {
		x := left(f)
		if x.Failed() {
			return x
		}
		y := right(f)
		if y.Failed() {
			return y
		}
		return operate(f, x, y)
	}
}

func unary(operand evaluator, operate func(f *Frame, x value.Value) value.Value) evaluator {
	return func(f *Frame) value.Value {
		x := operand(f)
		if x.Failed() {
			return x
		}
		return operate(f, x)
	}
}

// logic follows CEL: an operand that decides the result wins over the other's error, in either order.
func logic(name string, left, right evaluator) evaluator {
	decisive := name == operators.LogicalOr
	return func(f *Frame) value.Value {
		x := left(f)
		if x.Kind() == value.Bool && x.IsTrue() == decisive {
			return x.AsPresent()
		}
		y := right(f)
		switch {
		case y.Kind() == value.Bool && (y.IsTrue() == decisive || x.Kind() == value.Bool):
			return y.AsPresent()
		case x.Kind() != value.Bool:
			return f.notBool(x, name)
		default:
			return f.notBool(y, name)
		}
	}
}

func (f *Frame) notBool(v value.Value, function string) value.Value {
	if v.Failed() {
		return v
	}
	return f.noOverload(function)
}

func conditional(condition, then, otherwise evaluator) evaluator {
	return func(f *Frame) value.Value {
		switch v := condition(f); {
		case v.Kind() != value.Bool:
			return f.notBool(v, operators.Conditional)
		case v.IsTrue():
			return then(f)
		default:
			return otherwise(f)
		}
	}
}

func equal(f *Frame, x, y value.Value) bool {
	if x.Kind() == value.Double && y.Kind() == value.Double {
		return x.Double() == y.Double() // NaN differs from itself.
	}
	return f.Equal(x, y)
}

func ordering(name string, standard strict) binaryOperator {
	less := name == operators.Less || name == operators.LessEquals
	same := name == operators.LessEquals || name == operators.GreaterEquals
	return func(f *Frame, x, y value.Value) value.Value {
		if kind := x.Kind(); kind != y.Kind() || kind != value.Int && kind != value.String && kind != value.Timestamp {
			return standard(f, []value.Value{x, y})
		}
		if order := f.Compare(x, y); order != 0 {
			return value.OfBool(order < 0 == less)
		}
		return value.OfBool(same)
	}
}

func addition(standard strict) binaryOperator {
	return func(f *Frame, x, y value.Value) value.Value {
		switch kind := x.Kind(); {
		case kind != y.Kind():
		case kind == value.String:
			return f.Join(x.Text(), y.Text())
		case kind == value.List:
			items := f.Values(len(x.Items()) + len(y.Items()))
			copy(items[copy(items, x.Items()):], y.Items())
			return value.OfList(items)
		case kind == value.Int:
			if sum := x.Int() + y.Int(); (sum > x.Int()) == (y.Int() > 0) {
				return value.OfInt(sum)
			}
		}
		return standard(f, []value.Value{x, y})
	}
}

func contains(f *Frame, item, container value.Value) value.Value {
	switch container.Kind() {
	case value.List, value.Null:
		return value.OfBool(slices.ContainsFunc(container.Items(), func(v value.Value) bool { return equal(f, item, v) }))
	case value.Map:
		f.Spend(len(item.Text()))
		return value.OfBool(item.Kind() == value.String && container.HasKey(item.Text()))
	default:
		return f.noOverload(operators.In)
	}
}

func size(standard strict) strict {
	return func(f *Frame, args []value.Value) value.Value {
		switch x := args[0]; x.Kind() {
		case value.List, value.Null:
			return value.OfInt(int64(len(x.Items())))
		case value.Map:
			return value.OfInt(int64(len(x.Pairs()) / 2))
		default:
			return standard(f, args)
		}
	}
}
