//go:build e2e

package controller_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

const neededBy = `{.metadata.annotations.copy\.statusfold\.io/needed-by}`

func TestCopyGoesWithItsLastDependent(t *testing.T) {
	f := newFleet(t)
	f.start()
	f.create(hub, "ConfigMap/shared", "{}")
	f.create(hub, "ConfigMap/own", "{}")
	f.create(hub, "Worker/one", dependent(needConfigMap("shared"), needConfigMap("own")))
	f.create(hub, "Worker/two", dependent(needConfigMap("shared")))
	f.awaitInMembers("ConfigMap/own", name, "own")
	f.awaitInMembers("ConfigMap/shared", name, "shared")
	uid := f.read(east, "ConfigMap/shared", "{.metadata.uid}")

	f.delete(hub, "Worker/one")
	f.awaitInMembers("ConfigMap/own", name, absent)
	f.expect(west, "ConfigMap/shared", name, "shared")

	f.edit(hub, "Worker/two", annotated("statusfold.io/clusters: east"))
	f.await(west, "ConfigMap/shared", name, absent)
	f.expect(east, "ConfigMap/shared", "{.metadata.uid}", uid)

	f.edit(hub, "Worker/two", annotated(`statusfold.io/sync-dependencies: "false"`))
	f.await(east, "ConfigMap/shared", name, absent)
	f.expect(hub, "ConfigMap/shared", name, "shared")
}

func TestDependentGoesWhileTheControllerIsDown(t *testing.T) {
	f := newFleet(t)
	first := f.start("--cluster-scoped-dependencies=namespaces")
	namespace := "Namespace/" + f.namespace + "-copied"
	f.create(hub, namespace, "{}")
	f.create(hub, "Secret/key", "{}")
	f.create(hub, "Batch/owner", "{}")
	f.create(hub, "Batch/plain", "{}")
	f.create(hub, "PersistentVolumeClaim/data", claim("", ""))
	f.create(hub, worker, dependent(need("Secret", "key"), need("PersistentVolumeClaim", "data"),
		"{apiVersion: example.com/v1, kind: Batch, name: owner}", "{apiVersion: example.com/v1, kind: Batch, name: plain}",
		fmt.Sprintf("{apiVersion: v1, kind: Namespace, name: %s-copied, clusterScoped: true}", f.namespace)))
	for _, reference := range []string{namespace, "Secret/key", "Batch/owner", "Batch/plain", "PersistentVolumeClaim/data"} {
		f.awaitInMembers(reference, neededBy, "Worker.example.com")
	}
	first.kill()

	// In east a copy has come to own a claim, at one remove.
	ownedBy := func(apiVersion, kind, name string) string {
		uid := f.read(east, kind+"/"+name, "{.metadata.uid}")
		return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %q}]", apiVersion, kind, name, uid)
	}
	f.create(east, "ConfigMap/between", "metadata: {"+ownedBy("example.com/v1", "Batch", "owner")+"}")
	f.create(east, "PersistentVolumeClaim/owned", claim(ownedBy("v1", "ConfigMap", "between"), ""))

	// Nothing depends on these kinds now, so no watch will show their copies.
	f.delete(hub, worker)
	second := f.start("--cluster-scoped-dependencies=namespaces")
	f.awaitInMembers("Secret/key", name, absent)
	f.awaitInMembers("Batch/plain", name, absent)
	f.await(west, "Batch/owner", name, absent)
	second.awaitLog("keeping a copy that owns a PersistentVolumeClaim")
	f.settle()
	f.expect(east, "Batch/owner", name, "owner")
	for _, member := range members() {
		f.expect(member, "PersistentVolumeClaim/data", "{.metadata.deletionTimestamp}", "")
		f.expect(member, namespace, "{.metadata.deletionTimestamp}", "")
	}
}

