// Package library holds the CEL functions and macros that rules use. All of them are general: none knows a kind.
package library

import (
	"slices"

	"github.com/google/cel-go/common/types"

	"github.com/statusfold/statusfold/internal/value"
)

// Context is what a function knows of the evaluation that calls it.
type Context struct {
	value.Arena
	Now value.Value
	// Generation is the hub object's, and CaughtUp says that every member is current with it.
	Generation int64
	CaughtUp   bool

	conditionType, conditionStatus value.Getter
}

// Use says what a function does with an argument, from which follows what must be decoded.
type Use uint8

const (
	// Reads is the default: the function may look at all of the argument.
	Reads Use = iota
	// Passes hands the argument, or its items, on to the result unread.
	Passes
	// Peeks looks at no field, but for those of a member other than its status.
	Peeks
)

// Function is one function, with all its overloads.
type Function struct {
	// Name starts with @ if only macros call the function.
	Name string
	// Method makes the first argument the receiver.
	Method bool
	// Signatures list the types of the arguments and then of the result.
	Signatures [][]*types.Type
	Uses       []Use

	// run returns the zero Value for "absent", and must keep neither args nor a list among them.
	run func(c *Context, args []value.Value, result *value.Type) value.Value
	// kinds has the kind of each argument on which all signatures agree, else Any.
	kinds []value.Kind
}

// Call runs the function on arguments that are no errors. The result type comes from the type check.
func (f *Function) Call(c *Context, args []value.Value, result *value.Type) value.Value {
	for i, arg := range args {
		// Only a value of type any can be of the wrong kind.
		if want := f.kinds[i]; arg.Kind() != want && want != value.Any && arg.Kind() != value.Null {
			return value.Errorf("%s wants a %s, got %s", f.Name, want, arg.Kind())
		}
		c.Spend(len(arg.Items()))
	}
	if v := f.run(c, args, result); v.Kind() != value.Null {
		return v
	}
	return result.Zero()
}

// Use returns what the function does with an argument.
func (f *Function) Use(argument int) Use {
	if argument < len(f.Uses) {
		return f.Uses[argument]
	}
	return Reads
}

// Functions returns the library.
func Functions() []*Function {
	functions := slices.Concat(
		valueFunctions(), numberFunctions(), listFunctions(), mapFunctions(), stringFunctions(),
		rangeFunctions(), memberFunctions(), conditionFunctions(), dependencyFunctions(),
	)
	for _, f := range functions {
		for i, parameter := range f.Signatures[0][:len(f.Signatures[0])-1] {
			kind := KindOf(parameter)
			if kind == value.Struct || slices.ContainsFunc(f.Signatures, func(s []*types.Type) bool { return KindOf(s[i]) != kind }) {
				kind = value.Any
			}
			f.kinds = append(f.kinds, kind)
		}
	}
	return functions
}

// QuantityType is the CEL type of a resource quantity.
func QuantityType() *types.Type { return types.NewOpaqueType("quantity") }

// KindOf returns the kind of the values of a CEL type.
func KindOf(t *types.Type) value.Kind {
	switch t.Kind() {
	case types.BoolKind:
		return value.Bool
	case types.IntKind:
		return value.Int
	case types.DoubleKind:
		return value.Double
	case types.StringKind:
		return value.String
	case types.TimestampKind:
		return value.Timestamp
	case types.ListKind:
		return value.List
	case types.MapKind:
		return value.Map
	case types.StructKind:
		return value.Struct
	case types.OpaqueKind:
		if t.TypeName() == QuantityType().TypeName() {
			return value.Quantity
		}
		return value.Optional
	case types.UintKind, types.BytesKind, types.DurationKind, types.TypeKind:
		return value.Foreign
	default:
		return value.Any
	}
}

func signature(parts ...*types.Type) [][]*types.Type { return [][]*types.Type{parts} }

func listOf(t *types.Type) *types.Type { return types.NewListType(t) }
func mapOf(t *types.Type) *types.Type  { return types.NewMapType(types.StringType, t) }
func typeT() *types.Type               { return types.NewTypeParamType("T") }
func typeK() *types.Type               { return types.NewTypeParamType("K") }

// reducing gives one signature list<T> -> T for each type.
func reducing(itemTypes ...*types.Type) [][]*types.Type {
	var signatures [][]*types.Type
	for _, t := range itemTypes {
		signatures = append(signatures, []*types.Type{listOf(t), t})
	}
	return signatures
}
