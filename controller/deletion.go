package controller

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// neverDeleted hold data, or take what holds data with them.
var neverDeleted = sets.New(
	schema.GroupKind{Kind: "PersistentVolumeClaim"},
	schema.GroupKind{Kind: "PersistentVolume"},
	schema.GroupKind{Kind: "Namespace"},
	schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"},
)

// delete removes that version of that copy, or nothing.
func (c *collector) delete(ctx context.Context, served resource, object metav1.Object) error {
	logger := log.FromContext(ctx).WithValues("resource", served.GroupResource().String(), "object", nameOf(object).String())
	if owns, err := c.ownsVolumeClaim(ctx, object); err != nil {
		return err
	} else if owns {
		logger.Info("keeping a copy that owns a PersistentVolumeClaim")
		return nil
	}
	logger.Info("deleting a copy")
	c.sync.metrics.copyWrites.WithLabelValues(c.member.name, "delete").Inc()
	only := &metav1.Preconditions{UID: new(object.GetUID()), ResourceVersion: new(object.GetResourceVersion())}
	return client.IgnoreNotFound(c.member.metadata.Resource(served.GroupVersionResource).Namespace(object.GetNamespace()).
		Delete(ctx, object.GetName(), metav1.DeleteOptions{Preconditions: only}))
}

// ownsVolumeClaim reports whether the member's garbage collector would take a claim along with the object: whether
// it is the claim's owner, or an owner's owner at any remove.
func (c *collector) ownsVolumeClaim(ctx context.Context, object metav1.Object) (bool, error) {
	claims, err := c.member.metadata.Resource(corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims")).
		Namespace(object.GetNamespace()).List(ctx, metav1.ListOptions{})
	if err != nil {
		return false, err
	}
	seen := sets.New[types.UID]()
	for owned := claims.Items; len(owned) > 0; owned = owned[1:] {
		for _, reference := range owned[0].OwnerReferences {
			if reference.UID == object.GetUID() {
				return true, nil
			}
			if seen.Has(reference.UID) {
				continue
			}
			seen.Insert(reference.UID)
			owner, err := c.owner(ctx, owned[0].Namespace, reference)
			if err != nil {
				return false, err
			}
			if owner != nil {
				owned = append(owned, *owner)
			}
		}
	}
	return false, nil
}

// owner gives nil for one that is gone, or that the controller may not read.
func (c *collector) owner(ctx context.Context, namespace string, reference metav1.OwnerReference) (*metav1.PartialObjectMetadata, error) {
	served, err := c.member.resolve(ctx, schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind).GroupKind().WithVersion(""))
	if errors.Is(err, errNotServed) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if !served.namespaced {
		namespace = ""
	}
	owner, err := c.member.metadata.Resource(served.GroupVersionResource).Namespace(namespace).Get(ctx, reference.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return nil, nil
	}
	return owner, err
}
