package status

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/statusfold/statusfold/internal/suggest"
)

// configFor returns what kubectl would use with --context.
func (f *flags) configFor(context string) *genericclioptions.ConfigFlags {
	config := genericclioptions.NewConfigFlags(false)
	config.KubeConfig, config.Context, config.Namespace = &f.kubeconfig, &context, &f.query.namespace
	config.Timeout = new(f.query.timeout.String())
	return config
}

// clusters returns the chosen contexts, sorted by name.
func (f *flags) clusters() ([]*cluster, error) {
	kubeconfig, err := f.configFor("").ToRawKubeConfigLoader().RawConfig()
	if err != nil {
		return nil, err
	}
	known := slices.Sorted(maps.Keys(kubeconfig.Contexts))
	if len(known) == 0 {
		return nil, errors.New("the kubeconfig has no contexts")
	}
	names := known
	if !f.allContexts {
		names = slices.Compact(slices.Sorted(slices.Values(f.contexts)))
	}
	clusters := make([]*cluster, len(names))
	for i, name := range names {
		context := kubeconfig.Contexts[name]
		if context == nil {
			return nil, fmt.Errorf("the kubeconfig has no context %q%s", name, suggest.Hint(name, known))
		}
		clusters[i] = &cluster{name: name, config: f.configFor(name), query: f.query}
		// client-go would go on to a default server, and another cluster's answer would stand under this name.
		if entry := kubeconfig.Clusters[context.Cluster]; entry == nil || entry.Server == "" {
			clusters[i].unusable = fmt.Errorf("the kubeconfig has no server for the cluster %q", context.Cluster)
		}
	}
	return clusters, nil
}

// completeContexts completes the last name in a list with commas.
func (f *flags) completeContexts(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	kubeconfig, err := f.configFor("").ToRawKubeConfigLoader().RawConfig()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	before := typed[:strings.LastIndex(typed, ",")+1]
	var completions []cobra.Completion
	for _, name := range slices.Sorted(maps.Keys(kubeconfig.Contexts)) {
		if !slices.Contains(strings.Split(before, ","), name) {
			completions = append(completions, before+name)
		}
	}
	return completions, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
