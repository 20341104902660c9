package ruleset

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/suggest"
	"github.com/statusfold/statusfold/rules"
)

// mixer merges the mixins of one rule, each once, and each after those that it names itself.
type mixer struct {
	// own are the user's mixins, which embedded rules and mixins never see.
	own      map[string]rules.Rule
	embedded *embedded

	merged   rules.Rule
	finished map[rules.Position]bool
	errs     []error
}

// mix returns the rule on top of its mixins, on top of what it extends.
func (m mixer) mix(extended, rule rules.Rule) (rules.Rule, error) {
	m.merged, m.finished = extended, map[rules.Position]bool{}
	m.add(rule, m.own)
	return m.merged, errors.Join(m.errs...)
}

func (m *mixer) add(rule rules.Rule, own map[string]rules.Rule) {
	for _, name := range rule.Mixins {
		mixin, isOwn := own[name.Value]
		visible, found := own, isOwn
		if !isOwn {
			visible = nil
			mixin, found = m.embedded.mixin(name.Value)
		}
		switch finished, started := m.finished[mixin.Position]; {
		case !found:
			m.fail(name, "there is no mixin '%s'%s", name.Value, suggest.Hint(name.Value, m.names()))
		case started && !finished:
			m.fail(name, "the mixin '%s' includes itself", name.Value)
		case len(m.finished) == limits.Depth:
			m.fail(name, "a rule can have at most %d mixins", limits.Depth)
		case !started:
			m.finished[mixin.Position] = false
			m.add(mixin, visible)
			m.finished[mixin.Position] = true
		}
	}
	m.merged = merge(m.merged, rule)
}

func (m *mixer) names() []string {
	names := slices.Collect(maps.Keys(m.own))
	for _, mixin := range m.embedded.mixins() {
		names = append(names, mixin.Rule.Name)
	}
	return names
}

func (m *mixer) fail(at rules.Text, format string, args ...any) {
	m.errs = append(m.errs, faultAt(at.Position(0), format, args...))
}

func faultAt(position rules.Position, format string, args ...any) error {
	return &rules.Error{Position: position, Message: fmt.Sprintf(format, args...)}
}
