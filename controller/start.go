package controller

import (
	"context"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"

	"github.com/statusfold/statusfold/dependency"
)

const (
	statusWorkers   = 8
	copyWorkers     = 4
	lastStatusRetry = 5 * time.Minute
)

// hubController wires the parts together when the manager starts it.
type hubController struct {
	options     Options
	log         logr.Logger
	hub         *cluster
	members     []*cluster
	eventClient corev1client.EventsGetter
	metrics     *metrics
}

// tasks run until their context ends.
type tasks []func(context.Context) error

func (t *tasks) add(task func(context.Context)) {
	*t = append(*t, func(ctx context.Context) error { task(ctx); return nil })
}

func addWorkers[K comparable](t *tasks, q queue[K], workers int, work func(context.Context, K) error) {
	*t = append(*t, func(ctx context.Context) error { return q.serve(ctx, workers, work) })
}

// Start runs the controller until ctx ends.
func (c *hubController) Start(ctx context.Context) error {
	ctx = logr.NewContext(ctx, c.log)
	for range c.options.Rules.Engines(ctx) {
		break // Nothing is read before there are rules.
	}
	if ctx.Err() != nil {
		return nil
	}
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	defer broadcaster.Shutdown()
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: c.eventClient.Events("")})
	events := &reporter{
		recorder: broadcaster.NewRecorder(runtime.NewScheme(), corev1.EventSource{Component: fieldManager}),
		metrics:  c.metrics,
		standing: map[hubKey]map[topic]problems{},
	}

	var all tasks
	h := &hub{cluster: c.hub, kinds: map[schema.GroupKind]*mirror[hubObject]{}, rules: c.options.Rules}
	c.addProbes(&all, h)
	f, s := c.addFolder(&all, h, events), c.addSyncer(&all, h, events)
	c.addHubMirrors(&all, f, s)
	c.addReloads(&all, f, s)

	group, ctx := errgroup.WithContext(ctx)
	for _, task := range all {
		group.Go(func() error { return task(ctx) })
	}
	return group.Wait()
}

func (c *hubController) addProbes(all *tasks, h *hub) {
	all.add(func(ctx context.Context) { h.probe(ctx, func(float64) {}) })
	for _, member := range c.members {
		h.memberNames = append(h.memberNames, member.name)
		all.add(func(ctx context.Context) { member.probe(ctx, c.metrics.memberUp.WithLabelValues(member.name).Set) })
	}
}

func (c *hubController) addFolder(all *tasks, h *hub, events *reporter) *folder {
	f := &folder{
		hub: h, unstamped: c.options.Unstamped, events: events, metrics: c.metrics,
		queue:   newQueue[hubKey]("statusfold-status", lastStatusRetry),
		members: map[memberKind]*mirror[reflection]{},
		written: map[hubKey]write{},
	}
	addWorkers(all, f.queue, statusWorkers, f.reconcile)
	for _, member := range c.members {
		for _, kind := range c.options.Kinds {
			all.add(f.watchMember(member, kind).run)
		}
	}
	return f
}

func (c *hubController) addSyncer(all *tasks, h *hub, events *reporter) *syncer {
	s := &syncer{
		hub: h, clusterScoped: c.options.ClusterScopedDependencies, events: events, metrics: c.metrics,
		queue:   newQueue[hubKey]("statusfold-dependencies", lastCopyRetry),
		copiers: map[string]*copier{},
		indexed: map[hubKey]*needs{},
		watches: map[schema.GroupKind]*kindWatch{},
	}
	*all = append(*all, func(lifetime context.Context) error {
		defer s.watchers.Wait()
		return s.queue.serve(lifetime, 1, func(_ context.Context, key hubKey) error { return s.reconcile(lifetime, key) })
	})
	for _, member := range c.members {
		sweeps := &collector{
			sync: s, member: member, searched: sets.New[schema.GroupKind](), kinds: sets.New[schema.GroupKind](),
			queue: newQueue[string]("statusfold-collect-"+member.name, lastCopyRetry),
		}
		copies := &copier{s, member, newQueue[dependency.Object]("statusfold-copy-"+member.name, lastCopyRetry), sweeps}
		s.copiers[member.name] = copies
		addWorkers(all, copies.queue, copyWorkers, copies.reconcile)
		sweeps.soon()
		addWorkers(all, sweeps.queue, 1, sweeps.reconcile)
	}
	return s
}

func (c *hubController) addHubMirrors(all *tasks, f *folder, s *syncer) {
	for _, kind := range c.options.Kinds {
		m := &mirror[hubObject]{
			cluster: c.hub, kind: kind, keep: f.hub.read,
			changed: func(name types.NamespacedName, before, after *hubObject) {
				key := hubKey{kind.GroupKind(), name}
				f.queue.Add(key)
				s.hubChanged(key, before, after)
			},
			contactChanged: s.collectSoon,
		}
		if c.options.Selector != nil {
			m.selector = c.options.Selector.String()
		}
		f.hub.kinds[kind.GroupKind()] = m
		all.add(m.run)
	}
}

// addReloads has everything read again after a change of rules: what is kept of an object depends on them.
func (c *hubController) addReloads(all *tasks, f *folder, s *syncer) {
	inForce := c.options.Rules.Engine()
	all.add(func(ctx context.Context) {
		for engine := range c.options.Rules.Engines(ctx) {
			if engine == inForce {
				continue
			}
			inForce = engine
			for _, m := range f.members {
				m.relist()
			}
			for _, m := range f.hub.kinds {
				m.relist()
			}
			s.collectSoon()
		}
	})
}
