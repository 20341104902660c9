//go:build e2e

package lifecycle_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

var saveExample = flag.Bool("save-example", false, "replace the objects in examples/deployment")

// testExample makes the README's example: a rollout that has finished in east, and is stuck in west.
func testExample(t *testing.T, east, west *realMember) {
	f := deploy(t, "example.yaml", "", east, west)
	await := func(m *realMember, condition string) {
		m.MustKubectl(t, f.arguments("wait", "--timeout="+cluster.Patience.String(), "--for="+condition)...)
	}
	const progress = `jsonpath={.status.conditions[?(@.type=="Progressing")].reason}=`
	await(east, progress+"NewReplicaSetAvailable")
	await(west, progress+"NewReplicaSetAvailable")

	west.fates.Store("example.com/web:1.1", cluster.NeverPulls)
	f.change(t, `{progressDeadlineSeconds: 10, template: {spec: {containers: [
  {name: web, image: "example.com/web:1.1", envFrom: [{configMapRef: {name: web-settings}}]}]}}}`)
	await(east, "jsonpath={.status.observedGeneration}=2")
	await(east, progress+"NewReplicaSetAvailable")
	await(west, progress+"ProgressDeadlineExceeded")

	dir := t.TempDir()
	if *saveExample {
		dir = filepath.Join("..", "..", "examples", "deployment")
	}
	for name, c := range map[string]*cluster.Cluster{"hub": hub, "east": east.Cluster, "west": west.Cluster} {
		saved := c.MustKubectl(t, f.arguments("get", "--output=yaml")...)
		must(t, os.WriteFile(filepath.Join(dir, name+".yaml"), []byte(saved), 0o644))
	}

	command := exec.Command(cluster.Binary(t), "aggregate", "-f", "hub.yaml", "--member", "east=east.yaml", "--member", "west=west.yaml")
	command.Dir = dir
	output := cluster.Run(t, command)
	if output.ExitCode != 0 {
		t.Fatalf("statusfold aggregate: %s", output.Stderr)
	}
	folded := &unstructured.Unstructured{}
	must(t, yaml.Unmarshal([]byte(output.Stdout), folded))
	must(t, hub.Client.Status().Update(t.Context(), folded))
	f.Unstructured = folded
	f.expect(t, "the example", "5/5 4 | failed | Available | Failed | Degraded")
}
