package value

import (
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// CEL returns a scalar as cel-go holds it, or nil for a value that cel-go has no scalar for.
func (v Value) CEL() ref.Val {
	switch v.Kind() {
	case Null:
		return types.NullValue
	case Bool:
		return types.Bool(v.IsTrue())
	case Int:
		return types.Int(v.number)
	case Double:
		return types.Double(v.Double())
	case String:
		return types.String(v.Text())
	case Timestamp:
		return types.Timestamp{Time: v.Time()}
	default:
		return v.Foreign()
	}
}

// OfCEL is the inverse of [Value.CEL], and also takes errors.
func OfCEL(v ref.Val) Value {
	switch v := v.(type) {
	case types.Null:
		return Value{}
	case types.Bool:
		return OfBool(bool(v))
	case types.Int:
		return OfInt(int64(v))
	case types.Double:
		return OfDouble(float64(v))
	case types.String:
		return OfString(string(v))
	case types.Timestamp:
		return OfTime(v.Time)
	case *types.Err:
		return OfError(v.Unwrap())
	default:
		return OfForeign(v)
	}
}
