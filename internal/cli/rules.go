package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/suggest"
)

func rulesCommand() *cobra.Command {
	var flags clikit.EngineFlags
	var mixins bool
	command := &cobra.Command{
		Use:   "rules [KIND]",
		Short: "List the rules in force, or print one",
		Long: `List the rules in force and where each came from. Given a kind, with its group if need be, or the name of a rule
or a mixin, print that as it is written.`,
		Example: `  statusfold rules
  statusfold rules --rules my-rules/
  statusfold rules Deployment
  statusfold rules --mixins rollout
  statusfold rules StatefulSet.apps.kruise.io`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
			engine, err := flags.Engine()
			if err != nil || len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return ruleNames(engine), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			engine, err := flags.Engine()
			if err != nil {
				return err
			}
			switch {
			case len(args) == 0 && mixins:
				return listMixins(command.OutOrStdout(), engine)
			case len(args) == 0:
				return listRules(command.OutOrStdout(), engine)
			case mixins:
				return printRule(command, engine, engine.Mixins(), args[0])
			default:
				return printRule(command, engine, slices.Concat(engine.Rules(), engine.Mixins()), args[0])
			}
		},
	}
	flags.RegisterRules(command)
	command.Flags().BoolVar(&mixins, "mixins", false, "list or print mixins, not rules")
	return command
}

func listRules(w io.Writer, engine *statusfold.Engine) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "KIND\tGROUP\tVERSIONS\tOPERATIONS\tORIGIN\tSOURCE")
	for _, info := range engine.Rules() {
		match, position := info.Rule.Match, info.Rule.Position
		cells := []string{
			match.Kind, cmp.Or(match.Group, "core"), cmp.Or(strings.Join(match.Versions, ","), "*"),
			operations(info), string(info.Origin), fmt.Sprintf("%s:%d", position.File, position.Line),
		}
		if info.Origin == statusfold.OriginFallback {
			cells[0], cells[1] = "*", "*"
		}
		fmt.Fprintln(table, clikit.Row(cells...))
	}
	return table.Flush()
}

func listMixins(w io.Writer, engine *statusfold.Engine) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "MIXIN\tORIGIN\tSOURCE")
	for _, info := range engine.Mixins() {
		position := info.Rule.Position
		fmt.Fprintln(table, clikit.Row(info.Rule.Name, string(info.Origin), fmt.Sprintf("%s:%d", position.File, position.Line)))
	}
	return table.Flush()
}

func operations(info statusfold.RuleInfo) string {
	var names []string
	if info.Aggregates {
		names = append(names, "aggregate")
	}
	if info.Judges {
		names = append(names, "health")
	}
	if info.HasDependencies {
		names = append(names, "dependencies")
	}
	return cmp.Or(strings.Join(names, ","), "-")
}

func printRule(command *cobra.Command, engine *statusfold.Engine, among []statusfold.RuleInfo, name string) error {
	found := slices.DeleteFunc(among, func(info statusfold.RuleInfo) bool {
		return !clikit.NamesKind(name, info.Rule.Match) && !strings.EqualFold(name, info.Rule.Name) && name != qualifiedName(info)
	})
	if len(found) == 0 {
		return fmt.Errorf("there is no rule for %q%s", name,
			cmp.Or(suggest.Hint(name, ruleNames(engine)), "; `statusfold rules fallback` prints what other kinds get"))
	}
	// As in kubectl, a kind of Kubernetes itself goes before a custom one of the same name.
	first := found[max(0, slices.IndexFunc(found, func(info statusfold.RuleInfo) bool {
		return !info.Rule.Mixin && !strings.Contains(info.Rule.Match.Group, ".")
	}))]
	var sources []string
	for _, info := range found {
		if qualifiedName(info) == qualifiedName(first) {
			sources = append(sources, strings.TrimSpace(info.Rule.Source)+"\n")
		} else if !info.Rule.Mixin {
			note(command, "%s also matches %q", qualifiedName(info), name)
		}
	}
	_, err := io.WriteString(command.OutOrStdout(), clikit.Text(strings.Join(sources, "---\n")))
	return err
}

func qualifiedName(info statusfold.RuleInfo) string {
	switch {
	case info.Rule.Mixin:
		return info.Rule.Name
	case info.Origin == statusfold.OriginFallback:
		return "fallback"
	default:
		return schema.GroupKind{Group: info.Rule.Match.Group, Kind: info.Rule.Match.Kind}.String()
	}
}

// ruleNames names a kind without its group wherever no other group has it.
func ruleNames(engine *statusfold.Engine) []string {
	var names []string
	all := slices.Concat(engine.Rules(), engine.Mixins())
	for _, info := range all {
		match := info.Rule.Match
		shared := slices.ContainsFunc(all, func(other statusfold.RuleInfo) bool {
			return other.Rule.Match.Kind == match.Kind && other.Rule.Match.Group != match.Group
		})
		if shared || info.Rule.Mixin || info.Origin == statusfold.OriginFallback {
			names = append(names, qualifiedName(info))
		} else {
			names = append(names, match.Kind)
		}
	}
	return slices.Compact(names)
}
