package controller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// sweepDelay gathers changes into one sweep, and lets a dependent be replaced without its copies going.
	sweepDelay    = 2 * time.Second
	sweepInterval = 10 * time.Minute
	sweepTimeout  = 10 * time.Minute
)

// A collector removes the copies in one member that nothing needs. The caches pick the suspects, and a [census] of
// the hub decides.
type collector struct {
	sync   *syncer
	member *cluster
	// queue holds the member's name when a sweep is due.
	queue queue[string]
	// searched are the kinds that have been looked through for an earlier process's copies.
	searched   sets.Set[schema.GroupKind]
	discovered bool

	mu sync.Mutex
	// kinds may have copies.
	kinds sets.Set[schema.GroupKind]
}

// A suspect is a copy with a claim that the caches do not bear out.
type suspect struct {
	*metav1.PartialObjectMetadata
	key      copyKey
	resource resource
}

func (c *collector) soon() { c.queue.AddAfter(c.member.name, sweepDelay) }

func (c *collector) expect(kind schema.GroupKind) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kinds.Insert(kind)
}

func (c *collector) expected() []schema.GroupKind {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kinds.Difference(neverDeleted).UnsortedList()
}

func (c *collector) reconcile(ctx context.Context, member string) error {
	c.queue.AddAfter(member, sweepInterval)
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	return c.member.whileReachable(ctx, c.sweep)
}

// sweep goes on past a kind or a copy that fails, and leaves that one as it is.
func (c *collector) sweep(ctx context.Context) error {
	failures := []error{c.discover(ctx)}
	var suspects []suspect
	for _, kind := range c.expected() {
		found, err := c.suspects(ctx, kind)
		suspects, failures = append(suspects, found...), append(failures, err)
	}
	if len(suspects) == 0 {
		return errors.Join(failures...)
	}
	// The hub is read after the copies, so a copy that is claimed anew meanwhile has a version that is not deleted.
	census, err := newCensus(ctx, c.sync.hub)
	if err != nil {
		return err
	}
	for _, s := range suspects {
		if err := c.judge(ctx, census, s); err != nil {
			failures = append(failures, fmt.Errorf("keeping %s: %w", s.key.object, err))
		}
	}
	return errors.Join(failures...)
}

// discover looks through each kind once for copies, since their dependents may have gone before this process began.
func (c *collector) discover(ctx context.Context) error {
	if c.discovered {
		return nil
	}
	// If a group's server is down, the other groups are still listed.
	lists, err := c.member.discovery.ServerPreferredResourcesWithContext(ctx)
	failures := []error{err}
	for _, list := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "watch", "patch", "delete"}}, lists) {
		for _, r := range list.APIResources {
			kind := schema.FromAPIVersionAndKind(list.GroupVersion, r.Kind)
			served := resource{GroupVersionResource: kind.GroupVersion().WithResource(r.Name), namespaced: r.Namespaced}
			if !c.searched.Has(kind.GroupKind()) && c.sync.admit(served) == nil && r.Kind != "Event" {
				failures = append(failures, c.search(ctx, kind.GroupKind(), served))
			}
		}
	}
	err = errors.Join(failures...)
	c.discovered = err == nil
	return err
}

func (c *collector) search(ctx context.Context, kind schema.GroupKind, served resource) error {
	copies, err := c.copies(ctx, served)
	if err != nil && !apierrors.IsForbidden(err) { // What it may not list, it has not copied.
		return err
	}
	if len(copies) > 0 {
		c.expect(kind)
	}
	c.searched.Insert(kind)
	return nil
}

func (c *collector) copies(ctx context.Context, served resource) ([]metav1.PartialObjectMetadata, error) {
	list, err := c.member.metadata.Resource(served.GroupVersionResource).List(ctx, metav1.ListOptions{LabelSelector: hubLabel})
	if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return list.Items, nil
}

func (c *collector) suspects(ctx context.Context, kind schema.GroupKind) ([]suspect, error) {
	served, err := c.member.resolve(ctx, kind.WithVersion(""))
	if errors.Is(err, errNotServed) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	copies, err := c.copies(ctx, served)
	var suspects []suspect
	for i := range copies {
		s := suspect{&copies[i], copyKey{c.member.name, objectAt(kind, nameOf(&copies[i]))}, served}
		if s.DeletionTimestamp == nil && !claimsOf(c.sync.wanting(s.key)).IsSuperset(c.ownClaims(s)) {
			suspects = append(suspects, s)
		}
	}
	return suspects, err
}

func (c *collector) ownClaims(s suspect) sets.Set[string] {
	own := sets.New[string]()
	for kind := range c.sync.hub.kinds {
		own.Insert(kind.String())
	}
	return own.Intersection(claimsOn(s))
}

// judge withdraws the claims that have lapsed, and deletes the copy with the last one.
func (c *collector) judge(ctx context.Context, census *census, s suspect) error {
	if !isCopyFrom(census.identity, s) {
		return nil
	}
	dependents, err := census.keeping(ctx, s.key)
	if err != nil {
		return err
	}
	// A dependent may have come since the census.
	dependents = append(dependents, c.sync.wanting(s.key)...)
	switch claims := claimsOn(s).Difference(c.ownClaims(s)).Union(claimsOf(dependents)); {
	case claims.IsSuperset(claimsOn(s)):
		return nil
	case len(claims) > 0:
		return c.setClaims(ctx, s, claims)
	default:
		return c.delete(ctx, s.resource, s)
	}
}

func (c *collector) setClaims(ctx context.Context, s suspect, claims sets.Set[string]) error {
	patch, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
		ResourceVersion: s.ResourceVersion,
		Annotations:     map[string]string{claimsAnnotation: formatClaims(claims)},
	}})
	if err != nil {
		return err
	}
	c.sync.metrics.copyWrites.WithLabelValues(c.member.name, "patch").Inc()
	_, err = c.member.metadata.Resource(s.resource.GroupVersionResource).Namespace(s.Namespace).
		Patch(ctx, s.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: fieldManager})
	return client.IgnoreNotFound(err)
}
