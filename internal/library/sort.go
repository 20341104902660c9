package library

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/statusfold/statusfold/internal/value"
)

// ranked stands for an item while it is sorted. Most comparisons of strings end at the heads, which lie side by side
// in memory where the strings do not.
type ranked struct {
	head  uint64
	index int
}

func sortBy(c *Context, items, keys []value.Value) value.Value {
	const rankedBytes = 16
	c.Reserve(rankedBytes * len(keys))
	order := make([]ranked, len(keys))
	shared, allText := sharedPrefix(c, keys)
	for i, key := range keys {
		var head [8]byte
		if allText {
			copy(head[:], key.Text()[shared:])
		}
		order[i] = ranked{binary.BigEndian.Uint64(head[:]), i}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		if c.Spend(2); a.head != b.head {
			return cmp.Compare(a.head, b.head)
		}
		return cmp.Or(c.Compare(keys[a.index], keys[b.index]), a.index-b.index)
	})
	sorted := c.Values(len(items))
	for i, r := range order {
		sorted[i] = items[r.index]
	}
	return value.OfList(sorted)
}

// sharedPrefix returns how many bytes all the keys start with, if they are all strings.
func sharedPrefix(c *Context, keys []value.Value) (length int, allText bool) {
	for i, key := range keys {
		if key.Kind() != value.String {
			return 0, false
		}
		first, text, same := keys[0].Text(), key.Text(), 0
		if i == 0 {
			length = len(first)
		}
		for same < min(length, len(text)) && text[same] == first[same] {
			same++
		}
		c.Spend(same / 4)
		length = same
	}
	return length, true
}
