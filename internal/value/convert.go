package value

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/statusfold/statusfold/internal/limits"
)

// Convert returns what p keeps of an unstructured object, or of a part of one.
func (a *Arena) Convert(input any, p *Projection) (Value, error) {
	c := converter{arena: a}
	return c.convert(input, p, 0)
}

type converter struct {
	arena *Arena
	// size is a lower bound of the JSON of what has been read. Measuring the rest would cost more than a fold.
	size int
}

func (c *converter) convert(input any, p *Projection, depth int) (Value, error) {
	if s, ok := input.(string); ok {
		c.size += len(s)
	}
	if c.size++; c.size > limits.ObjectBytes {
		return Value{}, limits.Bytes("the object", c.size, limits.ObjectBytes)
	}
	if depth > limits.Depth {
		return Value{}, errTooDeep()
	}
	switch input := input.(type) {
	case map[string]any:
		if p.typ.Kind == Struct {
			return c.record(input, p, depth)
		}
		return c.entries(input, p, depth)
	case []any:
		return c.list(input, p, depth)
	default:
		return convertScalar(input, p.typ)
	}
}

func convertScalar(input any, t *Type) (Value, error) {
	switch input := input.(type) {
	case nil:
		return t.Zero(), nil
	case string:
		if v, ok := ParseText(input, t); ok {
			return v, nil
		}
		return Value{}, mismatch(t, String)
	case bool:
		if t.Kind != Bool && t.Kind != Any {
			return Value{}, mismatch(t, Bool)
		}
		return OfBool(input), nil
	case int64:
		return convertInt(input, t)
	case int:
		return convertInt(int64(input), t)
	case int32:
		return convertInt(int64(input), t)
	case float64:
		// encoding/json gives integers as floats, which are exact up to here.
		if input == math.Trunc(input) && math.Abs(input) < 1<<53 {
			return convertInt(int64(input), t)
		}
		return parseNumber(strconv.FormatFloat(input, 'e', -1, 64), t)
	case json.Number:
		return parseNumber(string(input), t)
	default:
		return Value{}, fmt.Errorf("a Go %T is not unstructured JSON", input)
	}
}

func convertInt(n int64, t *Type) (Value, error) {
	if t.Kind == Int || t.Kind == Any {
		return OfInt(n), checkWidth(n, t)
	}
	return parseNumber(strconv.FormatInt(n, 10), t)
}

func (c *converter) record(input map[string]any, p *Projection, depth int) (Value, error) {
	record := c.arena.Copy(p.blank)
	for i := range p.fields {
		field := &p.fields[i]
		if item := input[field.name]; item != nil {
			var err error
			if record[field.slot], err = c.convert(item, field.Projection, depth+1); err != nil {
				return Value{}, Within(field.name, err)
			}
		}
	}
	return OfRecord(record), nil
}

func (c *converter) entries(input map[string]any, p *Projection, depth int) (Value, error) {
	if p.typ.Kind != Map && p.typ.Kind != Any {
		return Value{}, mismatch(p.typ, Map)
	}
	var few [8]string
	keys := slices.AppendSeq(few[:0], maps.Keys(input))
	slices.Sort(keys)
	pairs := c.arena.Values(2 * len(keys))[:0]
	for _, key := range keys {
		c.size += len(key)
		item, err := c.convert(input[key], p.element, depth+1)
		if err != nil {
			return Value{}, Within(key, err)
		}
		pairs = append(pairs, OfString(key), item)
	}
	return ofSortedMap(pairs), nil
}

func (c *converter) list(input []any, p *Projection, depth int) (Value, error) {
	if p.typ.Kind != List && p.typ.Kind != Any {
		return Value{}, mismatch(p.typ, List)
	}
	items := c.arena.Values(len(input))
	for i, item := range input {
		var err error
		if items[i], err = c.convert(item, p.element, depth+1); err != nil {
			return Value{}, atIndex(i, err)
		}
	}
	return OfList(items), nil
}
