package bench

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

func TestBaselineAgreesWithTheRules(t *testing.T) {
	shared := map[string][]string{
		"DaemonSet": {
			"observedGeneration", "desiredNumberScheduled", "currentNumberScheduled", "updatedNumberScheduled",
			"numberMisscheduled", "numberReady", "numberAvailable", "numberUnavailable",
		},
		"Deployment":          {"observedGeneration", "replicas", "updatedReplicas", "readyReplicas", "availableReplicas", "unavailableReplicas"},
		"Job":                 {"active", "succeeded", "failed", "startTime"},
		"Pod":                 {"phase", "containerStatuses"},
		"PodDisruptionBudget": {"expectedPods", "currentHealthy", "desiredHealthy", "disruptionsAllowed", "disruptedPods"},
	}
	engine := newEngine(t)
	for _, hub := range hubs(t) {
		fold := baselines()[hub.GetKind()]
		if fold == nil {
			continue
		}
		if encoded, _ := hub.MarshalJSON(); len(encoded) < 2000 || len(encoded) > 3000 {
			t.Errorf("the %s has %d bytes, not 2 to 3 KB", hub.GetKind(), len(encoded))
		}
		members := fleet(t, engine, hub, 100)
		want, err := fold(hub, members)
		if err != nil {
			t.Fatal(err)
		}
		got, err := engine.Aggregate(t.Context(), hub, members)
		if err != nil || !got.Changed || want == hub {
			t.Fatalf("%s: both must change the object: %v", hub.GetKind(), err)
		}
		for _, name := range shared[hub.GetKind()] {
			// The rule names no container of a single cluster for a fleet.
			ignore := cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == `["containerID"]` }, cmp.Ignore())
			if diff := cmp.Diff(statusField(t, want, name), statusField(t, got.Object, name), ignore); diff != "" {
				t.Errorf("%s: status.%s (-baseline +statusfold):\n%s", hub.GetKind(), name, diff)
			}
		}
	}
}

func statusField(t *testing.T, object *unstructured.Unstructured, name string) any {
	t.Helper()
	field, found, err := unstructured.NestedFieldNoCopy(object.Object, "status", name)
	if !found {
		t.Errorf("%s has no status.%s: %v", object.GetKind(), name, err)
	}
	return field
}

func TestEveryKindFoldsTheLargestFleetWithinTheBudget(t *testing.T) {
	engine := newEngine(t)
	for _, hub := range hubs(t) {
		some := fleet(t, engine, hub, 200)
		members := make([]statusfold.Member, statusfold.MaxMembers)
		for i := range members {
			members[i] = statusfold.Member{ClusterName: fmt.Sprint("cluster-", i), Status: some[i%len(some)].Status}
		}
		if result, err := engine.Aggregate(t.Context(), hub, members); err != nil || !result.Changed {
			t.Errorf("%s: changed is %t, error %v", hub.GetKind(), result.Changed, err)
		}
	}
}

func BenchmarkAggregate(b *testing.B) {
	engine := newEngine(b)
	for _, hub := range hubs(b) {
		fold := baselines()[hub.GetKind()]
		if fold == nil {
			continue
		}
		for _, size := range []int{3, 100, 5000} {
			b.Run(fmt.Sprintf("kind=%s/members=%d", hub.GetKind(), size), func(b *testing.B) {
				members := fleet(b, engine, hub, size)
				b.Run("impl=baseline", func(b *testing.B) {
					for b.Loop() {
						if _, err := fold(hub, members); err != nil {
							b.Fatal(err)
						}
					}
				})
				b.Run("impl=statusfold", func(b *testing.B) { aggregate(b, engine, hub, members) })
			})
		}
	}
}

// aggregate leaves the first call out of the time, since that compiles the rule.
func aggregate(b *testing.B, engine *statusfold.Engine, hub *unstructured.Unstructured, members []statusfold.Member) {
	b.Helper()
	ctx := b.Context()
	_, err := engine.Aggregate(ctx, hub, members)
	for err == nil && b.Loop() {
		_, err = engine.Aggregate(ctx, hub, members)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkGrowth also reports cold-B: what one call allocates when it finds no pooled memory.
func BenchmarkGrowth(b *testing.B) {
	engine := newEngine(b)
	for _, hub := range hubs(b) {
		b.Run("kind="+hub.GetKind(), func(b *testing.B) {
			members := fleet(b, engine, hub, statusfold.MaxMembers)
			for _, size := range []int{5000, statusfold.MaxMembers} {
				b.Run(fmt.Sprint("members=", size), func(b *testing.B) {
					aggregate(b, engine, hub, members[:size])
					var before, after runtime.MemStats
					runtime.GC() // A pool is empty after two collections.
					runtime.GC()
					runtime.ReadMemStats(&before)
					if _, err := engine.Aggregate(b.Context(), hub, members[:size]); err != nil {
						b.Fatal(err)
					}
					runtime.ReadMemStats(&after)
					b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc), "cold-B")
				})
			}
		})
	}
}
