// Package status is the command that shows a rollout across live clusters. It only reads.
package status

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/klog/v2"

	"github.com/statusfold/statusfold/internal/cli/clikit"
)

const defaultWaitTimeout = 10 * time.Minute

type flags struct {
	engine      clikit.EngineFlags
	kubeconfig  string
	contexts    []string
	allContexts bool
	query       query
	format      *clikit.Format
	watch, wait bool
	timeout     time.Duration
}

// query is what each cluster is asked.
type query struct {
	resource, name      string
	namespace, selector string
	allNamespaces       bool
	timeout             time.Duration
}

// Command returns `statusfold status`.
func Command() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:   "status (TYPE/NAME | TYPE) (--contexts A,B | --all-contexts)",
		Short: "Show a rollout across live clusters",
		Long: `Ask each kubeconfig context for an object, and print a row for each cluster and a total. It only reads.

The exit code is 0 if the whole fleet is Healthy, else 1. An unreachable cluster or a missing object is Unknown.`,
		Example: `  statusfold status deployment/web --contexts east,west

  # Follow all the Deployments of an application
  statusfold status deployments -n shop -l app=web --all-contexts --watch

  # Gate a pipeline on a rollout
  statusfold status deployment/web --contexts east,west --wait --timeout 5m`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              f.run,
	}
	set := command.Flags()
	set.StringVar(&f.kubeconfig, "kubeconfig", "", "`FILE` to use in place of $KUBECONFIG or ~/.kube/config")
	set.StringSliceVar(&f.contexts, "contexts", nil, "kubeconfig contexts to ask, as `A,B`")
	set.BoolVar(&f.allContexts, "all-contexts", false, "ask every context in the kubeconfig")
	set.StringVarP(&f.query.namespace, "namespace", "n", "", "`NAMESPACE` to look in; by default each context's own")
	set.BoolVarP(&f.query.allNamespaces, "all-namespaces", "A", false, "look in all namespaces")
	set.StringVarP(&f.query.selector, "selector", "l", "", "label `SELECTOR`, such as app=web")
	set.BoolVarP(&f.watch, "watch", "w", false, "print again at each change")
	set.BoolVar(&f.wait, "wait", false, "wait until the whole fleet is Healthy, or fail once any member is Degraded")
	set.DurationVar(&f.timeout, "timeout", 0, "give up after this long (default 10m with --wait, else never)")
	set.DurationVar(&f.query.timeout, "request-timeout", 10*time.Second, "count a cluster as unreachable if it takes longer to answer")
	f.format = clikit.OutputFlag(command, clikit.Table, clikit.JSON, clikit.YAML)
	f.engine.RegisterRules(command)
	command.MarkFlagsOneRequired("contexts", "all-contexts")
	command.MarkFlagsMutuallyExclusive("contexts", "all-contexts")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("contexts", f.completeContexts))
	return command
}

func (f *flags) run(command *cobra.Command, args []string) error {
	if err := f.parse(args); err != nil {
		return err
	}
	engine, err := f.engine.Engine()
	if err != nil {
		return err
	}
	klog.SetLogger(logr.Discard()) // client-go logs each failed try, and the rows already say what failed.
	clusters, err := f.clusters()
	if err != nil {
		return err
	}
	ctx := command.Context()
	if f.wait {
		f.timeout = cmp.Or(f.timeout, defaultWaitTimeout)
	}
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.timeout)
		defer cancel()
	}
	m := monitor{
		engine: engine, clusters: clusters, query: f.query, watch: f.watch, wait: f.wait, timeout: f.timeout,
		print: newPrinter(command.OutOrStdout(), *f.format, f.query).print,
	}
	return m.run(ctx)
}

func (f *flags) parse(args []string) error {
	q := &f.query
	var named bool
	q.resource, q.name, named = strings.Cut(strings.Join(args, "/"), "/")
	_, selectorErr := labels.Parse(q.selector)
	switch {
	case q.resource == "" || strings.Contains(q.resource, ",") || named && (q.name == "" || len(content.IsPathSegmentName(q.name)) > 0):
		return clikit.Usagef("want one TYPE/NAME or one TYPE, got %q", strings.Join(args, " "))
	case named && (q.selector != "" || q.allNamespaces):
		return clikit.Usagef("--selector and --all-namespaces go with a TYPE alone, not with a name")
	case selectorErr != nil:
		return clikit.Usagef("--selector: %w", selectorErr)
	case !f.allContexts && len(f.contexts) == 0:
		return clikit.Usagef("--contexts names no context")
	case f.timeout < 0 || q.timeout <= 0:
		return clikit.Usagef("--timeout and --request-timeout must be more than 0")
	}
	return nil
}
