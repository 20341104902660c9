package serve

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold"
)

type configuration struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	Metadata   metadata  `json:"metadata"`
	Webhooks   []webhook `json:"webhooks"`
}

type metadata struct {
	Name string `json:"name"`
}

type webhook struct {
	Name                       string         `json:"name"`
	ClientConfig               clientConfig   `json:"clientConfig"`
	Rules                      []registration `json:"rules"`
	TimeoutSeconds             int            `json:"timeoutSeconds"`
	InterpreterContextVersions []string       `json:"interpreterContextVersions"`
}

type clientConfig struct {
	URL      string `json:"url"`
	CABundle []byte `json:"caBundle,omitempty"`
}

type registration struct {
	Operations  []string `json:"operations"`
	APIGroups   []string `json:"apiGroups"`
	APIVersions []string `json:"apiVersions"`
	Kinds       []string `json:"kinds"`
}

// registrations gives an entry for each rule of the named kinds, or of all kinds if none is named.
func registrations(engine *statusfold.Engine, kinds []string) ([]registration, error) {
	var chosen []statusfold.RuleInfo
	if len(kinds) == 0 {
		chosen = slices.DeleteFunc(engine.Rules(), func(info statusfold.RuleInfo) bool { return info.Origin == statusfold.OriginFallback })
	}
	for _, kind := range kinds {
		found, err := rulesFor(engine, kind)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, found...)
	}
	var entries []registration
	for _, info := range chosen {
		entry := registrationOf(info)
		if len(entry.Operations) > 0 && !slices.ContainsFunc(entries, func(e registration) bool { return reflect.DeepEqual(e, entry) }) {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

func rulesFor(engine *statusfold.Engine, name string) ([]statusfold.RuleInfo, error) {
	kind := schema.ParseGroupKind(name)
	found := slices.DeleteFunc(engine.Rules(), func(info statusfold.RuleInfo) bool {
		return !strings.EqualFold(info.Rule.Match.Kind, kind.Kind) || kind.Group != "" && info.Rule.Match.Group != kind.Group
	})
	if len(found) > 0 {
		return found, nil
	}
	return nil, fmt.Errorf("no rule for %q", name)
}

func registrationOf(info statusfold.RuleInfo) registration {
	match := info.Rule.Match
	entry := registration{APIGroups: []string{match.Group}, APIVersions: match.Versions, Kinds: []string{match.Kind}}
	if len(match.Versions) == 0 {
		entry.APIVersions = []string{"*"}
	}
	// These two go together: a rule folds what it has reflected.
	if info.Aggregates {
		entry.Operations = append(entry.Operations, "AggregateStatus", "InterpretStatus")
	}
	if info.Judges {
		entry.Operations = append(entry.Operations, "InterpretHealth")
	}
	if info.HasDependencies {
		entry.Operations = append(entry.Operations, "InterpretDependency")
	}
	return entry
}
