package library

import "github.com/statusfold/statusfold/internal/value"

// classes numbers distinct keys in the order in which they first appear. Most folds see a handful of keys many
// times, so the first few are compared directly and only later ones are hashed.
type classes struct {
	few    [8]value.Value
	others map[string]int
	count  int
	buffer []byte
	// expected, if set, is how many keys there may be, so that the table need not grow.
	expected int
}

func (s *classes) of(c *Context, key value.Value) int {
	for i, known := range s.few[:min(s.count, len(s.few))] {
		if c.Equal(known, key) {
			return i
		}
	}
	if s.count < len(s.few) {
		s.few[s.count] = key
		s.count++
		return s.count - 1
	}
	const hashSteps, entryBytes = 20, 64
	c.Spend(hashSteps)
	s.buffer = c.AppendKey(s.buffer[:0], key)
	if class, known := s.others[string(s.buffer)]; known {
		return class
	}
	if s.others == nil {
		c.Reserve(entryBytes / 2 * s.expected)
		s.others = make(map[string]int, s.expected)
	}
	c.Reserve(entryBytes)
	s.others[string(s.buffer)] = s.count
	s.count++
	return s.count - 1
}
