package karmadatest

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

// BuiltInReady is the readyReplicas that the built-in rule folds from [Members].
const BuiltInReady = 5

// Workload returns a hub object of the group apps, such as a Deployment, that has no status yet.
func Workload(kind string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "apps/v1", "kind": kind,
		"metadata": map[string]any{"name": "web", "namespace": "shop", "generation": int64(2)},
		"spec":     map[string]any{"replicas": int64(5)},
	}}
}

// Members returns two members of a [Workload]. East has 3 ready pods, and west, which is a generation behind, has 2.
func Members() []statusfold.Member {
	return []statusfold.Member{
		{ClusterName: "east", Applied: true, Status: []byte(`{"replicas":3,"readyReplicas":3,"resourceTemplateGeneration":2}`)},
		{ClusterName: "west", Applied: true, Status: []byte(`{"replicas":2,"readyReplicas":2,"resourceTemplateGeneration":1}`)},
	}
}

// Rule returns a rule file for a [Workload] in which one expression, on line 8, gives replicas and readyReplicas.
func Rule(kind, expression string) string {
	return fmt.Sprintf(`apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata: {name: my-%s}
spec:
  match: {group: apps, kind: %[1]s}
  aggregate:
    status:
      readyReplicas: %[2]s
      replicas: %[2]s
`, kind, expression)
}

// Ready returns the readyReplicas that the webhook folds from [Members].
func (c Client) Ready(ctx context.Context, kind string) (int64, error) {
	object, err := c.Aggregate(ctx, Workload(kind), Members())
	if err != nil {
		return 0, err
	}
	ready, _, err := unstructured.NestedInt64(object.Object, "status", "readyReplicas")
	return ready, err
}
