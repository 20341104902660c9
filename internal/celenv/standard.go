package celenv

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"

	"github.com/statusfold/statusfold/internal/value"
)

// standard returns cel-go's own implementation of a function, for scalars.
func (p *planner) standard(e ast.Expr, name string) strict {
	bindings, _ := p.Standard[name].Bindings() // NewBase has built these declarations without an error.
	i := slices.IndexFunc(bindings, func(binding *functions.Overload) bool { return binding.Operator == name })
	if i < 0 {
		p.fail(e, "rules cannot call '%s'", name)
		return nil
	}
	binding, steps := bindings[i], 30
	if strings.HasPrefix(name, "get") && len(e.AsCall().Args()) > 0 {
		steps = 20_000 // getHours(zone) and its kin load the zone each time.
	}
	return func(f *Frame, args []value.Value) value.Value {
		f.Spend(steps)
		operands := make([]ref.Val, len(args))
		for i, arg := range args {
			if operands[i] = arg.CEL(); operands[i] == nil {
				return f.onComposite(name, arg)
			}
			f.Spend(byteLength(operands[i]))
		}
		result := invoke(binding, operands)
		if result == nil {
			return f.noOverload(name)
		}
		f.Reserve(byteLength(result))
		if types.IsError(result) {
			f.Spend(failureSteps)
		}
		return value.OfCEL(result)
	}
}

func byteLength(v ref.Val) int {
	switch v := v.(type) {
	case types.String:
		return len(v)
	case types.Bytes:
		return len(v)
	default:
		return 0
	}
}

func invoke(binding *functions.Overload, operands []ref.Val) ref.Val {
	switch {
	case binding.OperandTrait != 0 && !operands[0].Type().HasTrait(binding.OperandTrait):
		return nil
	case len(operands) == 1 && binding.Unary != nil:
		return binding.Unary(operands[0])
	case len(operands) == 2 && binding.Binary != nil:
		return binding.Binary(operands[0], operands[1])
	case binding.Function != nil:
		return binding.Function(operands...)
	default:
		return nil
	}
}

// onComposite answers for what cel-go cannot hold. Only type() applies to that.
func (f *Frame) onComposite(name string, arg value.Value) value.Value {
	if name != overloads.TypeConvertType {
		return f.noOverload(name)
	}
	return value.OfForeign(TypeOf(arg))
}

// TypeOf returns the CEL type of a value that is not one of cel-go's scalars.
func TypeOf(v value.Value) *types.Type {
	switch v.Kind() {
	case value.List:
		return types.ListType
	case value.Map:
		return types.MapType
	case value.Optional:
		return types.OptionalType
	case value.Struct:
		return celType(v.Type())
	default:
		return celType(value.Scalar(v.Kind()))
	}
}

// matches takes only a literal pattern, so that it is compiled and priced once.
func (p *planner) matches(args []ast.Expr) evaluator {
	pattern, ok := literalText(args[1])
	if !ok {
		p.fail(args[1], "matches needs a literal pattern")
		return always(value.Value{})
	}
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		p.fail(args[1], "%v", err)
		return always(value.Value{})
	}
	// Neither step can fail where regexp.Compile, which takes both, did not.
	tree, _ := syntax.Parse(pattern, syntax.Perl)
	program, _ := syntax.Compile(tree.Simplify())
	stepsPerByte := 2 * len(program.Inst)
	return unary(p.plan(args[0]), func(f *Frame, x value.Value) value.Value {
		if x.Kind() != value.String {
			return f.noOverload(overloads.Matches)
		}
		f.Spend(stepsPerByte * (1 + len(x.Text())))
		return value.OfBool(compiled.MatchString(x.Text()))
	})
}
