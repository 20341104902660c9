// Package suggest tells what a mistake was likely meant to be, such as the name behind a misspelt one.
package suggest

import (
	"slices"
	"strings"
)

// Hint returns "; did you mean 'x'?" for the closest candidate, or "" if none is close.
func Hint(name string, candidates []string) string {
	const longest = 100
	if len(name) > longest {
		return ""
	}
	best, limit := "", 2+len(name)/4
	for _, candidate := range slices.Sorted(slices.Values(candidates)) {
		if len(candidate) > longest || candidate == name {
			continue
		}
		if d := distance(strings.ToLower(name), strings.ToLower(candidate)); d < limit {
			best, limit = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean '" + best + "'?"
}

// distance counts the bytes to insert, delete or replace to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
