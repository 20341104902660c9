package library

import (
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/statusfold/statusfold/internal/value"
)

// DependencyTypeName is the name of the type of a reference to another object.
const DependencyTypeName = "Dependency"

// DependencyFields returns the fields of a dependency.
func DependencyFields(labelSelector *value.Type) []value.Field {
	text := value.Scalar(value.String)
	return []value.Field{
		{Name: "apiVersion", Type: text},
		{Name: "kind", Type: text},
		{Name: "namespace", Type: text},
		{Name: "name", Type: text},
		{Name: "labelSelector", Type: labelSelector},
		{Name: "clusterScoped", Type: value.Scalar(value.Bool)},
	}
}

func dependencyFunctions() []*Function {
	dependencies := listOf(types.NewObjectType(DependencyTypeName))
	return []*Function{
		{Name: "podDependencies", Signatures: signature(types.NewObjectType("PodSpec"), dependencies), run: podDependencies},
	}
}

// reference is a place in a pod spec that names an object. Its path runs through lists.
type reference struct{ kind, path string }

func podReferences() []reference {
	references := []reference{
		{"Secret", "imagePullSecrets.name"},
		{"PersistentVolumeClaim", "volumes.persistentVolumeClaim.claimName"},
		{"ConfigMap", "volumes.configMap.name"},
		{"ConfigMap", "volumes.projected.sources.configMap.name"},
		{"Secret", "volumes.projected.sources.secret.name"},
		{"Secret", "volumes.secret.secretName"},
		{"Secret", "volumes.azureFile.secretName"},
		{"Secret", "volumes.csi.nodePublishSecretRef.name"},
	}
	for _, driver := range []string{"cephfs", "cinder", "flexVolume", "iscsi", "rbd", "scaleIO", "storageos"} {
		references = append(references, reference{"Secret", "volumes." + driver + ".secretRef.name"})
	}
	for _, containers := range []string{"containers", "initContainers", "ephemeralContainers"} {
		references = append(references,
			reference{"ConfigMap", containers + ".env.valueFrom.configMapKeyRef.name"},
			reference{"ConfigMap", containers + ".envFrom.configMapRef.name"},
			reference{"Secret", containers + ".env.valueFrom.secretKeyRef.name"},
			reference{"Secret", containers + ".envFrom.secretRef.name"},
		)
	}
	return references
}

func podDependencies(c *Context, args []value.Value, result *value.Type) value.Value {
	var found []value.Value
	add := func(kind string, name value.Value) {
		if name.Text() != "" {
			dependency := c.With(result.Element.Zero(), "apiVersion", value.OfString("v1"))
			found = append(found, c.With(c.With(dependency, "kind", value.OfString(kind)), "name", name))
		}
	}
	const stepsForReferences = 500
	c.Spend(stepsForReferences)
	for _, r := range podReferences() {
		visit(c, args[0], r.path, func(name value.Value) { add(r.kind, name) })
	}
	account := args[0].Get("serviceAccountName")
	if account.Text() == "" {
		account = args[0].Get("serviceAccount")
	}
	// Every namespace has this one of its own.
	if account.Text() != "default" {
		add("ServiceAccount", account)
	}
	return value.OfList(c.Copy(found))
}

func visit(c *Context, v value.Value, path string, found func(value.Value)) {
	c.Spend(10)
	switch {
	case !v.Present():
	case v.Kind() == value.List:
		for _, item := range v.Items() {
			visit(c, item, path, found)
		}
	case path == "":
		found(v)
	default:
		field, rest, _ := strings.Cut(path, ".")
		visit(c, v.Get(field), rest, found)
	}
}
