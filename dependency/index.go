// Package dependency answers "who depends on this changed object?" without scanning the dependents.
package dependency

import (
	"errors"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/statusfold/statusfold"
)

// Object identifies an object in any of its API versions. Namespace is empty for a cluster-scoped kind.
type Object struct {
	Kind            schema.GroupKind
	Namespace, Name string
}

// String gives the form "ConfigMap shop/settings".
func (o Object) String() string {
	if o.Namespace == "" {
		return fmt.Sprintf("%s %s", o.Kind, o.Name)
	}
	return fmt.Sprintf("%s %s/%s", o.Kind, o.Namespace, o.Name)
}

// Index records what each dependent, identified by a K, depends on.
// The zero Index is empty and ready, and is safe for concurrent use.
type Index[K comparable] struct {
	mu      sync.RWMutex
	buckets map[bucket]map[K][]labels.Selector
	filed   map[K][]bucket
	kinds   map[schema.GroupKind]int
}

// A bucket holds dependencies that only an object with a certain name, label or label value can meet. One with none
// of these holds the selectors that require no label to be present.
type bucket struct {
	Object
	label, value string
}

// A want is a parsed dependency.
type want struct {
	Object
	selector labels.Selector
}

// Set replaces what dependent depends on. An error leaves the index as it was.
func (x *Index[K]) Set(dependent K, dependencies []statusfold.Dependency) error {
	wants := make([]want, len(dependencies))
	for i, dependency := range dependencies {
		var err error
		if wants[i], err = parse(dependency); err != nil {
			return fmt.Errorf("dependency on kind %q: %w", dependency.Kind, err)
		}
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.buckets == nil {
		x.buckets, x.filed, x.kinds = map[bucket]map[K][]labels.Selector{}, map[K][]bucket{}, map[schema.GroupKind]int{}
	}
	x.remove(dependent)
	for _, w := range wants {
		for _, b := range x.bucketsFor(w) {
			x.file(dependent, b, w.selector)
		}
	}
	return nil
}

// Delete forgets a dependent.
func (x *Index[K]) Delete(dependent K) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.remove(dependent)
}

// Dependents returns those that name the object or select its labels, once each, in no particular order.
// When an object's labels change, ask with both the old and the new ones.
func (x *Index[K]) Dependents(object Object, objectLabels map[string]string) []K {
	x.mu.RLock()
	defer x.mu.RUnlock()
	found := sets.New[K]()
	look := func(b bucket) {
		for dependent, selectors := range x.buckets[b] {
			for _, selector := range selectors {
				if selector.Matches(labels.Set(objectLabels)) {
					found.Insert(dependent)
				}
			}
		}
	}
	anyName := Object{Kind: object.Kind, Namespace: object.Namespace}
	look(bucket{Object: object})
	look(bucket{Object: anyName})
	for label, value := range objectLabels {
		look(bucket{Object: anyName, label: label})
		look(bucket{Object: anyName, label: label, value: value})
	}
	return found.UnsortedList()
}

// Kinds returns the kinds that something depends on, in no particular order: the ones worth watching.
func (x *Index[K]) Kinds() []schema.GroupKind {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return sets.KeySet(x.kinds).UnsortedList()
}

func parse(dependency statusfold.Dependency) (want, error) {
	version, err := schema.ParseGroupVersion(dependency.APIVersion)
	switch {
	case err != nil:
		return want{}, err
	case version.Version == "" || dependency.Kind == "":
		return want{}, errors.New("it needs an apiVersion and a kind")
	case (dependency.Name == "") == (dependency.LabelSelector == nil):
		return want{}, errors.New("it needs either a name or a labelSelector")
	}
	kind := schema.GroupKind{Group: version.Group, Kind: dependency.Kind}
	w := want{Object{kind, dependency.Namespace, dependency.Name}, labels.Everything()}
	if dependency.LabelSelector != nil {
		w.selector, err = metav1.LabelSelectorAsSelector(dependency.LabelSelector)
	}
	return w, err
}

// bucketsFor files a selector under its least crowded requirement, so that a label which all selectors share does not
// bring them together in one bucket.
func (x *Index[K]) bucketsFor(w want) []bucket {
	best, least := []bucket{{Object: w.Object}}, -1
	requirements, _ := w.selector.Requirements()
	for _, requirement := range requirements {
		buckets, crowd := bucketsMeeting(w.Object, requirement), 0
		for _, b := range buckets {
			crowd += len(x.buckets[b])
		}
		if len(buckets) > 0 && (least < 0 || crowd < least) {
			best, least = buckets, crowd
		}
	}
	return best
}

// bucketsMeeting gives none for a requirement that an object can meet by lacking the label.
func bucketsMeeting(object Object, requirement labels.Requirement) []bucket {
	var buckets []bucket
	switch requirement.Operator() {
	case selection.Exists:
		buckets = append(buckets, bucket{Object: object, label: requirement.Key()})
	case selection.Equals, selection.In:
		for _, value := range requirement.ValuesUnsorted() {
			buckets = append(buckets, bucket{object, requirement.Key(), value})
		}
	default:
	}
	return buckets
}

func (x *Index[K]) file(dependent K, b bucket, selector labels.Selector) {
	if x.buckets[b] == nil {
		x.buckets[b] = map[K][]labels.Selector{}
	}
	x.buckets[b][dependent] = append(x.buckets[b][dependent], selector)
	x.filed[dependent] = append(x.filed[dependent], b)
	x.kinds[b.Kind]++
}

func (x *Index[K]) remove(dependent K) {
	for _, b := range x.filed[dependent] {
		if delete(x.buckets[b], dependent); len(x.buckets[b]) == 0 {
			delete(x.buckets, b)
		}
		if x.kinds[b.Kind]--; x.kinds[b.Kind] == 0 {
			delete(x.kinds, b.Kind)
		}
	}
	delete(x.filed, dependent)
}
