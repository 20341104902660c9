package controller

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/dependency"
)

// needs are what a hub object wants copied, and where.
type needs struct {
	placement    placement
	dependencies []statusfold.Dependency
	// unknown says that the dependencies could not be told, which is not the same as having none.
	unknown  bool
	problems problems
}

// needsOf gives nil for an object that does not ask for copies.
func needsOf(ctx context.Context, engine *statusfold.Engine, object *hubObject) *needs {
	n := &needs{placement: object.placement, unknown: true}
	switch value, asked := object.GetAnnotations()[SyncDependenciesAnnotation]; {
	case !asked || value == "false":
		return nil
	case value != "true":
		n.problems.add(invalidAnnotation, `%s is %q, not "true" or "false"`, SyncDependenciesAnnotation, value)
		return n
	case object.misplaced != nil:
		return n
	}
	named, err := dependenciesOf(ctx, engine, object)
	if err != nil {
		n.problems.add(ruleFailed, "the dependencies are not known, so their copies stay: %v", err)
		return n
	}
	n.unknown = false
	for _, d := range named {
		switch target := targetOf(d); {
		case isClusterAuthority(target):
		case d.Namespace != "" && d.Namespace != object.GetNamespace():
			n.problems.add(dependencyRefused, "%s is not in this object's namespace", describe(d))
		default:
			n.dependencies = append(n.dependencies, d)
		}
	}
	return n
}

func dependenciesOf(ctx context.Context, engine *statusfold.Engine, object *hubObject) ([]statusfold.Dependency, error) {
	named, err := engine.Dependencies(context.WithoutCancel(ctx), object.Unstructured)
	if err != nil {
		return nil, err
	}
	// The rule may be gone for just a moment, between a delete and an apply.
	if rule, _ := engine.Rule(object.GroupVersionKind()); !rule.HasDependencies {
		return nil, fmt.Errorf("no rule names the dependencies of a %s", object.GetKind())
	}
	return named, new(dependency.Index[int]).Set(0, named)
}

// targetOf gives an object without a name for a dependency that has a selector.
func targetOf(d statusfold.Dependency) dependency.Object {
	kind := schema.FromAPIVersionAndKind(d.APIVersion, d.Kind).GroupKind()
	return dependency.Object{Kind: kind, Namespace: d.Namespace, Name: d.Name}
}

func describe(d statusfold.Dependency) string {
	target := targetOf(d)
	target.Name = cmp.Or(target.Name, "*")
	return target.String()
}
