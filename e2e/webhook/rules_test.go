//go:build e2e

package webhook_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
	"github.com/statusfold/statusfold/internal/karmadatest"
)

const (
	example = "../../examples/live-rules"
	typo    = "members.sum(m, m.status.redyReplicas)"
)

func testApplyBreakDelete(t *testing.T, i installation) {
	replicas := []replica{i.startReady(t), i.startReady(t)}
	awaitAll := func(kind string, want int64) {
		t.Helper()
		for _, r := range replicas {
			r.await(t, kind, want)
		}
	}
	check(t, replicas[0].gives(t, "Deployment", builtIn))

	i.MustKubectl(t, "apply", "--namespace", namespace, "--filename", example+"/configmap.yaml")
	awaitAll("Deployment", 3)
	i.awaitEvent(t, "deployment-rules", "RulesLoaded")

	i.applyRules(t, "deployment-rules", karmadatest.Rule("Deployment", typo))
	i.applyRules(t, "other", karmadatest.Rule("ReplicaSet", "1"))
	awaitAll("ReplicaSet", 1)
	for _, r := range replicas {
		check(t, r.gives(t, "Deployment", 3))
		r.log.Await(t, `"level":"ERROR".*"source":"configmap/deployment-rules".*redyReplicas`)
		r.wantMetric(t, "statusfold_rules_broken_sources 1")
	}
	events := i.awaitEvent(t, "deployment-rules", "Warning", "configmap/deployment-rules/rules.yaml:8:", "did you mean 'readyReplicas'")
	if n := strings.Count(events, "InvalidRules"); n != 1 {
		t.Errorf("two replicas made %d Events of one mistake:%s", n, events)
	}

	i.MustKubectl(t, "delete", "configmap", "deployment-rules", "--namespace", namespace)
	awaitAll("Deployment", builtIn)
	replicas[0].wantMetric(t, "statusfold_rules_broken_sources 0")

	i.MustKubectl(t, "label", "configmap", "other", "statusfold.io/rules-", "--namespace", namespace)
	awaitAll("ReplicaSet", builtIn)
}

func testRestartWhileBroken(t *testing.T, i installation) {
	i.applyRules(t, "typo", karmadatest.Rule("Deployment", "1"))
	i.applyRules(t, "syntax", karmadatest.Rule("StatefulSet", "1"))
	i.applyRules(t, "sound", karmadatest.Rule("ReplicaSet", "1"))
	before := i.startReady(t)
	i.applyRules(t, "typo", karmadatest.Rule("Deployment", typo))
	i.applyRules(t, "syntax", karmadatest.Rule("StatefulSet", "true ? 1 : 2"))
	i.awaitEvent(t, "syntax", "last good rules stay in force")
	check(t, errors.Join(before.gives(t, "Deployment", 1), before.gives(t, "StatefulSet", 1)))
	before.terminate(t)
	check(t, before.wait())

	after := i.startReady(t)
	for kind, source := range map[string]string{"Deployment": "typo", "StatefulSet": "syntax"} {
		for _, operation := range karmadatest.Operations {
			_, err := after.Call(t.Context(), operation, karmadatest.Workload(kind), nil)
			if refusal, ok := errors.AsType[*karmadatest.Refusal](err); !ok || !strings.Contains(refusal.Message, "configmap/"+source+"/rules.yaml:8:") {
				t.Errorf("%s of a %s gives %v", operation, kind, err)
			}
		}
		i.awaitEvent(t, source, "calls for "+kind+".apps fail")
	}
	check(t, after.gives(t, "ReplicaSet", 1))

	i.applyRules(t, "typo", karmadatest.Rule("Deployment", "2"))
	after.await(t, "Deployment", 2)
	i.MustKubectl(t, "delete", "configmap", "syntax", "--namespace", namespace)
	after.await(t, "StatefulSet", builtIn)
}

// The usual Event recorder would merge these after the 10th, and drop them after the 25th.
func testEveryMistakeGetsAnEvent(t *testing.T, i installation) {
	i.applyRules(t, "draft", "")
	i.startReady(t)
	for n := range 30 {
		mistake := fmt.Sprintf("mistake%02d", n)
		i.updateRules(t, "draft", karmadatest.Rule("Deployment", mistake))
		cluster.Eventually(t, func() error {
			events, err := i.admin.CoreV1().Events(namespace).List(t.Context(), metav1.ListOptions{})
			if err == nil && !slices.ContainsFunc(events.Items, func(e corev1.Event) bool { return strings.Contains(e.Message, mistake) }) {
				err = fmt.Errorf("no Event names %s", mistake)
			}
			return err
		})
	}
}

func testOutage(t *testing.T, i installation) {
	i.applyRules(t, "mine", karmadatest.Rule("Deployment", "1"))
	early := i.startReady(t)
	i.StopAPIServer(t)
	late := i.start(t)
	late.log.Await(t, `"level":"(WARN|ERROR)".*ConfigMaps`)
	if code, _, err := late.Get("/readyz"); code != http.StatusServiceUnavailable {
		t.Errorf("without its rules a replica gives %d for /readyz, error %v", code, err)
	}
	early.AwaitReady(t)
	check(t, early.gives(t, "Deployment", 1))

	i.StartAPIServer(t)
	i.applyRules(t, "mine", karmadatest.Rule("Deployment", "2"))
	early.await(t, "Deployment", 2)
	late.await(t, "Deployment", 2)
}

func testExample(t *testing.T, i installation) {
	program := filepath.Join(t.TempDir(), "live-rules")
	if output := cluster.Run(t, exec.Command("go", "build", "-buildvcs=false", "-o", program, example)); output.ExitCode != 0 {
		t.Fatal(output.Stderr)
	}
	run := func(args ...string) *karmadatest.Log {
		command, output := exec.CommandContext(t.Context(), program, args...), &karmadatest.Log{}
		command.Env, command.Stdout = append(os.Environ(), "KUBECONFIG="+i.account.Kubeconfig), output
		check(t, command.Start())
		t.Cleanup(func() { _ = command.Wait() })
		return output
	}
	run(example).Await(t, "^readyReplicas: 3\n$")

	output := run("-namespace", namespace)
	output.Await(t, "^readyReplicas: 5\n$")
	i.MustKubectl(t, "apply", "--namespace", namespace, "--filename", example+"/configmap.yaml")
	output.Await(t, "^readyReplicas: 5\nreadyReplicas: 3\n$")
}
