package celenv

import (
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/value"
)

// Types returns the struct type of a name, or nil. It is cel-go's view of a rule's types.
type Types func(name string) *value.Type

// FindStructType implements [types.Provider].
func (named Types) FindStructType(name string) (*types.Type, bool) {
	if t := named(name); t != nil && t.Kind == value.Struct {
		return types.NewTypeTypeWithParam(celType(t)), true
	}
	return nil, false
}

// FindStructFieldNames implements [types.Provider].
func (named Types) FindStructFieldNames(name string) ([]string, bool) {
	if t := named(name); t != nil {
		return t.FieldNames(), true
	}
	return nil, false
}

// FindStructFieldType implements [types.Provider].
func (named Types) FindStructFieldType(name, field string) (*types.FieldType, bool) {
	if t := named(name); t != nil && t.Field(field) != nil {
		return &types.FieldType{Type: celType(t.Field(field).Type)}, true
	}
	return nil, false
}

// FindIdent implements [types.Provider]. Rules have no constants.
func (Types) FindIdent(string) (ref.Val, bool) { return nil, false }

// EnumValue implements [types.Provider]. Rules have no enums.
func (Types) EnumValue(name string) ref.Val { return types.NewErr("no enum %s", name) }

// NewValue implements [types.Provider]. Structs are built in an arena instead.
func (Types) NewValue(name string, _ map[string]ref.Val) ref.Val {
	return types.NewErr("cannot build a %s here", name)
}

func celType(t *value.Type) *types.Type {
	switch t.Kind {
	case value.Bool:
		return types.BoolType
	case value.Int:
		return types.IntType
	case value.Double:
		return types.DoubleType
	case value.String:
		return types.StringType
	case value.Timestamp:
		return types.TimestampType
	case value.Quantity:
		return library.QuantityType()
	case value.List:
		return types.NewListType(celType(t.Element))
	case value.Map:
		return types.NewMapType(types.StringType, celType(t.Element))
	case value.Struct:
		return types.NewObjectType(t.Name)
	default:
		return types.DynType
	}
}

// ValueType returns the type of the values of a CEL type.
func (named Types) ValueType(t *types.Type) *value.Type {
	switch kind := library.KindOf(t); kind {
	case value.Struct:
		if found := named(t.TypeName()); found != nil {
			return found
		}
		return value.Scalar(value.Any)
	case value.List, value.Map, value.Optional:
		return &value.Type{Kind: kind, Element: named.ValueType(t.Parameters()[len(t.Parameters())-1])}
	default:
		return value.Scalar(kind)
	}
}
