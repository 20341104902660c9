package statusfold_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/rules"
)

func ExampleAggregateTyped() {
	engine, err := statusfold.New()
	if err != nil {
		log.Fatal(err)
	}
	ctx, deployment := context.Background(), &appsv1.Deployment{}
	members := []statusfold.Member{
		{ClusterName: "east", Status: json.RawMessage(`{"readyReplicas": 3}`)},
		{ClusterName: "west", Status: json.RawMessage(`{"readyReplicas": 2}`)},
	}

	kind := appsv1.SchemeGroupVersion.WithKind("Deployment")
	folded, changed, err := statusfold.AggregateTyped(ctx, engine, kind, deployment, members)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(folded.Status.ReadyReplicas, changed)
	// Output: 5 true
}

func ExampleWithRules() {
	text := []byte(`
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata: {name: workers.example.com}
spec:
  match: {group: example.com, kind: Worker}
  schema:
    status: {queued: integer, note: string}
  aggregate:
    status:
      queued: members.sum(m, m.status.queued)
`)
	mine, err := rules.Parse("worker.yaml", text)
	if err != nil {
		log.Fatal(err)
	}
	engine, err := statusfold.New(statusfold.WithRules(mine...))
	if err != nil {
		log.Fatal(err)
	}

	// A member sends only what the rule reads.
	reflected, err := engine.Reflect(context.Background(), &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1", "kind": "Worker", "metadata": map[string]any{"generation": int64(4)},
		"status": map[string]any{"queued": int64(7), "note": "busy"},
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(reflected))
	// Output: {"generation":4,"queued":7}
}
