package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold"
)

func newEngine(tb testing.TB) *statusfold.Engine {
	tb.Helper()
	engine, err := statusfold.New()
	if err != nil {
		tb.Fatal(err)
	}
	return engine
}

// hubs returns one object of each built-in kind.
func hubs(tb testing.TB) []*unstructured.Unstructured {
	tb.Helper()
	data, err := os.ReadFile("testdata/hub.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	var file struct{ Objects []*unstructured.Unstructured }
	if err := yaml.Unmarshal(data, &file); err != nil {
		tb.Fatal(err)
	}
	return file.Objects
}

// fleet returns members, in the order of their names, with what the engine reflects of seeded random statuses.
func fleet(tb testing.TB, engine *statusfold.Engine, hub *unstructured.Unstructured, size int) []statusfold.Member {
	tb.Helper()
	random := sampler{rand.New(rand.NewPCG(1, 2))}
	members := make([]statusfold.Member, size)
	for i := range members {
		generation := 1 + random.Int64N(20)
		status, err := runtime.DefaultUnstructuredConverter.ToUnstructured(random.status(hub.GetKind(), generation))
		if err != nil {
			tb.Fatal(err)
		}
		object := &unstructured.Unstructured{Object: map[string]any{"status": status}}
		object.SetGroupVersionKind(hub.GroupVersionKind())
		object.SetGeneration(generation)
		object.SetAnnotations(map[string]string{statusfold.DefaultGenerationAnnotation: fmt.Sprint(hub.GetGeneration())})
		members[i] = statusfold.Member{ClusterName: fmt.Sprintf("cluster-%05d", i), Applied: true}
		if members[i].Status, err = engine.Reflect(tb.Context(), object); err != nil {
			tb.Fatal(err)
		}
	}
	return members
}
