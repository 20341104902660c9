// Package ruleset decides which rule serves a kind, and what that rule inherits.
package ruleset

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/rules"
)

// AnyKind is the kind that a fallback rule matches.
const AnyKind = "*"

// Set is the user's rules on top of the embedded ones. It is safe for concurrent use.
type Set struct {
	user     map[schema.GroupKind][]*Entry
	mixins   map[string]rules.Rule
	embedded *embedded
	base     func() (*celenv.Base, error)
}

// New compiles the user's rules, and reports all their faults. Embedded rules are compiled on first use.
func New(files fs.FS, own []rules.Rule) (*Set, error) {
	s := &Set{user: map[schema.GroupKind][]*Entry{}, mixins: map[string]rules.Rule{}, base: sync.OnceValues(celenv.NewBase)}
	var err error
	if s.embedded, err = newEmbedded(s, files); err != nil {
		return nil, err
	}
	var errs []error
	for _, rule := range own {
		if other, taken := s.mixins[rule.Name]; rule.Mixin && taken {
			errs = append(errs, faultAt(rule.Position, "a second mixin named '%s'; the first is at %s", rule.Name, other.Position))
		} else if rule.Mixin {
			s.mixins[rule.Name] = rule
		}
	}
	for _, rule := range own {
		if rule.Mixin {
			_, err = mixer{own: s.mixins, embedded: s.embedded}.mix(rules.Rule{}, rule)
		} else {
			err = s.add(rule)
		}
		errs = append(errs, err)
	}
	return s, joinDistinct(errs)
}

// joinDistinct reports a fault once, though it be in a mixin of many rules.
func joinDistinct(errs []error) error {
	var distinct []error
	seen := map[string]bool{}
	for len(errs) > 0 {
		err := errs[0]
		errs = errs[1:]
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			errs = slices.Concat(joined.Unwrap(), errs)
		} else if err != nil && !seen[err.Error()] {
			seen[err.Error()], distinct = true, append(distinct, err)
		}
	}
	return errors.Join(distinct...)
}

func (s *Set) add(rule rules.Rule) error {
	kind := schema.GroupKind{Group: rule.Match.Group, Kind: rule.Match.Kind}
	if kind.Kind == AnyKind && (kind.Group != "" || len(rule.Match.Versions) > 0) {
		return faultAt(rule.Position, "a rule for the kind '*' replaces the fallback, and has no group or versions")
	}
	for _, other := range s.user[kind] {
		if other.Rule.Match.Overlaps(rule.Match) {
			return faultAt(rule.Position, "a second rule for %s; the first is '%s' at %s", kind, other.Rule.Name, other.Rule.Position)
		}
	}
	extended, err := s.extended(rule)
	errs := []error{err}
	for _, below := range extended {
		narrowed := rule
		narrowed.Match.Versions = sharedVersions(rule.Match, below.Match)
		entry := s.newEntry(narrowed, User, func() (rules.Rule, error) {
			return mixer{own: s.mixins, embedded: s.embedded}.mix(below, narrowed)
		})
		s.user[kind] = append(s.user[kind], entry)
		_, err := entry.Program()
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// extended returns what a rule starts from: nothing, or each embedded rule that has some of its versions.
func (s *Set) extended(rule rules.Rule) (found []rules.Rule, err error) {
	if !rule.Extend {
		return []rules.Rule{{}}, nil
	}
	for _, entry := range s.embedded.candidates(rule.Match.Group, rule.Match.Kind) {
		if !entry.Rule.Mixin && entry.Rule.Match.Overlaps(rule.Match) {
			below, err := entry.Merged()
			if err != nil {
				return nil, err
			}
			found = append(found, below)
		}
	}
	if len(found) == 0 {
		return nil, faultAt(rule.Position, "there is no embedded rule for %s in the group '%s' to extend", rule.Match.Kind, rule.Match.Group)
	}
	return found, nil
}

func sharedVersions(above, below rules.Match) []string {
	if len(above.Versions) == 0 {
		return below.Versions
	}
	return slices.DeleteFunc(slices.Clone(above.Versions), func(version string) bool { return !below.HasVersion(version) })
}

// Find returns the user's rule that has the operation for a kind, or else the embedded one, or else nil.
func (s *Set) Find(kind schema.GroupVersionKind, operation Operations) *Entry {
	if entry := find(s.user[kind.GroupKind()], kind, operation); entry != nil {
		return entry
	}
	return find(s.embedded.candidates(kind.Group, kind.Kind), kind, operation)
}

func find(entries []*Entry, kind schema.GroupVersionKind, operation Operations) *Entry {
	for _, entry := range entries {
		if match := &entry.Rule.Match; match.Kind == kind.Kind && match.Group == kind.Group && match.HasVersion(kind.Version) &&
			!entry.Rule.Mixin && entry.operations()&operation != 0 {
			return entry
		}
	}
	return nil
}

// Rules returns the rules that are on top for some version, sorted by group and kind, with a fallback last.
func (s *Set) Rules() []*Entry {
	entries := slices.DeleteFunc(s.embedded.all(), func(e *Entry) bool { return e.Rule.Mixin || s.replaced(e.Rule.Match) })
	entries = slices.Concat(append(slices.Collect(maps.Values(s.user)), entries)...)
	slices.SortStableFunc(entries, func(a, b *Entry) int {
		left, right := a.Rule.Match, b.Rule.Match
		return cmp.Or(
			strings.Count(left.Kind, AnyKind)-strings.Count(right.Kind, AnyKind),
			strings.Compare(left.Group, right.Group), strings.Compare(left.Kind, right.Kind))
	})
	return entries
}

// replaced reports whether the user has rules for all of a match.
func (s *Set) replaced(match rules.Match) bool {
	versions := match.Versions
	if len(versions) == 0 {
		versions = []string{""} // Only a rule for all versions has this one.
	}
	return !slices.ContainsFunc(versions, func(version string) bool {
		kind := schema.GroupVersionKind{Group: match.Group, Version: version, Kind: match.Kind}
		return find(s.user[kind.GroupKind()], kind, Whatever) == nil
	})
}

// Mixins returns the mixins that a user's rule can name, sorted.
func (s *Set) Mixins() []*Entry {
	entries := slices.DeleteFunc(s.embedded.mixins(), func(e *Entry) bool { return s.mixins[e.Rule.Name].Mixin })
	for _, mixin := range s.mixins {
		entries = append(entries, s.newEntry(mixin, User, func() (rules.Rule, error) {
			return mixer{own: s.mixins, embedded: s.embedded}.mix(rules.Rule{}, mixin)
		}))
	}
	slices.SortFunc(entries, func(a, b *Entry) int { return strings.Compare(a.Rule.Name, b.Rule.Name) })
	return entries
}

// Spelling returns the kind with the capitals that an embedded rule gives it, or else as it is.
func (s *Set) Spelling(kind schema.GroupKind) string {
	for _, entry := range s.embedded.candidates(kind.Group, kind.Kind) {
		if match := entry.Rule.Match; match.Group == kind.Group && strings.EqualFold(match.Kind, kind.Kind) {
			return match.Kind
		}
	}
	return kind.Kind
}
