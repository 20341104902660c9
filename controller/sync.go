package controller

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/dependency"
)

// repairDelay slows a tug of war with something in a member that keeps changing a copy.
const repairDelay = time.Second

// A syncer tracks who depends on what, watches those kinds, and tells the copiers and collectors what to look at.
// Its caches only ever prompt work: each write is decided on what the API servers say then.
type syncer struct {
	hub           *hub
	clusterScoped []schema.GroupResource
	copiers       map[string]*copier
	index         dependency.Index[hubKey]
	queue         queue[hubKey]
	events        *reporter
	metrics       *metrics
	watchers      sync.WaitGroup

	mu      sync.RWMutex
	indexed map[hubKey]*needs
	watches map[schema.GroupKind]*kindWatch
}

// A kindWatch follows one kind of dependency: the originals on the hub, and the copies in each member.
type kindWatch struct {
	originals *mirror[outline]
	stop      context.CancelFunc
}

// An outline is all that is kept of a dependency, so no Secret's data stays in memory.
type outline struct {
	labels map[string]string
	// digest leaves out the status and whatever else is not copied.
	digest string
}

func outlineOf(_ context.Context, object *unstructured.Unstructured) *outline {
	return &outline{object.GetLabels(), digest(portable(object), "")}
}

func (o *outline) equal(other *outline) bool {
	return o != nil && other != nil && o.digest == other.digest
}

func (s *syncer) hubChanged(key hubKey, before, after *hubObject) {
	needsIn := func(object *hubObject) *needs {
		if object == nil {
			return nil
		}
		return object.needs
	}
	if !reflect.DeepEqual(needsIn(before), needsIn(after)) {
		s.queue.Add(key)
	}
}

// reconcile indexes one hub object's needs, and queues the copies that they call for. It has a single worker.
// The watches that it starts end with ctx.
func (s *syncer) reconcile(ctx context.Context, key hubKey) error {
	object := s.hub.object(key)
	if object == nil || object.needs == nil {
		s.events.forgetTopics(key, func(about topic) bool { return about != statusTopic })
		return s.record(ctx, key, nil)
	}
	found := object.needs.problems.clone()
	if !object.needs.unknown { // Otherwise what it last needed is still followed.
		if err := s.record(ctx, key, object.needs); err != nil {
			return err
		}
		s.queueCopies(key, object.needs, &found)
	}
	s.events.report(object, needsTopic, found)
	return nil
}

func (s *syncer) record(ctx context.Context, key hubKey, n *needs) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n != nil && s.indexed[key] == n {
		return nil
	}
	if n == nil {
		delete(s.indexed, key)
		s.index.Delete(key)
	} else {
		if err := s.index.Set(key, n.dependencies); err != nil {
			return err
		}
		s.indexed[key] = n
	}
	s.adjustWatches(ctx)
	s.collectSoon()
	return nil
}

func (s *syncer) collectSoon() {
	for _, c := range s.copiers {
		c.collector.soon()
	}
}

func (s *syncer) queueCopies(key hubKey, n *needs, found *problems) {
	wanted := map[copyKey]bool{}
	for _, d := range n.dependencies {
		for _, original := range s.originals(d, found) {
			for _, member := range n.placement.members {
				wanted[copyKey{member, original}] = true
				s.copiers[member].queue.Add(original)
			}
		}
	}
	s.events.forgetTopics(key, func(about topic) bool { return about.name == "" && !wanted[about.copy] })
}

// originals gives the hub's objects that meet a dependency. While their kind is being read there are none.
func (s *syncer) originals(d statusfold.Dependency, found *problems) []dependency.Object {
	target := targetOf(d)
	watch := s.watch(target.Kind)
	named, contact := watch.originals.get(types.NamespacedName{Namespace: d.Namespace, Name: d.Name})
	switch {
	case contact.pending():
	case !contact.live:
		found.add(dependencyRefused, "%s cannot be read from the hub: %v", describe(d), contact.lost)
	case contact.resource.namespaced && d.Namespace == "":
		found.add(dependencyRefused, "%s has no namespace, and its kind is namespaced", describe(d))
	case !contact.resource.namespaced && d.Namespace != "":
		found.add(dependencyRefused, "%s has a namespace, and its kind is cluster-scoped", describe(d))
	case d.LabelSelector != nil:
		return watch.selected(target, d.LabelSelector)
	case named == nil:
		found.add(dependencyMissing, "%s does not exist on the hub", describe(d))
	default:
		return []dependency.Object{target}
	}
	return nil
}

func (w *kindWatch) selected(target dependency.Object, by *metav1.LabelSelector) []dependency.Object {
	selector, _ := metav1.LabelSelectorAsSelector(by) // The index has accepted it.
	var objects []dependency.Object
	for _, name := range w.originals.matching(func(name types.NamespacedName, o *outline) bool {
		return name.Namespace == target.Namespace && selector.Matches(labels.Set(o.labels))
	}) {
		objects = append(objects, objectAt(target.Kind, name))
	}
	return objects
}

