//go:build e2e

package controller_test

import (
	"testing"
	"time"
)

func TestMemberStopsAndStartsAgain(t *testing.T) {
	f := newFleet(t)
	f.create(hub, "ConfigMap/settings", "data: {v: one}")
	f.create(hub, "ConfigMap/spare", "data: {v: one}")
	f.create(hub, worker, dependent(needConfigMap("settings"), needConfigMap("spare")))
	f.runWorker(worker)
	controller := startProcess(t, "controller", "--kubeconfig", hub.Kubeconfig, "--kinds=workers", "--unstamped",
		"--rules=testdata/rules.yaml", "--member", "east="+east.Kubeconfig, "--member", "west="+west.Kubeconfig)
	f.await(hub, worker, folded, "generation 1, ready 5")
	f.awaitInMembers("ConfigMap/settings", value, "one")
	f.awaitInMembers("ConfigMap/spare", value, "one")

	func() {
		west.StopAPIServer(t)
		defer west.StartAPIServer(t)
		f.awaitEvent("app", "MemberStale", "west is stale")
		f.edit(hub, worker, dependent(needConfigMap("settings")))
		f.edit(hub, "ConfigMap/settings", "data: {v: two}")
		f.setStatus(east, worker, "{ready: 10}")
		// West's last count stands, but it cannot vouch for the new generation.
		f.await(hub, worker, folded, "generation 1, ready 12")
		f.await(east, "ConfigMap/settings", value, "two")
		f.await(east, "ConfigMap/spare", value, absent)
		controller.awaitLog("cluster is unreachable")
	}()

	f.await(hub, worker, folded, "generation 2, ready 12")
	f.await(west, "ConfigMap/settings", value, "two")
	f.await(west, "ConfigMap/spare", value, absent)
	f.setStatus(west, worker, "{ready: 7}")
	f.await(hub, worker, folded, "generation 2, ready 17")
	controller.awaitMetric("statusfold_member_up", "west", 1)
}

// A network that swallows packets breaks no watch, and so only the probe can tell.
func TestMemberThatHangs(t *testing.T) {
	f := newFleet(t)
	f.create(hub, "ConfigMap/settings", "data: {v: one}")
	f.create(hub, worker, dependent(needConfigMap("settings")))
	f.runWorker(worker)
	first := f.start("--unstamped")
	f.await(hub, worker, folded, "generation 1, ready 5")
	f.awaitInMembers("ConfigMap/settings", value, "one")

	f.gates[west].interceptWith(hang)
	f.edit(hub, "ConfigMap/settings", "data: {v: two}")
	f.await(east, "ConfigMap/settings", value, "two")
	f.awaitEvent("app", "MemberStale", "west is stale: the cluster is unreachable")

	// A new process has no last status for west, which then counts as silent.
	first.kill()
	f.edit(hub, worker, "spec: {edited: true}")
	f.start("--unstamped")
	f.await(hub, worker, folded, "generation 1, ready 3")

	f.gates[west].interceptWith(nil)
	f.await(hub, worker, folded, "generation 2, ready 5")
	f.await(west, "ConfigMap/settings", value, "two")
}

func TestIdleAndRestartedControllerWritesNothing(t *testing.T) {
	f := newFleet(t)
	f.create(hub, "ConfigMap/settings", "data: {v: one}")
	first := f.start("--kinds=deployments.apps")
	f.deployWeb(`statusfold.io/sync-dependencies: "true"`)
	f.awaitRollout()
	f.awaitInMembers("ConfigMap/settings", value, "one")
	f.settle()
	f.expectNoWrites(3 * quiet)

	// One member answers late, which must not make the counts dip meanwhile.
	first.kill()
	f.before(west, "GET", "/deployments", func() error { time.Sleep(quiet / 2); return nil })
	second := f.start("--kinds=deployments.apps")
	second.awaitMetric("controller_runtime_reconcile_total", "statusfold-copy-west", 1)
	second.awaitMetric("controller_runtime_reconcile_total", "statusfold-collect-west", 1)
	f.expectNoWrites(quiet)

	second.kill()
	f.edit(hub, "ConfigMap/settings", "data: {v: two}")
	f.edit(east, web, "spec: {replicas: 4}")
	f.await(east, web, "{.status.availableReplicas}", "4")
	f.start("--kinds=deployments.apps")
	f.await(hub, web, "{.status.availableReplicas}", "6")
	f.awaitInMembers("ConfigMap/settings", value, "two")
	settings := "PATCH /api/v1/namespaces/" + f.namespace + "/configmaps/settings"
	f.expectWrites("PATCH /apis/apps/v1/namespaces/"+f.namespace+"/deployments/web/status", settings, settings)
}
