// Package controller keeps the statuses of hub objects folded from their copies in member clusters, and copies what
// those objects depend on to the members.
//
// A hub object opts in with [ClustersAnnotation]. The hub must run no controller of its own for these kinds.
package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	runtimemetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/statusfold/statusfold"
)

// Rules gives the controller its engines. A *source.Source is one; the caller starts it.
// Leave [statusfold.WithUnstamped] out of them, and set [Options.Unstamped] instead.
type Rules interface {
	// Engine returns the engine in force.
	Engine() *statusfold.Engine
	// Engines yields the first engine once there is one, and then each later one, until ctx ends.
	Engines(ctx context.Context) iter.Seq[*statusfold.Engine]
	// Broken reports whether some rules that should be in force are not. No copy is removed meanwhile.
	Broken() bool
}

// Options configures the controller. Members, Kinds and Rules are required.
type Options struct {
	// Members are the member clusters, by the names that [ClustersAnnotation] uses.
	Members map[string]*rest.Config
	// Kinds are the kinds to fold, each in one version.
	Kinds []schema.GroupVersionKind
	Rules Rules
	// Selector, if set, limits the controller to the hub objects that it selects.
	Selector labels.Selector
	// Unstamped takes a member's object to be on the hub's template if no annotation says whether it is.
	Unstamped bool
	// ClusterScopedDependencies are the cluster-scoped resources that may be copied.
	ClusterScopedDependencies []schema.GroupResource
	// Metrics defaults to controller-runtime's registry. Two controllers in one process each need their own.
	Metrics prometheus.Registerer
}

// Add adds the controller to a manager whose cluster is the hub. It runs while the manager is the leader, and keeps
// caches of its own, so the manager's cache and scheme need no setting up.
func Add(mgr manager.Manager, options Options) error {
	if err := options.validate(); err != nil {
		return err
	}
	c := &hubController{options: options, log: mgr.GetLogger().WithName("statusfold")}
	var err error
	if c.hub, err = newCluster("hub", mgr.GetConfig()); err != nil {
		return fmt.Errorf("hub: %w", err)
	}
	if c.eventClient, err = corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient()); err != nil {
		return fmt.Errorf("hub: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(options.Members)) {
		member, err := newCluster(name, options.Members[name])
		if err != nil {
			return fmt.Errorf("member %s: %w", name, err)
		}
		c.members = append(c.members, member)
	}
	if c.metrics, err = newMetrics(cmp.Or[prometheus.Registerer](options.Metrics, runtimemetrics.Registry)); err != nil {
		return fmt.Errorf("registering metrics: %w", err)
	}
	return mgr.Add(c)
}

func (o Options) validate() error {
	if len(o.Members) == 0 || len(o.Kinds) == 0 || o.Rules == nil {
		return errors.New("the controller needs members, kinds and rules")
	}
	for name, config := range o.Members {
		if name == "" || name != strings.TrimSpace(name) || strings.ContainsAny(name, ",*") {
			return fmt.Errorf("member name %q cannot be written in %s", name, ClustersAnnotation)
		}
		if config == nil {
			return fmt.Errorf("member %s has no configuration", name)
		}
	}
	seen := map[schema.GroupKind]bool{}
	for _, kind := range o.Kinds {
		if kind.Version == "" || kind.Kind == "" {
			return fmt.Errorf("kind %q needs a version and a name", kind.GroupKind())
		}
		if seen[kind.GroupKind()] {
			return fmt.Errorf("kind %s is given twice", kind.GroupKind())
		}
		seen[kind.GroupKind()] = true
	}
	if o.Selector != nil && labels.MatchesNothing(o.Selector) {
		return errors.New("the selector selects nothing")
	}
	return nil
}
