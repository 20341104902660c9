package conformancetest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/internal/roundtrip"
)

// RunOnServer makes a subtest of each life cycle, a case of two or more steps, in the given files and folders. With
// no path it runs the embedded ones for the built-in kinds.
//
// It creates the case's object on the API server, and at each step patches it, writes the folded status with strict
// field validation and reads it back. The write must be accepted, what is stored must be what the step wants, and
// a second fold must change nothing. The rule sees the generation that the case gives, not the server's.
//
// The server must have the kind's CRD and run no controller for the kind. Each case gets a new namespace, or a new
// name if its kind has no namespaces, and what it creates is deleted afterwards.
func RunOnServer(t *testing.T, engine *statusfold.Engine, config *rest.Config, paths ...string) {
	t.Helper()
	server, err := client.New(config, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	lifeCycles := slices.DeleteFunc(load(t, paths), func(c conformance.Case) bool {
		return len(c.Steps) < 2 || len(paths) == 0 && !strings.HasPrefix(c.File, "cases/builtin/")
	})
	if len(lifeCycles) == 0 {
		t.Fatalf("no case in %q has two or more steps", paths)
	}
	for _, c := range lifeCycles {
		t.Run(c.Name, func(t *testing.T) {
			run := serverRun{hub: roundtrip.Hub{Client: server, Engine: engine}}
			if err := run.play(t, c.Steps); err != nil {
				t.Errorf("%s:%d: %v", c.File, c.Line, err)
			}
		})
	}
}

// serverRun is one life cycle on its way.
type serverRun struct {
	hub roundtrip.Hub
	// stored is the object as last read, and written is the case's text of it.
	stored, written *unstructured.Unstructured
}

func (r *serverRun) play(t *testing.T, steps []conformance.Step) error {
	if err := r.create(t, steps[0].Object); err != nil {
		return fmt.Errorf("creating the case's object: %w", err)
	}
	for i, step := range steps {
		if err := r.step(t.Context(), step); err != nil {
			return fmt.Errorf("step %d %q: %w", i+1, step.Name, err)
		}
	}
	return nil
}

func (r *serverRun) create(t *testing.T, object *unstructured.Unstructured) error {
	r.stored, r.written = desired(object), object
	if err := r.isolate(t, object.GetName()); err != nil {
		return err
	}
	if err := r.createUntilCleanup(t, r.stored); err != nil {
		return err
	}
	prior, found := object.Object["status"]
	if !found {
		return nil
	}
	withPrior := r.stored.DeepCopy()
	withPrior.Object["status"] = prior
	var err error
	r.stored, err = r.hub.Write(t.Context(), withPrior)
	return err
}

// isolate places the object where it can meet nothing else on the server.
func (r *serverRun) isolate(t *testing.T, name string) error {
	const prefix = "statusfold-test-"
	namespaced, err := r.hub.Client.IsObjectNamespaced(r.stored)
	if err != nil {
		return fmt.Errorf("is the kind's CRD installed? %w", err)
	}
	if !namespaced {
		r.stored.SetGenerateName(prefix)
		return nil
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: prefix}}
	err = r.createUntilCleanup(t, namespace)
	r.stored.SetNamespace(namespace.Name)
	r.stored.SetName(cmp.Or(name, "test"))
	return err
}

func (r *serverRun) createUntilCleanup(t *testing.T, object client.Object) error {
	if err := r.hub.Client.Create(t.Context(), object, roundtrip.Strict); err != nil {
		return err
	}
	t.Cleanup(func() {
		if err := r.hub.Client.Delete(context.WithoutCancel(t.Context()), object); err != nil {
			t.Error(err)
		}
	})
	return nil
}

func (r *serverRun) step(ctx context.Context, step conformance.Step) error {
	if err := r.patch(ctx, step.Object); err != nil {
		return fmt.Errorf("patching the object: %w", err)
	}
	members, err := step.Reflected(ctx, r.hub.Engine)
	if err != nil {
		return step.Verify(nil, err)
	}
	now := cmp.Or(step.Now, time.Now())
	if step.WantError != "" { // It is the rule's error that is meant, never the server's.
		_, err := r.hub.Engine.Aggregate(ctx, r.stored, members, statusfold.At(now))
		return step.Verify(nil, err)
	}
	if r.stored, err = r.hub.Fold(ctx, r.stored, members, now); err != nil {
		return err
	}
	return step.Verify(json.Marshal(r.stored.Object["status"]))
}

// patch makes on the server the changes that the case makes to its object, and gives it the case's generation.
func (r *serverRun) patch(ctx context.Context, object *unstructured.Unstructured) error {
	before, err := desired(r.written).MarshalJSON()
	if err != nil {
		return err
	}
	after, err := desired(object).MarshalJSON()
	if err != nil {
		return err
	}
	patch, err := jsonpatch.CreateMergePatch(before, after)
	if err != nil {
		return err
	}
	if err := r.hub.Client.Patch(ctx, r.stored, client.RawPatch(types.MergePatchType, patch), roundtrip.Strict); err != nil {
		return err
	}
	r.written = object
	r.hub.GenerationOffset = object.GetGeneration() - r.stored.GetGeneration()
	r.stored.SetGeneration(object.GetGeneration())
	return nil
}

// desired returns a copy without the status, and with no metadata but labels and annotations.
func desired(object *unstructured.Unstructured) *unstructured.Unstructured {
	plain := object.DeepCopy()
	delete(plain.Object, "status")
	plain.Object["metadata"] = map[string]any{}
	plain.SetLabels(object.GetLabels())
	plain.SetAnnotations(object.GetAnnotations())
	return plain
}