// Each doubt is met by a new process, whose empty caches make every copy look unneeded.
func TestNothingIsCollectedInDoubt(t *testing.T) {
	const keeping = "keeping ConfigMap NAMESPACE/settings: "
	failing := func(pathEnd string, code int) func(*fleet) {
		return func(f *fleet) {
			f.gates[hub].interceptWith(func(w http.ResponseWriter, r *http.Request) bool {
				fails := strings.HasSuffix(r.URL.Path, pathEnd) || strings.HasSuffix(r.URL.Path, "/v1/configmaps")
				if fails {
					http.Error(w, "the gate is shut", code)
				}
				return fails
			})
		}
	}
	editing := func(patch string) func(*fleet) { return func(f *fleet) { f.edit(hub, worker, patch) } }
	for doubt, c := range map[string]struct {
		cause  func(*fleet)
		logged string
	}{
		"dependents cannot be listed": {failing("/workers", http.StatusServiceUnavailable), keeping + "listing Worker"},
		"original cannot be read":     {failing("/settings", http.StatusForbidden), keeping},
		"proxy answers 404":           {failing("/settings", http.StatusNotFound), keeping},
		"rule fails":                  {editing("spec: {divisor: 0}"), keeping + "what Worker"},
		"annotation is misspelt":      {editing(annotated(`statusfold.io/sync-dependencies: "ture"`)), keeping + "what Worker"},
		"no cluster is named":         {editing(annotated(`statusfold.io/clusters: ""`)), keeping + "what Worker"},
		"cluster is misspelt":         {cause: editing(annotated("statusfold.io/clusters: 'eats,wset'"))},
		"rules are broken":            {func(f *fleet) { f.setRules("{{") }, "while a rule file or ConfigMap is broken"},
		"caches never fill": {cause: func(f *fleet) {
			f.gates[hub].interceptWith(func(w http.ResponseWriter, r *http.Request) bool {
				return strings.HasSuffix(r.URL.Path, "/v1/workers") && hang(w, r)
			})
		}},
	} {
		t.Run(doubt, func(t *testing.T) {
			f := newFleet(t)
			f.copySettings().kill()
			c.cause(f)
			controller := f.start("--rules-namespace", f.namespace)
			controller.awaitLog(strings.ReplaceAll(c.logged, "NAMESPACE", f.namespace))
			controller.awaitSweeps()
			f.expectSettingsKept()
		})
	}
	t.Run("rule is gone", func(t *testing.T) {
		f := newFleet(t)
		f.copySettings().kill()
		controller := startProcess(t, "controller", "--kubeconfig", hub.Kubeconfig, "--kinds=workers",
			"--member", "east="+f.gates[east].kubeconfig, "--member", "west="+f.gates[west].kubeconfig)
		f.awaitEvent("app", "RuleFailed", "no rule names the dependencies of a Worker")
		controller.awaitSweeps()
		f.expectSettingsKept()
	})
	t.Run("another cluster is taken for the hub", func(t *testing.T) {
		f := newFleet(t)
		f.copySettings().kill()
		startProcess(t, "controller", "--kubeconfig", east.Kubeconfig, "--kinds=workers", "--rules=testdata/rules.yaml",
			"--member", "east="+f.gates[east].kubeconfig, "--member", "west="+f.gates[west].kubeconfig).awaitSweeps()
		f.expectSettingsKept()
	})
}

func (f *fleet) copySettings() *process {
	f.t.Helper()
	f.create(hub, "ConfigMap/settings", "data: {v: one}")
	f.create(hub, worker, dependent(needConfigMap("settings")))
	controller := f.start()
	f.awaitInMembers("ConfigMap/settings", value, "one")
	return controller
}

func (p *process) awaitSweeps() {
	p.t.Helper()
	p.awaitMetric("controller_runtime_reconcile_total", "statusfold-collect-east", 1)
	p.awaitMetric("controller_runtime_reconcile_total", "statusfold-collect-west", 1)
}

func (f *fleet) expectSettingsKept() {
	f.t.Helper()
	for _, member := range members() {
		must(f.t, wantNone(f.gates[member].takeWrites("DELETE /api/v1/namespaces/"+f.namespace)))
		f.expect(member, "ConfigMap/settings", value, "one")
	}
}

func TestCopyTakenOverJustBeforeItsDeletion(t *testing.T) {
	f := newFleet(t)
	controller := f.copySettings()
	f.before(east, "DELETE", f.namespace+"/configmaps/settings", func() error {
		return east.Client.Patch(t.Context(), f.object("ConfigMap/settings"), f.mergePatch("metadata: {labels: null}"))
	})
	f.delete(hub, worker)
	f.await(west, "ConfigMap/settings", value, absent)
	controller.awaitLog("keeping ConfigMap " + f.namespace)
	f.settle()
	f.expect(east, "ConfigMap/settings", value, "one")
}

func TestSplitFleetSharesACopy(t *testing.T) {
	f := newFleet(t)
	f.create(hub, "ConfigMap/settings", "data: {v: one}")
	for reference, shard := range map[string]string{"Worker/a": "a", "Worker/b": "b", "Worker/unserved": "c", "Batch/any": "a"} {
		f.create(hub, reference, dependent(needConfigMap("settings")))
		f.edit(hub, reference, "metadata: {labels: {shard: "+shard+"}}")
	}
	f.runWorker("Worker/b")
	f.runWorker("Worker/unserved")
	a := f.start("--selector=shard=a")
	f.start("--selector=shard=b")
	f.start("--kinds=batches")
	f.awaitInMembers("ConfigMap/settings", neededBy, "Batch.example.com,Worker.example.com")
	f.await(hub, "Worker/b", "{.status.ready}", "5")
	f.settle()
	f.expect(hub, "Worker/unserved", "{.status}", "")

	f.delete(hub, "Batch/any")
	f.awaitInMembers("ConfigMap/settings", neededBy, "Worker.example.com")
	sweeps := a.metric("controller_runtime_reconcile_total", "statusfold-collect")
	f.delete(hub, "Worker/unserved")
	f.delete(hub, "Worker/a")
	a.awaitMetric("controller_runtime_reconcile_total", "statusfold-collect", sweeps+2)
	f.expectSettingsKept()

	f.delete(hub, "Worker/b")
	f.awaitInMembers("ConfigMap/settings", name, absent)
}
