package source

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// verdict is news of one bundle for its author.
type verdict struct {
	name      string
	configMap corev1.ObjectReference
	// fault is nil if the bundle is in force as it stands. effect says what calls get meanwhile.
	fault  error
	effect string
}

func (v verdict) String() string {
	if v.fault == nil {
		return v.effect
	}
	return v.effect + ": " + v.fault.Error()
}

// judge counts the broken bundles, and gives the verdicts that were not given before.
func (l *ledger) judge() outcome {
	var result outcome
	for _, e := range l.entries {
		v := l.verdictOn(e)
		if v.fault != nil {
			result.broken++
		}
		if text := v.String(); text != e.reported {
			e.reported, result.verdicts = text, append(result.verdicts, v)
		}
	}
	return result
}

func (l *ledger) verdictOn(e *entry) verdict {
	v := verdict{name: e.name, configMap: e.configMap, fault: e.fault}
	switch {
	case e.deleted && e.pending:
		v.fault, v.effect = nil, "its rules are removed, and its mixins stay while they are in use"
	case e.deleted:
		v.effect = "its rules are removed"
	case len(e.refused) > 0:
		v.effect = refusalOf(e)
	case e.pending && len(e.inForce) > 0:
		v.effect = "its last good rules stay in force"
	case e.pending:
		v.effect = "none of its rules is in force"
	default:
		v.effect, v.fault = l.troubleOfOthersIn(e)
	}
	return v
}

// troubleOfOthersIn tells a bundle that is in force of lasting faults that show in its text.
func (l *ledger) troubleOfOthersIn(e *entry) (effect string, fault error) {
	for _, other := range l.entries {
		switch fault := e.faultsIn(other.fault); {
		case fault != nil && other.deleted:
			return fmt.Sprintf("it needs %s, which is gone, and works only until a restart", other.name), fault
		case fault != nil && len(other.refused) > 0:
			return refusalOf(other), fault
		}
	}
	return "its rules are in force", nil
}

func refusalOf(e *entry) string {
	var kinds []string
	for _, match := range e.refused {
		kinds = append(kinds, schema.GroupKind{Group: match.Group, Kind: match.Kind}.String())
	}
	slices.Sort(kinds)
	return "calls for " + strings.Join(slices.Compact(kinds), ", ") + " fail until this is fixed"
}
