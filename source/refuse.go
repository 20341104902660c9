package source

import (
	"errors"
	"slices"

	"github.com/statusfold/statusfold/rules"
)

// refuseBroken makes the kinds of broken bundles fail. An earlier process may have served good rules from them, so
// going on with the rules below would change behaviour in silence.
func (l *ledger) refuseBroken() error {
	var fatal []error
	for _, e := range l.entries {
		if !e.pending {
			continue
		}
		e.refused = l.kindsServedBy(e.latest)
		if e.malformed == nil {
			continue
		}
		for _, f := range e.files {
			e.refused = append(e.refused, salvageMatches(f.text)...)
		}
		if len(e.refused)+len(e.latest) == 0 && e.configMap.Name == "" {
			fatal = append(fatal, e.fault)
		}
	}
	return errors.Join(fatal...)
}

// kindsServedBy returns the matches of the given rules, and of the rules in force that name one of the given mixins:
// those compiled only because an embedded mixin has the same name.
func (l *ledger) kindsServedBy(broken []rules.Rule) []rules.Match {
	var matches []rules.Match
	seen := map[string]bool{}
	for queue := slices.Clone(broken); len(queue) > 0; queue = queue[1:] {
		switch rule := queue[0]; {
		case !rule.Mixin:
			matches = append(matches, rule.Match)
		case !seen[rule.Name]:
			seen[rule.Name] = true
			queue = append(queue, l.usersOf(rule.Name)...)
		}
	}
	return matches
}

func (l *ledger) usersOf(mixin string) []rules.Rule {
	var users []rules.Rule
	for _, e := range l.entries {
		for _, rule := range e.inForce {
			if slices.ContainsFunc(rule.Mixins, func(name rules.Text) bool { return name.Value == mixin }) {
				users = append(users, rule)
			}
		}
	}
	return users
}
