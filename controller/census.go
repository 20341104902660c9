package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/dependency"
)

// A census reads from the hub's API server, never from a cache, who needs a copy. It ignores the controller's label
// selector, so it also counts the dependents that another controller serves. Whatever it cannot tell is an error.
type census struct {
	hub        *hub
	identity   string
	namespaces map[string]*tally
	resources  map[schema.GroupKind]resource
}

// A tally holds the dependents in one namespace, or in all for "".
type tally struct {
	failure error
	index   dependency.Index[hubKey]
	needs   map[hubKey]*needs
	// selecting holds the kinds and namespaces, as objects without names, that some dependent has a selector for.
	selecting map[dependency.Object]bool
}

func newCensus(ctx context.Context, h *hub) (*census, error) {
	if h.rules.Broken() {
		return nil, errors.New("no copy is removed while a rule file or ConfigMap is broken")
	}
	identity, err := h.identity(ctx)
	return &census{h, identity, map[string]*tally{}, map[schema.GroupKind]resource{}}, err
}

// keeping gives the hub objects for whose sake a copy stays.
func (c *census) keeping(ctx context.Context, key copyKey) ([]hubKey, error) {
	t := c.namespaces[key.object.Namespace]
	if t == nil {
		t = c.count(ctx, key.object.Namespace)
		c.namespaces[key.object.Namespace] = t
	}
	if t.failure != nil {
		return nil, t.failure
	}
	anyName := dependency.Object{Kind: key.object.Kind, Namespace: key.object.Namespace}
	if !t.selecting[anyName] && len(t.index.Dependents(key.object, nil)) == 0 {
		return nil, nil
	}
	original, err := c.original(ctx, key.object)
	if original == nil {
		return nil, err
	}
	return slices.DeleteFunc(t.index.Dependents(key.object, original.Labels), func(dependent hubKey) bool {
		// An unknown name may be this member's, misspelt.
		placement := t.needs[dependent].placement
		return !placement.has(key.member) && len(placement.unknown) == 0
	}), nil
}

func (c *census) count(ctx context.Context, namespace string) *tally {
	t := &tally{needs: map[hubKey]*needs{}, selecting: map[dependency.Object]bool{}}
	for _, watched := range c.hub.kinds {
		served, err := c.hub.resolve(ctx, watched.kind)
		if err == nil && (served.namespaced || namespace == "") {
			_, err = eachObject(ctx, c.hub.objects.Resource(served.GroupVersionResource).Namespace(namespace), "",
				func(object *unstructured.Unstructured) { t.add(c.hub.read(ctx, object)) })
		}
		if err != nil {
			t.failure = fmt.Errorf("listing %s on the hub: %w", watched.kind.GroupKind(), err)
		}
	}
	return t
}

func (t *tally) add(object *hubObject) {
	if object == nil || object.needs == nil {
		return
	}
	key, dependencies := object.key(), object.needs.dependencies
	if object.needs.unknown || t.index.Set(key, dependencies) != nil {
		t.failure = fmt.Errorf("what %s depends on is not known", key)
	}
	t.needs[key] = object.needs
	for _, d := range dependencies {
		if d.LabelSelector != nil {
			t.selecting[targetOf(d)] = true
		}
	}
}

// original gives nil and no error only if the hub says that this very object does not exist.
func (c *census) original(ctx context.Context, object dependency.Object) (*metav1.PartialObjectMetadata, error) {
	served, known := c.resources[object.Kind]
	if !known {
		var err error
		if served, err = c.hub.resolve(ctx, object.Kind.WithVersion("")); err != nil {
			return nil, fmt.Errorf("looking for it on the hub: %w", err)
		}
		c.resources[object.Kind] = served
	}
	original, err := c.hub.metadata.Resource(served.GroupVersionResource).Namespace(object.Namespace).Get(ctx, object.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) {
		return nil, nil
	}
	return original, err
}
