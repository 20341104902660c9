package dependency

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/statusfold/statusfold"
)

var configMaps = schema.GroupKind{Kind: "ConfigMap"}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomLabels(random *rand.Rand) map[string]string {
	set := map[string]string{}
	for range random.IntN(3) {
		set[pick(random, "app", "tier", "zone")] = pick(random, "", "a", "b")
	}
	return set
}

func randomDependency(random *rand.Rand) statusfold.Dependency {
	d := statusfold.Dependency{
		APIVersion: pick(random, "v1", "example.com/v1", "example.com/v2"),
		Kind:       "ConfigMap",
		Namespace:  pick(random, "", "shop"),
	}
	if pick(random, true, false) {
		d.Name = pick(random, "one", "two")
		return d
	}
	d.LabelSelector = &metav1.LabelSelector{MatchLabels: randomLabels(random)}
	for range random.IntN(3) {
		d.LabelSelector.MatchExpressions = append(d.LabelSelector.MatchExpressions, pick(random,
			metav1.LabelSelectorRequirement{Key: "app", Operator: "In", Values: []string{"a", "b"}},
			metav1.LabelSelectorRequirement{Key: "tier", Operator: "NotIn", Values: []string{"a"}},
			metav1.LabelSelectorRequirement{Key: "zone", Operator: "Exists"},
			metav1.LabelSelectorRequirement{Key: "app", Operator: "DoesNotExist"},
		))
	}
	return d
}

func TestIndexAgreesWithAScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var index Index[int]
	model := map[int][]statusfold.Dependency{}
	for step := range 5000 {
		dependent := random.IntN(6)
		model[dependent] = nil
		for range random.IntN(4) {
			model[dependent] = append(model[dependent], randomDependency(random))
		}
		if model[dependent] == nil {
			index.Delete(dependent)
		} else if err := index.Set(dependent, model[dependent]); err != nil {
			t.Fatal(err)
		}
		kind := schema.GroupKind{Group: pick(random, "", "example.com"), Kind: "ConfigMap"}
		object, set := Object{kind, pick(random, "", "shop"), pick(random, "one", "two")}, randomLabels(random)
		want, wantKinds := scan(model, object, set)
		if got := slices.Sorted(slices.Values(index.Dependents(object, set))); !slices.Equal(got, want) {
			t.Fatalf("step %d: dependents of %v %v = %v, want %v", step, object, set, got, want)
		}
		if got := sets.New(index.Kinds()...); !got.Equal(wantKinds) {
			t.Fatalf("step %d: kinds = %v, want %v", step, got, wantKinds)
		}
	}
	for dependent := range model {
		index.Delete(dependent)
	}
	if left := len(index.buckets) + len(index.filed) + len(index.kinds); left != 0 {
		t.Errorf("an emptied index still holds %d entries", left)
	}
}

func scan(model map[int][]statusfold.Dependency, object Object, set labels.Set) ([]int, sets.Set[schema.GroupKind]) {
	found, kinds := sets.New[int](), sets.New[schema.GroupKind]()
	for dependent, dependencies := range model {
		for _, d := range dependencies {
			kind := schema.FromAPIVersionAndKind(d.APIVersion, d.Kind).GroupKind()
			kinds.Insert(kind)
			selector, _ := metav1.LabelSelectorAsSelector(d.LabelSelector)
			if kind == object.Kind && d.Namespace == object.Namespace && (d.Name == object.Name || selector.Matches(set)) {
				found.Insert(dependent)
			}
		}
	}
	return sets.List(found), kinds
}

func TestBadDependencyChangesNothing(t *testing.T) {
	good := statusfold.Dependency{APIVersion: "v1", Kind: "ConfigMap", Name: "settings"}
	badSelector := &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "a", Operator: "Near"}}}
	for want, bad := range map[string]statusfold.Dependency{
		"a/b/c":                     {APIVersion: "a/b/c", Kind: "Secret", Name: "x"},
		"an apiVersion and a kind":  {Kind: "Secret", Name: "x"},
		"a name or a labelSelector": {APIVersion: "v1", Kind: "Secret"},
		"Near":                      {APIVersion: "v1", Kind: "Secret", LabelSelector: badSelector},
	} {
		var index Index[string]
		if err := index.Set("web", []statusfold.Dependency{good}); err != nil {
			t.Fatal(err)
		}
		if err := index.Set("web", []statusfold.Dependency{bad}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
		if got := index.Dependents(Object{Kind: configMaps, Name: "settings"}, nil); !slices.Equal(got, []string{"web"}) {
			t.Errorf("dependents after a refused Set = %v", got)
		}
	}
}

// sharingALabel indexes selectors that all require app=shop, and a tenant each.
func sharingALabel(t testing.TB, size int) *Index[int] {
	index := &Index[int]{}
	for i := range size {
		selector := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop", "tenant": strconv.Itoa(i)}}
		if err := index.Set(i, []statusfold.Dependency{{APIVersion: "v1", Kind: "ConfigMap", LabelSelector: selector}}); err != nil {
			t.Fatal(err)
		}
	}
	return index
}

func TestSharedLabelDoesNotCrowdABucket(t *testing.T) {
	for b, dependents := range sharingALabel(t, 1000).buckets {
		if len(dependents) > 1 {
			t.Errorf("bucket %s=%s holds %d dependents", b.label, b.value, len(dependents))
		}
	}
}

func BenchmarkDependents(b *testing.B) {
	for _, size := range []int{100, 100_000} {
		b.Run(fmt.Sprint("dependents=", size), func(b *testing.B) {
			index, set := sharingALabel(b, size), map[string]string{"app": "shop", "tenant": "7"}
			for b.Loop() {
				index.Dependents(Object{Kind: configMaps, Name: "settings"}, set)
			}
		})
	}
}
