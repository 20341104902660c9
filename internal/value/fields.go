package value

import (
	"slices"
	"sort"
	"strings"
)

// Get returns a struct's field or a map's entry. For any other name or kind it returns an absent null.
func (v Value) Get(name string) Value {
	if t := v.Type(); t != nil {
		if field := t.Field(name); field != nil {
			return v.At(field.Slot)
		}
		return Value{}
	}
	pairs := v.Pairs()
	if i, found := search(pairs, name); found {
		return pairs[i+1]
	}
	return Value{}
}

// Getter is [Value.Get] for one name that is asked of many values. It remembers where the last type had the field.
type Getter struct {
	last *Type
	slot int
}

// Get must always be given the same name.
func (g *Getter) Get(v Value, name string) Value {
	t := v.Type()
	if t == nil {
		return v.Get(name)
	}
	if t != g.last {
		g.last, g.slot = t, 0
		if field := t.Field(name); field != nil {
			g.slot = field.Slot
		}
	}
	if g.slot == 0 {
		return Value{}
	}
	return v.At(g.slot)
}

// HasKey reports whether a map has an entry, be it null.
func (v Value) HasKey(key string) bool {
	_, found := search(v.Pairs(), key)
	return found
}

// Keys returns a map's keys, in order.
func (a *Arena) Keys(v Value) []Value {
	pairs := v.Pairs()
	keys := a.Values(len(pairs) / 2)
	for i := range keys {
		keys[i] = pairs[2*i]
	}
	return keys
}

func search(pairs []Value, key string) (index int, found bool) {
	i, found := sort.Find(len(pairs)/2, func(i int) int { return strings.Compare(key, pairs[2*i].Text()) })
	return 2 * i, found
}

// With returns a copy of a struct or a map in which name has the given value, which must fit it. A struct that
// has no such field is returned as it is.
func (a *Arena) With(v Value, name string, field Value) Value {
	if t := v.Type(); t != nil {
		f := t.Field(name)
		if f == nil {
			return v
		}
		record := a.Copy(v.slots())
		if record[f.Slot] = field; !field.Present() {
			record[f.Slot] = f.Type.Zero()
		}
		return OfRecord(record)
	}
	pairs := v.Pairs()
	start, found := search(pairs, name)
	end := start
	if found {
		end += 2
	}
	changed := a.Values(len(pairs) + 2)[:start]
	copy(changed, pairs)
	if field.Present() {
		changed = append(changed, OfString(name), field)
	}
	return ofSortedMap(append(changed, pairs[end:]...))
}

// Map returns a map from alternating string keys and values, which it reorders. Of equal keys the last wins.
func (a *Arena) Map(pairs []Value) Value {
	sorted := true
	for i := 2; i < len(pairs) && sorted; i += 2 {
		a.SpendText(pairs[i].Text())
		sorted = pairs[i-2].Text() < pairs[i].Text()
	}
	if sorted {
		return ofSortedMap(pairs)
	}
	order := make([]int, len(pairs)/2)
	for i := range order {
		order[i] = 2 * i
	}
	slices.SortFunc(order, func(i, j int) int {
		if c := a.Compare(pairs[i], pairs[j]); c != 0 {
			return c
		}
		return j - i
	})
	order = slices.CompactFunc(order, func(i, j int) bool { return pairs[i].Text() == pairs[j].Text() })
	out := a.Values(2 * len(order))[:0]
	for _, i := range order {
		out = append(out, pairs[i], pairs[i+1])
	}
	return ofSortedMap(out)
}
