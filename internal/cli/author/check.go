package author

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/crd"
	"github.com/statusfold/statusfold/internal/ruleset"
	"github.com/statusfold/statusfold/rules"
)

// CheckCRDs holds rules, or the catalog if there are none, against the CRDs at the paths, and returns a summary.
func CheckCRDs(command *cobra.Command, own []rules.Rule, paths []string) (string, error) {
	definitions, err := readCRDs(command, paths...)
	if err != nil {
		return "", err
	}
	engine, err := statusfold.New(statusfold.WithRules(own...))
	if err != nil {
		return "", err
	}
	origin := statusfold.OriginUser
	if len(own) == 0 {
		origin = statusfold.OriginCatalog
	}
	var faults []error
	var unchecked []string
	checked := 0
	for _, info := range engine.Rules() {
		if info.Origin != origin || info.Merged.Match.Kind == ruleset.AnyKind {
			continue
		}
		covering := slices.DeleteFunc(slices.Clone(definitions), func(d crd.Definition) bool { return !d.Covers(info.Merged.Match) })
		for _, definition := range covering {
			faults = append(faults, definition.Check(info.Merged))
		}
		if len(covering) > 0 {
			checked++
		} else if origin == statusfold.OriginUser {
			unchecked = append(unchecked, info.Rule.Name)
		}
	}
	if checked == 0 {
		return "", fmt.Errorf("no rule matches the group, kind and a version of a CRD in %s", strings.Join(paths, ", "))
	}
	summary := "ok: " + clikit.Count(checked, "rule") + " held against " + clikit.Count(len(definitions), "CRD")
	if len(unchecked) > 0 {
		summary += "\ncompiled only, for want of a CRD: " + strings.Join(unchecked, ", ")
	}
	return summary, errors.Join(faults...)
}
