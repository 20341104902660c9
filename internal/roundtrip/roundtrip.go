// Package roundtrip tests a fold against a real API server.
package roundtrip

import (
	"context"
	"fmt"
	"time"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/statusfold/statusfold"
)

// Strict makes a field that the server does not know an error, where it would otherwise be dropped.
const Strict = client.FieldValidation(metav1.FieldValidationStrict)

// Hub is an API server that folded statuses are written to.
type Hub struct {
	Client client.Client
	Engine *statusfold.Engine
	// GenerationOffset is added to the generation of what is read back, for a caller who counts differently.
	GenerationOffset int64
}

// Fold folds members into a stored object, writes the status and returns the object as read back. It is an error if
// the server refuses the status, or stores one that a later fold would change: a controller would write for ever.
func (h Hub) Fold(ctx context.Context, object *unstructured.Unstructured, members []statusfold.Member, now time.Time) (*unstructured.Unstructured, error) {
	first, err := h.Engine.Aggregate(ctx, object, members, statusfold.At(now))
	if err != nil {
		return nil, err
	}
	stored, err := h.Write(ctx, first.Object)
	if err != nil {
		return nil, fmt.Errorf("the API server refused the status: %w\n%s", err, statusDiff(object, first.Object))
	}
	second, err := h.Engine.Aggregate(ctx, stored, members, statusfold.At(now.Add(time.Hour)))
	if err != nil {
		return nil, fmt.Errorf("folding the stored object: %w", err)
	}
	if second.Changed {
		return nil, fmt.Errorf("a second fold changes the stored status:\n%s", statusDiff(stored, second.Object))
	}
	return stored, nil
}

// Write stores the status of an object, and returns the object as read back.
func (h Hub) Write(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	err := h.Client.Status().Update(ctx, object.DeepCopy(), Strict)
	if apierrors.IsNotFound(err) { // The kind has no status subresource.
		err = h.Client.Update(ctx, object.DeepCopy(), Strict)
	}
	if err != nil {
		return nil, err
	}
	stored := &unstructured.Unstructured{}
	stored.SetGroupVersionKind(object.GroupVersionKind())
	if err := h.Client.Get(ctx, client.ObjectKeyFromObject(object), stored); err != nil {
		return nil, err
	}
	stored.SetGeneration(stored.GetGeneration() + h.GenerationOffset)
	return stored, nil
}

func statusDiff(before, after *unstructured.Unstructured) string {
	return "status (-stored +folded):\n" + cmp.Diff(before.Object["status"], after.Object["status"])
}
