package controller

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// hubKey names a hub object in queues and indexes.
type hubKey struct {
	kind schema.GroupKind
	name types.NamespacedName
}

func (k hubKey) String() string { return k.kind.String() + " " + k.name.String() }

// A hubObject has opted in.
type hubObject struct {
	*unstructured.Unstructured
	placement placement
	// misplaced is why there is no placement.
	misplaced error
	// needs is nil unless the object asks for its dependencies to be copied.
	needs *needs
}

func (o *hubObject) key() hubKey { return hubKey{o.GroupVersionKind().GroupKind(), nameOf(o)} }

func (o *hubObject) reference() *corev1.ObjectReference {
	return &corev1.ObjectReference{
		APIVersion: o.GetAPIVersion(), Kind: o.GetKind(), Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID(),
	}
}

// A hub holds the objects that have opted in.
type hub struct {
	*cluster
	kinds       map[schema.GroupKind]*mirror[hubObject]
	rules       Rules
	memberNames []string
}

func (h *hub) object(key hubKey) *hubObject {
	object, _ := h.kinds[key.kind].get(key.name)
	return object
}

// read returns nil for an object that has not opted in.
func (h *hub) read(ctx context.Context, object *unstructured.Unstructured) *hubObject {
	clusters, optedIn := object.GetAnnotations()[ClustersAnnotation]
	if !optedIn {
		return nil
	}
	object.SetManagedFields(nil)
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	o := &hubObject{Unstructured: object}
	o.placement, o.misplaced = parsePlacement(clusters, h.memberNames)
	o.needs = needsOf(ctx, h.rules.Engine(), o)
	return o
}

// placedIn lists the objects of a kind that name a member.
func (h *hub) placedIn(kind schema.GroupKind, member string) []hubKey {
	names := h.kinds[kind].matching(func(_ types.NamespacedName, o *hubObject) bool {
		return o.placement.has(member)
	})
	keys := make([]hubKey, len(names))
	for i, name := range names {
		keys[i] = hubKey{kind, name}
	}
	return keys
}
