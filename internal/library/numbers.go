package library

import (
	"math/big"

	"github.com/google/cel-go/common/types"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/statusfold/statusfold/internal/value"
)

func numberFunctions() []*Function {
	quantity, integers := QuantityType(), listOf(types.IntType)
	ordered := reducing(types.IntType, types.DoubleType, quantity, types.TimestampType, types.StringType)
	return []*Function{
		{Name: "sum", Method: true, Signatures: reducing(types.IntType, types.DoubleType, quantity), run: sum},
		{Name: "min", Method: true, Signatures: ordered, run: extreme(-1)},
		{Name: "max", Method: true, Signatures: ordered, run: extreme(+1)},
		{Name: "@weightedMean", run: weightedMean, Signatures: [][]*types.Type{
			{integers, integers, types.IntType},
			{listOf(quantity), integers, quantity},
		}},
		{Name: "quantity", Signatures: signature(types.StringType, quantity), run: parseQuantity},
	}
}

// sum is absent, and so reads as 0, when no item is present.
func sum(c *Context, args []value.Value, _ *value.Type) value.Value {
	var total int64
	found := false
	for _, item := range args[0].Items() {
		if !item.Present() {
			continue
		}
		if item.Kind() != value.Int {
			return sumOthers(c, args[0].Items())
		}
		next := total + item.Int()
		if (next > total) != (item.Int() > 0) {
			return value.Errorf("the sum overflows a 64-bit integer")
		}
		total, found = next, true
	}
	if !found {
		return value.Value{}
	}
	return value.OfInt(total)
}

func sumOthers(c *Context, items []value.Value) value.Value {
	var number float64
	var amount resource.Quantity
	var only value.Value
	numbers, amounts := false, 0
	for _, item := range items {
		switch kind := item.Kind(); {
		case !item.Present():
		case kind == value.Quantity && !numbers:
			amount.Add(c.Quantity(item))
			only, amounts = item, amounts+1
		case (kind == value.Int || kind == value.Double) && amounts == 0:
			number, numbers = number+item.Double(), true
		default:
			return value.Errorf("sum wants numbers or quantities, got %s", kind)
		}
	}
	switch amounts {
	case 0:
		return value.OfDouble(number)
	case 1:
		return only // It keeps its spelling.
	default:
		return value.OfQuantity(amount.String())
	}
}

func extreme(sign int) func(*Context, []value.Value, *value.Type) value.Value {
	return func(c *Context, args []value.Value, _ *value.Type) value.Value {
		items := args[0].Items()
		if best := extremeIndex(c, items, sign); best >= 0 {
			return items[best]
		}
		return value.Value{}
	}
}

// extremeIndex returns the index of the first greatest or least key, or -1. An absent number or string counts as
// its zero, since Kubernetes leaves zero counts out; other absent keys are skipped.
func extremeIndex(c *Context, keys []value.Value, sign int) int {
	best := -1
	for i, key := range keys {
		if kind := key.Kind(); !key.Present() && (kind == value.Null || kind == value.Timestamp || kind == value.Quantity) {
			continue
		}
		if best < 0 || sign*c.Compare(key, keys[best]) > 0 {
			best = i
		}
	}
	return best
}

// weightedMean rounds toward zero, quantities to a thousandth. Without any weight it is the plain mean.
func weightedMean(c *Context, args []value.Value, _ *value.Type) value.Value {
	const stepsPerItem = 30
	var weighted, plain, weights, count, term, weight big.Int
	var sample value.Value
	for i, item := range args[0].Items() {
		if !item.Present() {
			continue
		}
		c.Spend(stepsPerItem)
		if item.Kind() != value.Int && item.Kind() != value.Quantity || sample.Present() && item.Kind() != sample.Kind() {
			return value.Errorf("weightedMean wants integers or quantities, got %s", item.Kind())
		}
		if weight.SetInt64(args[1].Items()[i].Int()).Sign() < 0 {
			return value.Errorf("weightedMean got a negative weight")
		}
		sample = item
		setAmount(c, &term, item)
		plain.Add(&plain, &term)
		count.Add(&count, big.NewInt(1))
		weighted.Add(&weighted, term.Mul(&term, &weight))
		weights.Add(&weights, &weight)
	}
	switch {
	case !sample.Present():
		return value.Value{}
	case weights.Sign() == 0:
		term.Quo(&plain, &count)
	default:
		term.Quo(&weighted, &weights)
	}
	if sample.Kind() == value.Int {
		return value.OfInt(term.Int64())
	}
	mean := resource.MustParse(term.String() + "m")
	return value.OfQuantity(resource.NewDecimalQuantity(*mean.AsDec(), c.Quantity(sample).Format).String())
}

// setAmount sets z to an integer, or to the thousandths in a quantity, which may not fit 64 bits.
func setAmount(c *Context, z *big.Int, v value.Value) {
	if v.Kind() == value.Int {
		z.SetInt64(v.Int())
		return
	}
	quantity := c.Quantity(v)
	quantity.RoundUp(resource.Milli)
	decimal := quantity.AsDec()
	shift := int64(-resource.Milli) - int64(decimal.Scale())
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(max(shift, -shift)), nil)
	if shift < 0 {
		z.Quo(decimal.UnscaledBig(), power)
	} else {
		z.Mul(decimal.UnscaledBig(), power)
	}
}

func parseQuantity(c *Context, args []value.Value, result *value.Type) value.Value {
	quantity, err := c.Fit(args[0], result)
	if err != nil {
		return value.OfError(err)
	}
	return quantity
}
