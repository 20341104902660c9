package controller

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
)

// The marks on a copy are all the state that there is, so a restart loses nothing.
const (
	copyPrefix = "copy.statusfold.io/"
	// hubLabel holds the identity of the hub that the copy came from.
	hubLabel = copyPrefix + "hub"
	// claimsAnnotation lists the kinds whose objects need the copy. A controller speaks only for its own kinds, so
	// controllers that split a fleet by kind can share a copy.
	claimsAnnotation = copyPrefix + "needed-by"
	// digestAnnotation tells that the original has lost a field, which comparing fields would take for a default.
	digestAnnotation = copyPrefix + "digest"
)

// identity tells one hub from another, so that a controller started against the wrong hub owns no copies.
func (h *hub) identity(ctx context.Context) (string, error) {
	namespaces := h.metadata.Resource(corev1.SchemeGroupVersion.WithResource("namespaces"))
	system, err := namespaces.Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
	if err != nil {
		return "", fmt.Errorf("identifying the hub: %w", err)
	}
	return string(system.UID), nil
}

// isCopyFrom asks for more than the label, which also travels with a copy that someone saves and applies elsewhere.
func isCopyFrom(hubIdentity string, object metav1.Object) bool {
	return object.GetLabels()[hubLabel] == hubIdentity &&
		slices.ContainsFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
			return entry.Manager == fieldManager && entry.Operation == metav1.ManagedFieldsOperationApply
		})
}

func claimsOn(object metav1.Object) sets.Set[string] {
	return sets.New(strings.Split(object.GetAnnotations()[claimsAnnotation], ",")...).Delete("")
}

func claimsOf(dependents []hubKey) sets.Set[string] {
	claims := sets.New[string]()
	for _, key := range dependents {
		claims.Insert(key.kind.String())
	}
	return claims
}

func formatClaims(claims sets.Set[string]) string { return strings.Join(sets.List(claims), ",") }

func markedCopy(original *unstructured.Unstructured, hubIdentity string, claims sets.Set[string]) *unstructured.Unstructured {
	marked := portable(original)
	// The salt keeps someone who may read only a Secret's metadata from trying guesses at its data.
	marks := map[string]string{digestAnnotation: digest(marked, string(original.GetUID())), claimsAnnotation: formatClaims(claims)}
	marked.SetAnnotations(labels.Merge(marked.GetAnnotations(), marks))
	marked.SetLabels(labels.Merge(marked.GetLabels(), map[string]string{hubLabel: hubIdentity}))
	return marked
}
