//go:build e2e

package lifecycle_test

import (
	"cmp"
	"encoding/json"
	"strconv"
	"sync"
	"testing"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/internal/roundtrip"
)

// placement is the value of the hub object's annotation.
type placement string

const (
	divided    placement = "Divided"
	duplicated placement = "Duplicated"
)

var (
	placements = []placement{divided, duplicated}
	newEngine  = sync.OnceValues(func() (*statusfold.Engine, error) { return statusfold.New() })
)

func engine(t testing.TB) *statusfold.Engine {
	t.Helper()
	engine, err := newEngine()
	must(t, err)
	return engine
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hubObject is an object on the hub, as last read.
type hubObject struct {
	*unstructured.Unstructured
}

// create stores a manifest on the hub, in a new namespace unless it names one.
func create(t *testing.T, manifest []byte, p placement) *hubObject {
	t.Helper()
	object := &unstructured.Unstructured{}
	must(t, yaml.Unmarshal(manifest, object))
	if object.GetNamespace() == "" {
		object.SetNamespace(hub.Namespace(t))
	}
	if p == duplicated {
		object.SetAnnotations(map[string]string{"statusfold.io/placement": string(p)})
	}
	must(t, hub.Client.Create(t.Context(), object, roundtrip.Strict))
	return &hubObject{object}
}

// patchSpec merges YAML into the spec.
func (o *hubObject) patchSpec(t *testing.T, spec string) {
	t.Helper()
	patch := client.RawPatch(types.MergePatchType, toJSON(t, "spec: "+spec))
	must(t, hub.Client.Patch(t.Context(), o.Unstructured, patch, roundtrip.Strict))
}

// fold writes the members' status to the hub, which must accept and keep it.
func (o *hubObject) fold(t *testing.T, members []statusfold.Member) {
	t.Helper()
	must(t, o.tryFold(t, members))
}

func (o *hubObject) tryFold(t *testing.T, members []statusfold.Member) error {
	stored, err := roundtrip.Hub{Client: hub.Client, Engine: engine(t)}.Fold(t.Context(), o.Unstructured, members, time.Now())
	if err == nil {
		o.Unstructured = stored
	}
	return err
}

// stamp marks a member's copy as made from the hub object as it is now.
func (o *hubObject) stamp(member *unstructured.Unstructured) {
	annotations := member.GetAnnotations()
	if annotations == nil {
		annotations = map[string]string{}
	}
	annotations[statusfold.DefaultGenerationAnnotation] = strconv.FormatInt(o.GetGeneration(), 10)
	member.SetAnnotations(annotations)
}

// report is what a member that has the given copy tells the hub.
func report(t *testing.T, clusterName string, object *unstructured.Unstructured) statusfold.Member {
	t.Helper()
	status, err := engine(t).Reflect(t.Context(), object)
	must(t, err)
	return statusfold.Member{ClusterName: clusterName, Applied: true, Status: status}
}

// withSpec merges YAML into the spec of a manifest.
func withSpec(t *testing.T, manifest []byte, spec string) []byte {
	t.Helper()
	merged, err := jsonpatch.MergePatch(toJSON(t, string(manifest)), toJSON(t, "spec: "+cmp.Or(spec, "{}")))
	must(t, err)
	return merged
}

func toJSON(t *testing.T, text string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	must(t, err)
	return data
}

// hasStatus matches the stored status against YAML, as a case's `want` is matched.
func (o *hubObject) hasStatus(t *testing.T, want string) error {
	t.Helper()
	status, err := json.Marshal(o.Object["status"])
	must(t, err)
	return conformance.Step{Want: toJSON(t, want)}.Verify(status, nil)
}

func describe(t *testing.T, members []statusfold.Member) []byte {
	t.Helper()
	text, err := json.Marshal(members)
	must(t, err)
	return text
}
