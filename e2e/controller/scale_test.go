//go:build e2e

package controller_test

import (
	"fmt"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

// BenchmarkThousandObjects starts a controller on 1,000 hub objects whose copies in two members have all reported.
// Run it with -benchtime 1x.
func BenchmarkThousandObjects(b *testing.B) {
	const objects = 1000
	f := newFleet(b)
	var group errgroup.Group
	group.SetLimit(8)
	for i := range objects {
		name := fmt.Sprint("Worker/w", i)
		group.Go(func() error {
			return f.tryCreate(hub, name, `metadata: {annotations: {statusfold.io/clusters: "*", statusfold.io/revision: a}}`)
		})
		for _, member := range members() {
			group.Go(func() error {
				if err := f.tryCreate(member, name, "metadata: {annotations: {statusfold.io/revision: a}}"); err != nil {
					return err
				}
				return member.Client.Status().Patch(b.Context(), f.object(name), f.mergePatch("status: {observedGeneration: 1, ready: 1}"))
			})
		}
	}
	must(b, group.Wait())
	cluster.Binary(b)

	start := time.Now()
	p := f.start()
	p.awaitMetric("statusfold_status_writes_total", "", objects)
	cluster.Eventually(b, func() error {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(f.object("Worker/").GroupVersionKind())
		must(b, hub.Client.List(b.Context(), list, client.InNamespace(f.namespace)))
		for _, item := range list.Items {
			if ready, _, _ := unstructured.NestedInt64(item.Object, "status", "ready"); ready != 2 {
				return fmt.Errorf("%s has %d ready", item.GetName(), ready)
			}
		}
		return nil
	})
	b.ReportMetric(time.Since(start).Seconds(), "s-to-converge")
	time.Sleep(quiet)
	b.ReportMetric(float64(len(f.takeWrites()))/objects, "writes/object")
	b.ReportMetric(p.metric("process_resident_memory_bytes", "")/(1<<20), "MiB-resident")
	b.ReportMetric(p.metric("go_memstats_heap_inuse_bytes", "")/(1<<20), "MiB-heap")
	b.ReportMetric(p.metric("process_cpu_seconds_total", ""), "s-CPU")
	b.ReportMetric(0, "ns/op")
}
