//go:build e2e

package lifecycle_test

import (
	"fmt"
	"testing"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

// TestRealControllers folds what kube-controller-manager writes in two member clusters.
func TestRealControllers(t *testing.T) {
	t.Parallel()
	east, west := startMember(t, "east", 3), startMember(t, "west", 2)
	for name, test := range map[string]func(*testing.T, *realMember, *realMember){
		"Example":      testExample,
		"Deployment":   testRealDeployment,
		"StatefulSet":  testRealStatefulSet,
		"CompletedJob": testRealCompletedJob,
		"FailedJob":    testRealFailedJob,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, east, west)
		})
	}
}

// runImage is the patch of a spec whose pods run one image.
func runImage(image string) string {
	return fmt.Sprintf("{template: {spec: {containers: [{name: app, image: %q}]}}}", image)
}

func testRealDeployment(t *testing.T, east, west *realMember) {
	const complete = "conditions: [{type: Progressing, reason: NewReplicaSetAvailable}]"
	f := deploy(t, "deployment.yaml", "", east, west)
	f.follow(t, "{observedGeneration: 1, availableReplicas: 5, "+complete+"}")
	f.expect(t, "created", "5/5 5 | done | Available | Current | Healthy")

	f.patchSpec(t, runImage("api:2"))
	east.receive(t, f.hubObject)
	east.MustKubectl(t, f.arguments("rollout", "status")...)
	f.follow(t, "{observedGeneration: 1, replicas: 5, availableReplicas: 5}")
	f.expect(t, "only east has the new spec", "5/5 5 | waiting | - | InProgress | Progressing")

	west.fates.Store("api:2", cluster.NeverPulls)
	f.change(t, "{progressDeadlineSeconds: 4}")
	f.follow(t, "{observedGeneration: 3, replicas: 6, updatedReplicas: 4, conditions: [{type: Progressing, reason: ProgressDeadlineExceeded}]}")
	f.expect(t, "west is stuck", "5/5 4 | failed | Available | Failed | Degraded")

	west.fates.Delete("api:2")
	f.follow(t, "{replicas: 5, updatedReplicas: 5, availableReplicas: 5, "+complete+"}")
	f.expect(t, "west got the image", "5/5 5 | done | Available | Current | Healthy")

	f.change(t, "{replicas: 0}")
	f.follow(t, "{observedGeneration: 4, replicas: 0, "+complete+"}")
	f.expect(t, "scaled to zero", "0/0 0 | done | Available | Current | Healthy")
}

func testRealStatefulSet(t *testing.T, east, west *realMember) {
	f := deploy(t, "statefulset.yaml", "", east, west)
	f.follow(t, "{observedGeneration: 1, availableReplicas: 5, currentReplicas: 5}")
	f.expect(t, "created", "5/5 | done | Current | Healthy")

	west.fates.Store("db:2", cluster.NeverPulls)
	f.change(t, runImage("db:2"))
	f.follow(t, "{observedGeneration: 2, updatedReplicas: 4, availableReplicas: 4, currentReplicas: 4}")
	f.expect(t, "west is stuck", "4/5 | waiting | InProgress | Progressing")

	west.fates.Delete("db:2")
	f.follow(t, "{updatedReplicas: 5, availableReplicas: 5, currentReplicas: 5}")
	f.expect(t, "west got the image", "5/5 | done | Current | Healthy")

	f.change(t, "{replicas: 0}")
	f.follow(t, "{observedGeneration: 3, replicas: 0}")
	f.expect(t, "scaled to zero", "0/0 | done | Current | Healthy")
}

func testRealCompletedJob(t *testing.T, east, west *realMember) {
	f := deploy(t, "job.yaml", runImage("report:1"), east, west)
	f.follow(t, "{ready: 5}")
	f.expect(t, "running", "Running 0/5 | - | Current | Progressing")

	east.fates.Store("report:1", cluster.Succeeds)
	f.follow(t, "{succeeded: 3, ready: 2}")
	f.expect(t, "east is complete", "Running 3/5 | - | Current | Progressing")

	f.change(t, "{suspend: true}")
	f.follow(t, "{terminating: 0, conditions: [{type: Suspended, status: 'True'}]}")
	f.expect(t, "suspended", "Suspended 3/5 | - | Current | Suspended")

	f.change(t, "{suspend: false}")
	f.follow(t, "{ready: 2}")
	f.expect(t, "resumed", "Running 3/5 | - | Current | Progressing")

	west.fates.Store("report:1", cluster.Succeeds)
	f.follow(t, "{conditions: [{type: Complete, status: 'True'}]}")
	f.expect(t, "complete", "Complete 5/5 | Complete | Current | Healthy")
}

func testRealFailedJob(t *testing.T, east, west *realMember) {
	west.fates.Store("import:1", cluster.Fails)
	f := deploy(t, "job.yaml", runImage("import:1"), east, west)
	f.follow(t, "{ready: 3, conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}]}")
	f.expect(t, "west failed", "FailureTarget 0/5 | - | Current | Degraded")

	east.fates.Store("import:1", cluster.Succeeds)
	f.follow(t, "{conditions: [{type: Failed, status: 'True'}]}")
	f.expect(t, "east finished", "Failed 3/5 | Failed | Failed | Degraded")
}
