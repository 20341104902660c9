package controller

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/dependency"
)

// localKeys start the labels and annotations that say what one cluster, or a tool in it, has done with an object.
var localKeys = []string{
	copyPrefix,
	corev1.LastAppliedConfigAnnotation,
	"applyset.kubernetes.io/",
	"argocd.argoproj.io/tracking-id",
	"batch.kubernetes.io/controller-uid",
	"controller-uid",
	"deployment.kubernetes.io/",
	"deprecated.daemonset.template.generation",
	"endpoints.kubernetes.io/last-change-trigger-time",
	"kubernetes.io/legacy-token-",
	"pv.kubernetes.io/",
	"volume.beta.kubernetes.io/storage-provisioner",
	"volume.kubernetes.io/",
}

// unassign removes, for each kind that has some, the fields outside metadata and status that a cluster fills in.
var unassign = map[schema.GroupKind]func(object map[string]any){
	{Kind: "Namespace"}:             without("spec.finalizers"),
	{Kind: "PersistentVolume"}:      without("spec.claimRef.uid", "spec.claimRef.resourceVersion"),
	{Kind: "PersistentVolumeClaim"}: without("spec.volumeName"),
	{Kind: "Pod"}:                   without("spec.nodeName", "spec.priority", "spec.ephemeralContainers"),
	{Kind: "ServiceAccount"}:        without("secrets"),
	{Kind: "Service"}:               unassignService,
	{Group: "batch", Kind: "Job"}:   unassignJob,
	{Group: "rbac.authorization.k8s.io", Kind: "ClusterRole"}: func(role map[string]any) {
		if role["aggregationRule"] != nil {
			delete(role, "rules")
		}
	},
}

// portable returns what of an object means the same in another cluster.
func portable(object *unstructured.Unstructured) *unstructured.Unstructured {
	content := maps.Clone(object.Object)
	delete(content, "metadata")
	delete(content, "status")
	if strip := unassign[object.GroupVersionKind().GroupKind()]; strip != nil {
		content = runtime.DeepCopyJSON(content)
		strip(content)
	}
	result := &unstructured.Unstructured{Object: content}
	result.SetNamespace(object.GetNamespace())
	result.SetName(object.GetName())
	result.SetLabels(withoutLocalKeys(object.GetLabels()))
	result.SetAnnotations(withoutLocalKeys(object.GetAnnotations()))
	return result
}

func withoutLocalKeys(entries map[string]string) map[string]string {
	maps.DeleteFunc(entries, func(key, _ string) bool {
		return slices.ContainsFunc(localKeys, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
	if len(entries) == 0 {
		return nil
	}
	return entries
}

func without(paths ...string) func(map[string]any) {
	return func(object map[string]any) {
		for _, path := range paths {
			unstructured.RemoveNestedField(object, strings.Split(path, ".")...)
		}
	}
}

func unassignService(service map[string]any) {
	if address, _, _ := unstructured.NestedString(service, "spec", "clusterIP"); address != corev1.ClusterIPNone {
		without("spec.clusterIP")(service)
	}
	without("spec.clusterIPs", "spec.ipFamilies", "spec.healthCheckNodePort")(service)
	ports, _, _ := unstructured.NestedFieldNoCopy(service, "spec", "ports")
	list, _ := ports.([]any)
	for _, port := range list {
		if fields, ok := port.(map[string]any); ok {
			delete(fields, "nodePort")
		}
	}
}

func unassignJob(job map[string]any) {
	if manual, _, _ := unstructured.NestedBool(job, "spec", "manualSelector"); manual {
		return
	}
	without("spec.selector")(job)
	for _, label := range []string{"controller-uid", "batch.kubernetes.io/controller-uid"} {
		unstructured.RemoveNestedField(job, "spec", "template", "metadata", "labels", label)
	}
}

// isClusterAuthority is true of the ConfigMap that each cluster fills with its own certificate authority.
func isClusterAuthority(object dependency.Object) bool {
	return object.Kind == schema.GroupKind{Kind: "ConfigMap"} && object.Name == "kube-root-ca.crt"
}

// isClusterToken is true of a Secret that the cluster fills with a credential for itself.
func isClusterToken(object *unstructured.Unstructured) bool {
	return object.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "Secret"} &&
		object.Object["type"] == string(corev1.SecretTypeServiceAccountToken)
}

func digest(object *unstructured.Unstructured, salt string) string {
	hash := sha256.New()
	hash.Write([]byte(salt))
	_ = json.NewEncoder(hash).Encode(object.Object) // It was decoded from JSON.
	return hex.EncodeToString(hash.Sum(nil))
}

// contains reports whether live has all that wanted has. It may have more: a member's defaults and additions.
func contains(live, wanted any) bool {
	switch wanted := wanted.(type) {
	case map[string]any:
		fields, _ := live.(map[string]any)
		for name, value := range wanted {
			if !contains(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := live.([]any)
		return slices.EqualFunc(items, wanted, contains)
	default:
		return live == wanted
	}
}
