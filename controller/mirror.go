package controller

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
)

const (
	pageSize                      = 250
	firstRelist, lastRelist       = 100 * time.Millisecond, 5 * time.Second
	shortestWatch                 = time.Second
	watchSeconds            int64 = 600
)

// A mirror keeps a T for each object of one kind in one cluster. It differs from an informer in what this controller
// rests on: it says when it has lost the cluster, and when it has caught up again.
type mirror[T any] struct {
	cluster  *cluster
	kind     schema.GroupVersionKind
	selector string
	// admit, if set, may refuse the kind before any object is read.
	admit func(resource) error
	// keep gives what to remember of an object, or nil. A T is never changed afterwards.
	keep func(context.Context, *unstructured.Unstructured) *T
	// changed hears of each event, after the mirror has taken it in. Nil stands for no object.
	changed func(name types.NamespacedName, before, after *T)
	// contactChanged is called when the mirror has caught up, or failed in a new way.
	contactChanged func()

	mu      sync.RWMutex
	items   map[types.NamespacedName]*T
	contact contact
	abandon context.CancelFunc
}

// contact is how far a mirror can be trusted. It is pending, neither live nor lost, until the first attempt ends.
type contact struct {
	live     bool
	lost     error
	resource resource
}

func (c contact) pending() bool { return !c.live && c.lost == nil }

func nameOf(object metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
}

func (m *mirror[T]) get(name types.NamespacedName) (*T, contact) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.items[name], m.contact
}

func (m *mirror[T]) state() contact {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.contact
}

// matching returns the names of the objects that pass a test.
func (m *mirror[T]) matching(test func(types.NamespacedName, *T) bool) []types.NamespacedName {
	m.mu.RLock()
	defer m.mu.RUnlock()
	var names []types.NamespacedName
	for name, item := range m.items {
		if test(name, item) {
			names = append(names, name)
		}
	}
	return names
}

// relist has every object read again, for when keep would now give something else.
func (m *mirror[T]) relist() {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if m.abandon != nil {
		m.abandon()
	}
}

// run lists and watches until ctx ends. A broken watch is routine; contact is lost when the next attempt fails too.
func (m *mirror[T]) run(ctx context.Context) {
	for delay := firstRelist; ctx.Err() == nil; delay = min(2*delay, lastRelist) {
		attempt, abandon := context.WithCancel(ctx)
		m.mu.Lock()
		m.abandon = abandon
		m.mu.Unlock()
		var caughtUp time.Time
		err := m.cluster.whileReachable(attempt, func(ctx context.Context) error { return m.follow(ctx, &caughtUp) })
		switch {
		case attempt.Err() != nil:
		case caughtUp.IsZero():
			m.lose(ctx, err)
		case time.Since(caughtUp) > shortestWatch:
			delay = firstRelist
		}
		select {
		case <-attempt.Done():
			delay = firstRelist
		case <-time.After(delay):
		}
		abandon()
	}
}

func (m *mirror[T]) follow(ctx context.Context, caughtUp *time.Time) error {
	served, err := m.cluster.resolve(ctx, m.kind)
	if err == nil && m.admit != nil {
		err = m.admit(served)
	}
	if err != nil {
		return err
	}
	client, items := m.cluster.objects.Resource(served.GroupVersionResource), map[types.NamespacedName]*T{}
	version, err := eachObject(ctx, client, m.selector, func(object *unstructured.Unstructured) {
		if item := m.keep(ctx, object); item != nil {
			items[nameOf(object)] = item
		}
	})
	for err == nil {
		var events watch.Interface
		events, err = client.Watch(ctx, metav1.ListOptions{
			LabelSelector: m.selector, ResourceVersion: version, AllowWatchBookmarks: true, TimeoutSeconds: new(watchSeconds),
		})
		if err != nil {
			break
		}
		if caughtUp.IsZero() {
			*caughtUp = time.Now()
			m.replace(items, served)
		}
		version, err = m.consume(ctx, events, version)
	}
	return err
}

// eachObject visits the objects as they are now, never as a lagging cache has them, a page at a time. It returns the
// version to watch from.
func eachObject(
	ctx context.Context, client dynamic.ResourceInterface, selector string, visit func(*unstructured.Unstructured),
) (string, error) {
	for options := (metav1.ListOptions{LabelSelector: selector, Limit: pageSize}); ; {
		request, cancel := context.WithTimeout(ctx, requestTimeout)
		page, err := client.List(request, options)
		cancel()
		if err != nil {
			return "", err
		}
		for _, object := range page.Items {
			visit(&object)
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return page.GetResourceVersion(), nil
		}
	}
}

// consume takes in one watch, and returns the version at which it ended.
func (m *mirror[T]) consume(ctx context.Context, events watch.Interface, version string) (string, error) {
	defer events.Stop()
	opened := time.Now()
	for event := range events.ResultChan() {
		object, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type == watch.Error {
			return "", apierrors.FromObject(event.Object)
		}
		switch version = object.GetResourceVersion(); event.Type {
		case watch.Added, watch.Modified:
			m.put(nameOf(object), m.keep(ctx, object))
		case watch.Deleted:
			m.put(nameOf(object), nil)
		default:
		}
	}
	if time.Since(opened) < shortestWatch {
		return "", errors.New("the watch ended at once")
	}
	return version, ctx.Err()
}

func (m *mirror[T]) put(name types.NamespacedName, after *T) {
	m.mu.Lock()
	before := m.items[name]
	if after == nil {
		delete(m.items, name)
	} else {
		m.items[name] = after
	}
	m.mu.Unlock()
	if before != nil || after != nil {
		m.changed(name, before, after)
	}
}

func (m *mirror[T]) replace(items map[types.NamespacedName]*T, served resource) {
	m.mu.Lock()
	before, wasLive := m.items, m.contact.live
	m.items, m.contact = maps.Clone(items), contact{live: true, resource: served}
	m.mu.Unlock()
	for name, after := range items {
		m.changed(name, before[name], after)
		delete(before, name)
	}
	for name, gone := range before {
		m.changed(name, gone, nil)
	}
	clear(items)
	if !wasLive {
		m.contactChanged()
	}
}

// lose keeps the items: they are the last that is known.
func (m *mirror[T]) lose(ctx context.Context, cause error) {
	m.mu.Lock()
	before := m.contact.lost
	m.contact.live, m.contact.lost = false, cause
	m.mu.Unlock()
	if before == nil || before.Error() != cause.Error() {
		logr.FromContextOrDiscard(ctx).Error(cause, "cannot watch", "cluster", m.cluster.name, "kind", m.kind.GroupKind().String())
		m.contactChanged()
	}
}
