package controller

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/statusfold/statusfold/dependency"
)

const (
	// noSuchVersion makes an apply create or fail: an object that has appeared meanwhile has another resourceVersion.
	noSuchVersion = "1"
	// lastCopyRetry is how often a copy that cannot be made is tried again.
	lastCopyRetry = 30 * time.Second
)

var (
	errForeign      = errors.New("an object of that name is there already, and is not this hub's copy")
	errClusterToken = errors.New("it holds a token for the hub")
)

type copyKey struct {
	member string
	object dependency.Object
}

// A copier makes and updates the copies in one member. Each has its own queue, so a slow member delays no other.
type copier struct {
	sync      *syncer
	member    *cluster
	queue     queue[dependency.Object]
	collector *collector
}

func (c *copier) reconcile(ctx context.Context, object dependency.Object) error {
	key := copyKey{c.member.name, object}
	dependents, watch := c.sync.wanting(key), c.sync.watch(object.Kind)
	if len(dependents) == 0 || watch == nil || isClusterAuthority(object) {
		return nil
	}
	request, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	err := c.member.whileReachable(request, func(ctx context.Context) error {
		return c.copy(ctx, watch.originals.state().resource, object, claimsOf(dependents))
	})
	if dependents = c.sync.wanting(key); len(dependents) == 0 {
		c.collector.soon() // The last dependent went while the copy was being made.
	}
	if ctx.Err() != nil || apierrors.IsConflict(err) {
		return err
	}
	c.report(key, dependents, err)
	if errors.Is(err, errForeign) || errors.Is(err, errClusterToken) {
		c.queue.AddAfter(object, lastCopyRetry) // No watch shows when it is gone.
		return nil
	}
	return err
}

func (c *copier) report(key copyKey, dependents []hubKey, err error) {
	var found problems
	if err != nil {
		why := copyFailed
		if errors.Is(err, errForeign) {
			why = copyConflict
		} else if errors.Is(err, errClusterToken) {
			why = dependencyRefused
		}
		found.add(why, "%s is not copied to %s: %v", key.object, key.member, err)
	}
	for _, dependent := range dependents {
		if object := c.sync.hub.object(dependent); object != nil {
			c.sync.events.report(object, topic{copy: key}, found)
		}
	}
}

func (c *copier) copy(ctx context.Context, served resource, object dependency.Object, claims sets.Set[string]) error {
	identity, err := c.sync.hub.identity(ctx)
	if err != nil {
		return err
	}
	originals := c.sync.hub.objects.Resource(served.GroupVersionResource).Namespace(object.Namespace)
	original, err := originals.Get(ctx, object.Name, metav1.GetOptions{})
	if err != nil {
		return client.IgnoreNotFound(err)
	}
	if isClusterToken(original) {
		return errClusterToken
	}
	c.collector.expect(object.Kind)
	copies := c.member.objects.Resource(served.GroupVersionResource).Namespace(object.Namespace)
	live, err := copies.Get(ctx, object.Name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return c.apply(ctx, served, markedCopy(original, identity, claims), noSuchVersion)
	case err != nil:
		return err
	case !isCopyFrom(identity, live):
		return errForeign
	}
	return c.update(ctx, served, live, markedCopy(original, identity, claims.Union(claimsOn(live))))
}

func (c *copier) update(ctx context.Context, served resource, live, wanted *unstructured.Unstructured) error {
	if contains(live.Object, wanted.Object) {
		return nil
	}
	err := c.apply(ctx, served, wanted, live.GetResourceVersion())
	if !apierrors.IsInvalid(err) || live.Object["immutable"] != true || served.Group != "" {
		return err
	}
	// An immutable ConfigMap or Secret was replaced on the hub, and its copy can only follow the same way.
	if err := c.collector.delete(ctx, served, live); err != nil {
		return err
	}
	return c.apply(ctx, served, wanted, noSuchVersion)
}

// apply writes to that version of the object only, so what was checked to be a copy is what is written to.
func (c *copier) apply(ctx context.Context, served resource, wanted *unstructured.Unstructured, version string) error {
	wanted.SetResourceVersion(version)
	c.sync.metrics.copyWrites.WithLabelValues(c.member.name, "apply").Inc()
	_, err := c.member.objects.Resource(served.GroupVersionResource).Namespace(wanted.GetNamespace()).
		Apply(ctx, wanted.GetName(), wanted, metav1.ApplyOptions{FieldManager: fieldManager, Force: true})
	return err
}