func objectAt(kind schema.GroupKind, name types.NamespacedName) dependency.Object {
	return dependency.Object{Kind: kind, Namespace: name.Namespace, Name: name.Name}
}

// watch gives nil for a kind that nothing depends on.
func (s *syncer) watch(kind schema.GroupKind) *kindWatch {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.watches[kind]
}

func (s *syncer) adjustWatches(ctx context.Context) {
	kinds := s.index.Kinds()
	for kind, watch := range s.watches {
		if !slices.Contains(kinds, kind) {
			watch.stop()
			delete(s.watches, kind)
			s.metrics.dependencyWatches.DeleteLabelValues(kind.String())
		}
	}
	for _, kind := range kinds {
		if s.watches[kind] == nil {
			s.watches[kind] = s.startWatch(ctx, kind)
			s.metrics.dependencyWatches.WithLabelValues(kind.String()).Set(1)
		}
	}
}

func (s *syncer) startWatch(ctx context.Context, kind schema.GroupKind) *kindWatch {
	ctx, stop := context.WithCancel(ctx)
	originals := &mirror[outline]{
		cluster: s.hub.cluster, kind: kind.WithVersion(""), admit: s.admit, keep: outlineOf,
		changed: func(name types.NamespacedName, before, after *outline) {
			s.originalChanged(objectAt(kind, name), before, after)
		},
		contactChanged: func() {
			s.queue.addAll(s.dependentsOnKind(kind))
			s.collectSoon()
		},
	}
	s.watchers.Go(func() { originals.run(ctx) })
	for _, c := range s.copiers {
		copies := &mirror[outline]{
			cluster: c.member, kind: kind.WithVersion(""), admit: s.admit, keep: outlineOf, selector: hubLabel,
			changed: func(name types.NamespacedName, before, after *outline) {
				object := objectAt(kind, name)
				if !before.equal(after) && len(s.wanting(copyKey{c.member.name, object})) > 0 {
					c.queue.AddAfter(object, repairDelay)
				}
			},
			contactChanged: func() { s.queue.addAll(s.dependentsOnKind(kind)) },
		}
		s.watchers.Go(func() { copies.run(ctx) })
	}
	return &kindWatch{originals, stop}
}

func (s *syncer) admit(served resource) error {
	if served.namespaced || slices.Contains(s.clusterScoped, served.GroupResource()) {
		return nil
	}
	return fmt.Errorf("its kind is cluster-scoped, and --cluster-scoped-dependencies does not list %s", served.GroupResource())
}

// originalChanged drops, before any queue, a change that nothing depends on or that no copy would show.
func (s *syncer) originalChanged(object dependency.Object, before, after *outline) {
	var were, are []hubKey
	if !before.equal(after) {
		if before != nil {
			were = s.index.Dependents(object, before.labels)
		}
		if after != nil {
			are = s.index.Dependents(object, after.labels)
		}
	}
	if len(were)+len(are) == 0 {
		s.metrics.dependencyEvents.WithLabelValues("dropped").Inc()
		return
	}
	s.metrics.dependencyEvents.WithLabelValues("queued").Inc()
	if before == nil || after == nil || !labels.Equals(before.labels, after.labels) {
		s.queue.addAll(slices.Concat(were, are))
	}
	if len(were) > 0 && (after == nil || !labels.Equals(before.labels, after.labels)) {
		s.collectSoon()
	}
	for member, c := range s.copiers {
		if len(s.placedIn(member, are)) > 0 {
			c.queue.Add(object)
		}
	}
}

func (s *syncer) dependentsOnKind(kind schema.GroupKind) []hubKey {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var keys []hubKey
	for key, n := range s.indexed {
		if slices.ContainsFunc(n.dependencies, func(d statusfold.Dependency) bool { return targetOf(d).Kind == kind }) {
			keys = append(keys, key)
		}
	}
	return keys
}

// wanting gives the hub objects that want a copy, as far as the caches know.
func (s *syncer) wanting(key copyKey) []hubKey {
	watch := s.watch(key.object.Kind)
	if watch == nil {
		return nil
	}
	original, _ := watch.originals.get(types.NamespacedName{Namespace: key.object.Namespace, Name: key.object.Name})
	if original == nil {
		return nil
	}
	return s.placedIn(key.member, s.index.Dependents(key.object, original.labels))
}

func (s *syncer) placedIn(member string, dependents []hubKey) []hubKey {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.DeleteFunc(slices.Clone(dependents), func(key hubKey) bool {
		return s.indexed[key] == nil || !s.indexed[key].placement.has(member)
	})
}
