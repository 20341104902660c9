package serve

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/ruleset"
	"github.com/statusfold/statusfold/internal/suggest"
	"github.com/statusfold/statusfold/rules"
)

// exactKind is how a kind without a rule must be named, since Karmada compares the letters and reads "*" as all.
var exactKind = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*\.[a-z0-9][a-z0-9.-]*$`)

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
func registrations(engine *statusfold.Engine, kinds []string, notes io.Writer) ([]registration, error) {
	var chosen []statusfold.RuleInfo
	if len(kinds) == 0 {
		chosen = slices.DeleteFunc(engine.Rules(), func(info statusfold.RuleInfo) bool { return info.Rule.Match.Kind == ruleset.AnyKind })
	}
	for _, kind := range kinds {
		found, err := rulesFor(engine, kind, notes)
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

// rulesFor reads a name as kubectl would: without a group it means Kubernetes' own kind, if there is one.
func rulesFor(engine *statusfold.Engine, name string, notes io.Writer) ([]statusfold.RuleInfo, error) {
	var all, native []statusfold.RuleInfo
	var known []string
	for _, info := range engine.Rules() {
		match := info.Rule.Match
		known = append(known, match.Kind, kindOf(info))
		if match.Kind == ruleset.AnyKind || !clikit.NamesKind(name, match) {
			continue
		}
		if all = append(all, info); scheme.Scheme.IsGroupRegistered(match.Group) {
			native = append(native, info)
		}
	}
	if len(native) > 0 {
		all = native
	}
	if len(all) == 0 {
		return fallbackFor(engine, name, suggest.Hint(name, known), notes)
	}
	if first, last := kindOf(all[0]), kindOf(all[len(all)-1]); first != last {
		return nil, fmt.Errorf("%q may be %s or %s; name the group", name, first, last)
	}
	return all, nil
}

func fallbackFor(engine *statusfold.Engine, name, hint string, notes io.Writer) ([]statusfold.RuleInfo, error) {
	kind := schema.ParseGroupKind(name)
	info, found := engine.Rule(kind.WithVersion(""))
	if !found {
		return nil, fmt.Errorf("there is no rule for %q%s", name, hint)
	}
	if !exactKind.MatchString(name) {
		return nil, fmt.Errorf("there is no rule for %q%s", name, cmp.Or(hint, "; to use the fallback, write it like Widget.example.com"))
	}
	fmt.Fprintf(notes, "%s has no rule, so it gets the fallback%s\n", name, hint)
	info.Rule.Match = rules.Match{Group: kind.Group, Kind: kind.Kind}
	return []statusfold.RuleInfo{info}, nil
}

func kindOf(info statusfold.RuleInfo) string {
	return schema.GroupKind{Group: info.Rule.Match.Group, Kind: info.Rule.Match.Kind}.String()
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
