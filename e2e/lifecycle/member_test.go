//go:build e2e

package lifecycle_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

// realMember is a cluster whose statuses Kubernetes' own controllers write.
type realMember struct {
	*cluster.Cluster
	name string
	// share is how many of a divided workload's pods run here.
	share int64
	// fates holds a cluster.Fate for each image whose pods do not simply run.
	fates sync.Map
}

func startMember(t *testing.T, name string, share int64) *realMember {
	t.Helper()
	m := &realMember{Cluster: cluster.Start(t, "deployment", "replicaset", "statefulset", "job"), name: name, share: share}
	m.RunPods(t, "", func(pod *corev1.Pod) cluster.Fate {
		if fate, found := m.fates.Load(pod.Spec.Containers[0].Image); found {
			return fate.(cluster.Fate)
		}
		return cluster.Runs
	})
	return m
}

// receive does a control plane's work: it creates or updates the member's copy, stamped with the hub's generation.
func (m *realMember) receive(t *testing.T, o *hubObject) {
	t.Helper()
	must(t, retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		object, err := m.copyOf(t, o)
		if client.IgnoreNotFound(err) != nil {
			return err
		}
		o.stamp(object)
		object.Object["spec"] = m.spec(t, o)
		if err != nil {
			return m.Client.Create(t.Context(), object)
		}
		return m.Client.Update(t.Context(), object)
	}))
}

func (m *realMember) spec(t *testing.T, o *hubObject) map[string]any {
	t.Helper()
	spec, _, err := unstructured.NestedMap(o.Object, "spec")
	must(t, err)
	for _, field := range []string{"replicas", "completions", "parallelism"} {
		if count, _ := spec[field].(int64); count > 0 {
			spec[field] = m.share
		}
	}
	if o.GetKind() == "Job" {
		spec["manualSelector"] = true // The selector holds the hub Job's UID.
	}
	return spec
}

func (m *realMember) copyOf(t *testing.T, o *hubObject) (*unstructured.Unstructured, error) {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(o.GroupVersionKind())
	object.SetNamespace(o.GetNamespace())
	object.SetName(o.GetName())
	return object, m.Client.Get(t.Context(), client.ObjectKeyFromObject(object), object)
}

// realFleet is a hub object and the members that run it.
type realFleet struct {
	*hubObject
	members []*realMember
}

// deploy creates a workload on the hub and in each member.
func deploy(t *testing.T, file, spec string, members ...*realMember) realFleet {
	t.Helper()
	manifest, err := os.ReadFile(filepath.Join("testdata", "workloads", file))
	must(t, err)
	f := realFleet{create(t, withSpec(t, manifest, spec), divided), members}
	f.propagate(t)
	return f
}

func (f realFleet) change(t *testing.T, spec string) {
	t.Helper()
	f.patchSpec(t, spec)
	f.propagate(t)
}

func (f realFleet) propagate(t *testing.T) {
	t.Helper()
	for _, member := range f.members {
		member.receive(t, f.hubObject)
	}
}

// follow folds what the members say, again and again, until the hub's status has the given fields. So the hub must
// also accept the passing states on the way.
func (f realFleet) follow(t *testing.T, until string) {
	t.Helper()
	cluster.Eventually(t, func() error {
		var reports []statusfold.Member
		for _, member := range f.members {
			object, err := member.copyOf(t, f.hubObject)
			must(t, err)
			reports = append(reports, report(t, member.name, object))
		}
		f.fold(t, reports)
		if err := f.hasStatus(t, until); err != nil {
			return fmt.Errorf("%w\nmembers: %s", err, describe(t, reports))
		}
		return nil
	})
}
