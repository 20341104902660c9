package library

import (
	"github.com/google/cel-go/common/types"

	"github.com/statusfold/statusfold/internal/value"
)

func mapFunctions() []*Function {
	t, texts := typeT(), listOf(types.StringType)
	return []*Function{
		{Name: "keys", Method: true, Signatures: signature(mapOf(t), texts), Uses: []Use{Peeks}, run: keys},
		{Name: "@toMap", Signatures: signature(texts, listOf(t), mapOf(t)), run: toMap},
	}
}

func keys(c *Context, args []value.Value, _ *value.Type) value.Value {
	return value.OfList(c.Keys(args[0]))
}

func toMap(c *Context, args []value.Value, _ *value.Type) value.Value {
	keys, items := args[0].Items(), args[1].Items()
	pairs := c.Values(2 * len(keys))[:0]
	for i, key := range keys {
		if key.Kind() != value.String {
			return value.Errorf("toMap wants strings as keys, got %s", key.Kind())
		}
		if items[i].Present() {
			pairs = append(pairs, key.AsPresent(), items[i])
		}
	}
	return c.Map(pairs)
}
