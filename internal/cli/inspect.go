package cli

import (
	"context"
	"encoding/json"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
)

func reflectCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "reflect -f FILE",
		Short: "Print the part of a member's status that the hub needs",
		Long: `Print what a member cluster sends to the hub: the status fields that the kind's rule reads, the member's
generation, and the hub's generation that the member is stamped with.`,
		Example: `  statusfold reflect -f east.yaml
  kubectl --context east get deployment web -o yaml | statusfold reflect -f - -o json`,
	}
	flags := &clikit.EngineFlags{}
	flags.Register(command)
	return forEachObject[json.RawMessage](command, flags, (*statusfold.Engine).Reflect)
}

func healthCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "health -f FILE",
		Short: "Judge an object's health and rollout",
		Long: `Judge each object, of a member or of the hub: Healthy, Progressing, Degraded, Suspended or Unknown.
The exit code is 0 whatever the verdict. To gate on one, use the status command.`,
		Example: `  statusfold health -f east.yaml
  kubectl get deployments -o yaml | statusfold health -f -`,
	}
	flags := &clikit.EngineFlags{}
	flags.RegisterRules(command)
	return forEachObject(command, flags, (*statusfold.Engine).Health)
}

func dependenciesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "dependencies -f FILE",
		Short: "List the objects that an object needs beside it",
		Long:  "List the ConfigMaps, Secrets and other objects that each object needs in a member cluster.",
		Example: `  statusfold dependencies -f hub.yaml
  kubectl get statefulset db -o yaml | statusfold dependencies -f - -o json`,
	}
	flags := &clikit.EngineFlags{}
	flags.RegisterRules(command)
	return forEachObject(command, flags,
		func(engine *statusfold.Engine, ctx context.Context, object *unstructured.Unstructured) ([]statusfold.Dependency, error) {
			found, err := engine.Dependencies(ctx, object)
			return append([]statusfold.Dependency{}, found...), err // None prints as [], not as null.
		})
}

// forEachObject makes a command print one result for each object of -f, or nothing if any of them fails.
func forEachObject[T any](command *cobra.Command, flags *clikit.EngineFlags,
	operation func(*statusfold.Engine, context.Context, *unstructured.Unstructured) (T, error),
) *cobra.Command {
	paths := fileFlag(command, "objects")
	format := clikit.OutputFlag(command, clikit.YAML, clikit.JSON)
	command.Args, command.ValidArgsFunction = cobra.NoArgs, cobra.NoFileCompletions
	command.RunE = func(command *cobra.Command, _ []string) error {
		engine, err := flags.Engine()
		if err != nil {
			return err
		}
		objects, err := readObjects(command, *paths)
		if err != nil {
			return err
		}
		results := make([]T, len(objects))
		for i, object := range objects {
			if results[i], err = operation(engine, command.Context(), object.Unstructured); err != nil {
				return object.Source.Errorf("%s: %w", referenceTo(object.Unstructured), err)
			}
		}
		printer := clikit.Printer{Out: command.OutOrStdout(), Format: *format}
		for i, result := range results {
			if len(results) > 1 {
				printer.Heading = referenceTo(objects[i].Unstructured).String()
			}
			if err := printer.Print(result); err != nil {
				return err
			}
		}
		return nil
	}
	return command
}
