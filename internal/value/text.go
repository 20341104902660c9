package value

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
)

// quantitySteps is the cost of parsing a quantity and computing with it.
const quantitySteps = 100

// Quantity returns the amount that v holds.
func (a *Arena) Quantity(v Value) resource.Quantity {
	a.Spend(quantitySteps)
	quantity, _ := resource.ParseQuantity(v.Text()) // OfQuantity takes only text that parses.
	return quantity
}

// ParseText reads s as a string, a timestamp or a quantity. An empty timestamp is absent.
func ParseText(s string, t *Type) (v Value, ok bool) {
	switch t.Kind {
	case String, Any:
		return OfString(s), true
	case Timestamp:
		if s == "" {
			return t.Zero(), true
		}
		instant, err := time.Parse(time.RFC3339, s)
		// The API server cannot write a year of another length back.
		const first, last = -62135596800, 253402300799
		v = OfTime(instant)
		return v, err == nil && v.number >= first && v.number <= last
	case Quantity:
		return OfQuantity(s), isQuantity(s)
	default:
		return v, false
	}
}

// isQuantity refuses long digits and exponents first, which apimachinery would expand in full.
func isQuantity(s string) bool {
	const longest, longestExponent = 64, len("e-99")
	if exponent := strings.IndexAny(s, "eE"); len(s) > longest || exponent >= 0 && len(s)-exponent > longestExponent {
		return false
	}
	_, err := resource.ParseQuantity(s)
	return err == nil
}
