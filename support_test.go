package statusfold_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/rules"
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// ruleText puts the lines of a spec, from line 5 on, into a document.
func ruleText(kind, name string, spec ...string) string {
	return fmt.Sprintf("apiVersion: statusfold.io/v1alpha1\nkind: %s\nmetadata: {name: %s}\nspec:\n  %s\n", kind, name, strings.Join(spec, "\n  "))
}

const (
	matchDeployment = "match: {group: apps, kind: Deployment}"
	matchWorker     = "match: {group: example.com, kind: Worker}"
	deployment      = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, generation: 2}}"
	worker          = "{apiVersion: example.com/v1, kind: Worker, metadata: {name: web, namespace: shop, generation: 2}}"
)

func compile(documents ...string) (*statusfold.Engine, error) {
	parsed, err := rules.Parse("rule.yaml", []byte(strings.Join(documents, "---\n")))
	if err != nil {
		return nil, err
	}
	return statusfold.New(statusfold.WithRules(parsed...))
}

func withRule(spec ...string) *statusfold.Engine {
	return must(compile(ruleText("StatusRule", "mine", spec...)))
}

func object(text string) *unstructured.Unstructured {
	decoded := &unstructured.Unstructured{}
	if err := kjson.Unmarshal(must(yaml.YAMLToJSON([]byte(text))), &decoded.Object); err != nil {
		panic(err)
	}
	return decoded
}

func withStatus(base, status string) *unstructured.Unstructured {
	return object(strings.TrimSuffix(base, "}") + ", status: " + status + "}")
}

// fleet names its members c0, c1 and so on.
func fleet(statuses ...string) []statusfold.Member {
	members := make([]statusfold.Member, len(statuses))
	for i, status := range statuses {
		members[i] = statusfold.Member{ClusterName: fmt.Sprint("c", i), Status: json.RawMessage(status)}
	}
	return members
}

func wantStatus(t *testing.T, engine *statusfold.Engine, hub *unstructured.Unstructured, members []statusfold.Member, want string) {
	t.Helper()
	result, err := engine.Aggregate(t.Context(), hub, members)
	if err != nil {
		t.Fatal(err)
	}
	if got := string(must(json.Marshal(result.Object.Object["status"]))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
