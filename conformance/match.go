package conformance

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
)

// Verify holds the outcome of the step's call, a result as JSON or an error, against what the step wants.
//
// A map matches when each key that it names does. Absent, null and zero are alike. Lists pair off one to one, in
// any order, except `conditions`, where each wanted type must occur exactly once and others may.
func (s Step) Verify(result json.RawMessage, callErr error) error {
	switch {
	case s.WantError == "" && callErr != nil:
		return callErr
	case s.WantError == "":
		return s.verifyResult(result)
	case callErr == nil:
		return fmt.Errorf("want an error with %q, got the result %s", s.WantError, result)
	case !strings.Contains(callErr.Error(), s.WantError):
		return fmt.Errorf("want an error with %q, got: %w", s.WantError, callErr)
	default:
		return nil
	}
}

func (s Step) verifyResult(result json.RawMessage) error {
	got, err := decode(result)
	if err != nil {
		return fmt.Errorf("the result: %w", err)
	}
	if s.Want != nil {
		want, err := decode(s.Want)
		if err != nil {
			return fmt.Errorf("want: %w", err)
		}
		if !matches("", want, got) {
			return fmt.Errorf("the result differs (-want +got):\n%s", diff(want, narrowed("", want, got)))
		}
	}
	for _, pattern := range s.Reject {
		rejected, err := decode(pattern)
		if err != nil {
			return fmt.Errorf("reject: %w", err)
		}
		if matches("", rejected, got) {
			return fmt.Errorf("the result matches the rejected %s", pattern)
		}
	}
	return nil
}

// matches compares JSON values that stand under key.
func matches(key string, want, got any) bool {
	if fields, ok := want.(map[string]any); ok {
		return mapMatches(fields, got)
	}
	if isZero(want) {
		return isZero(got)
	}
	wantList, isList := want.([]any)
	gotList, _ := got.([]any)
	switch {
	case !isList:
		return want == got || sameNumber(want, got) || sameNumber(got, want)
	case key == "conditions":
		return !slices.ContainsFunc(wantList, func(condition any) bool {
			found := ofSameType(condition, gotList)
			return len(found) != 1 || !matches("", condition, found[0])
		})
	default:
		return len(wantList) == len(gotList) && !slices.Contains(pairOff(wantList, gotList), unpaired)
	}
}

func mapMatches(want map[string]any, got any) bool {
	fields, ok := got.(map[string]any)
	if !ok && !isZero(got) {
		return false
	}
	for key := range want {
		if !matches(key, want[key], fields[key]) {
			return false
		}
	}
	return true
}

func isZero(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for _, field := range value {
			if !isZero(field) {
				return false
			}
		}
		return true
	case []any:
		return len(value) == 0
	default:
		return value == nil || value == "" || value == false || value == int64(0) || value == 0.0
	}
}

// sameNumber reports whether a is an integer, and b exactly that number written with a point.
func sameNumber(a, b any) bool {
	integer, isInteger := a.(int64)
	float, isFloat := b.(float64)
	return isInteger && isFloat && float64(integer) == float && int64(float) == integer
}

// ofSameType returns the conditions that have the type of the given one.
func ofSameType(condition any, conditions []any) []any {
	return slices.DeleteFunc(slices.Clone(conditions), func(other any) bool {
		return text(other, "type") != text(condition, "type")
	})
}

const unpaired = -1

// pairOff returns for each of got the index of its partner in want. A pattern may match several elements, so one
// that finds its match taken makes the taker look for another.
func pairOff(want, got []any) []int {
	partners := slices.Repeat([]int{unpaired}, len(got))
	var place func(w int, tried []bool) bool
	place = func(w int, tried []bool) bool {
		for _, free := range []bool{true, false} {
			for g := range got {
				if tried[g] || (partners[g] == unpaired) != free || !matches("", want[w], got[g]) {
					continue
				}
				if tried[g] = true; free || place(partners[g], tried) {
					partners[g] = w
					return true
				}
			}
		}
		return false
	}
	for w := range want {
		place(w, make([]bool, len(got)))
	}
	return partners
}

// narrowed returns got in the shape of want, so that a diff of the two shows only what keeps them from matching.
func narrowed(key string, want, got any) any {
	if matches(key, want, got) {
		return want
	}
	wantFields, _ := want.(map[string]any)
	wantList, _ := want.([]any)
	gotFields, _ := got.(map[string]any)
	gotList, _ := got.([]any)
	switch {
	case wantFields != nil && gotFields != nil:
		fields := maps.Clone(wantFields)
		for key := range fields {
			fields[key] = narrowed(key, wantFields[key], gotFields[key])
		}
		return fields
	case len(wantList) == 0 || len(gotList) == 0:
		return got
	case key == "conditions":
		conditions := []any{}
		for _, condition := range wantList {
			for _, found := range ofSameType(condition, gotList) {
				conditions = append(conditions, narrowed("", condition, found))
			}
		}
		return conditions
	default:
		return narrowedList(wantList, gotList)
	}
}

// narrowedList sets each element without a partner against a pattern without one, while they last.
func narrowedList(want, got []any) []any {
	partners := pairOff(want, got)
	var list, spare []any
	for g, partner := range partners {
		if partner == unpaired {
			spare = append(spare, got[g])
		}
	}
	for w, pattern := range want {
		switch {
		case slices.Contains(partners, w):
			list = append(list, pattern)
		case len(spare) > 0:
			list, spare = append(list, narrowed("", pattern, spare[0])), spare[1:]
		}
	}
	return append(list, spare...)
}

// diff undoes the no-break spaces that go-cmp puts in at random.
func diff(want, got any) string {
	return strings.TrimRight(strings.ReplaceAll(cmp.Diff(want, got), "\u00a0", " "), "\n")
}
