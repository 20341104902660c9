package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/document"
)

type aggregateFlags struct {
	engine            clikit.EngineFlags
	hubs              *[]string
	members, bindings []string
	format            *clikit.Format
	explain           bool
}

// fleet is a hub object with its members.
type fleet struct {
	hub       document.Object
	reference reference
	members   []statusfold.Member
}

func aggregateCommand() *cobra.Command {
	var flags aggregateFlags
	command := &cobra.Command{
		Use:   "aggregate -f HUB (--member NAME=FILE... | --binding FILE)",
		Short: "Fold saved members' statuses into the hub object",
		Long: `Print the hub object with the status folded from its members. Standard error says which members hold
observedGeneration back, and why.

Files are what kubectl get -o yaml or -o json writes. If they hold several objects, each hub object is paired with
the members' objects of the same kind, namespace and name, and the result is a List.`,
		Example: `  # Fold the copies in two clusters
  statusfold aggregate -f hub.yaml --member east=east.yaml --member west=west.yaml

  # See how each field came about
  statusfold aggregate -f hub.yaml --member east=east.yaml --explain

  # Fold what Karmada has collected
  kubectl get resourcebinding web-deployment -o yaml | statusfold aggregate -f hub.yaml --binding -`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return flags.run(command) },
	}
	flags.hubs = fileFlag(command, "the hub object")
	flags.format = clikit.OutputFlag(command, clikit.YAML, clikit.JSON)
	flags.engine.Register(command)
	command.Flags().StringArrayVar(&flags.members, "member", nil, "a cluster and its copy of the object, as `NAME=FILE`; may be repeated")
	command.Flags().StringArrayVar(&flags.bindings, "binding", nil, "`FILE` with the object's Karmada ResourceBinding")
	command.Flags().BoolVar(&flags.explain, "explain", false, "show on standard error each field's expression, its value and what each member gave")
	command.MarkFlagsOneRequired("member", "binding")
	command.MarkFlagsMutuallyExclusive("member", "binding")
	clikit.CompleteFiles(command, "binding")
	return command
}

func (f *aggregateFlags) run(command *cobra.Command) error {
	members, err := parseMemberFlags(f.members)
	if err != nil {
		return err
	}
	engine, err := f.engine.Engine()
	if err != nil {
		return err
	}
	fleets, err := f.readFleets(command, engine, members)
	if err != nil {
		return err
	}
	folds := make([]statusfold.Explanation, len(fleets))
	objects := make([]map[string]any, len(fleets))
	for i, fleet := range fleets {
		if folds[i], err = f.fold(command, engine, fleet); err != nil {
			return fleet.hub.Source.Errorf("%s: %w", fleet.reference, err)
		}
		objects[i] = folds[i].Object.Object
	}
	output := objects[0]
	if len(objects) > 1 {
		output = map[string]any{"apiVersion": "v1", "kind": "List", "items": objects}
	}
	printer := clikit.Printer{Out: command.OutOrStdout(), Format: *f.format}
	if err := printer.Print(output); err != nil {
		return err
	}
	for i, fold := range folds {
		if f.explain {
			explain(command.ErrOrStderr(), fleets[i].reference, fold)
		}
		noteCaveats(command, fleets[i].reference, fold)
	}
	return nil
}

func (f *aggregateFlags) readFleets(command *cobra.Command, engine *statusfold.Engine, members []memberFile) ([]*fleet, error) {
	paths := slices.Concat(*f.hubs, f.bindings)
	for _, member := range members {
		paths = append(paths, member.path)
	}
	if first := slices.Index(paths, clikit.Stdin); first >= 0 && slices.Contains(paths[first+1:], clikit.Stdin) {
		return nil, clikit.Usagef("only one file can be -, standard input")
	}
	hubs, err := readObjects(command, *f.hubs)
	if err != nil {
		return nil, err
	}
	fleets := make([]*fleet, len(hubs))
	for i, hub := range hubs {
		fleets[i] = &fleet{hub: hub, reference: referenceTo(hub.Unstructured)}
		if isBinding(fleets[i].reference) {
			return nil, hub.Source.Errorf("want the hub object, got a %s; that is given with --binding", hub.GetKind())
		}
	}
	if len(f.bindings) > 0 {
		return fleets, addBindings(command, fleets, f.bindings)
	}
	for _, member := range members {
		if err := member.addTo(command, engine, fleets); err != nil {
			return nil, err
		}
	}
	return fleets, nil
}

// fold leaves out the costly part of the explanation unless it is asked for.
func (f *aggregateFlags) fold(command *cobra.Command, engine *statusfold.Engine, fleet *fleet) (fold statusfold.Explanation, err error) {
	if f.explain {
		return engine.Explain(command.Context(), fleet.hub.Unstructured, fleet.members)
	}
	if fold.Result, err = engine.Aggregate(command.Context(), fleet.hub.Unstructured, fleet.members); err != nil {
		return fold, err
	}
	fold.Lagging, err = engine.Lagging(command.Context(), fleet.hub.Unstructured, fleet.members)
	fold.Gated = len(fold.Lagging) > 0
	return fold, err
}

func noteCaveats(command *cobra.Command, hub reference, fold statusfold.Explanation) {
	const mostShown = 20
	if fold.Fallback {
		note(command, "%s: the kind has no rule of its own, so the fallback rule folded it", hub)
	}
	if !fold.Gated || len(fold.Lagging) == 0 {
		return
	}
	note(command, "%s: observedGeneration is held back by %s:", hub, clikit.Count(len(fold.Lagging), "member"))
	for _, lag := range fold.Lagging[:min(len(fold.Lagging), mostShown)] {
		note(command, "  %s: %s", lag.ClusterName, lag.Reason)
	}
	if more := len(fold.Lagging) - mostShown; more > 0 {
		note(command, "  and %d more", more)
	}
}
