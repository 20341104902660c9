package statusfold

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/internal/compiler"
	"github.com/statusfold/statusfold/internal/ruleset"
)

// Result is the outcome of a fold.
type Result struct {
	// Object is the input itself if nothing changed. Otherwise it shares with the input all that the rule does not own.
	Object  *unstructured.Unstructured
	Changed bool
	// Fallback says that the kind has no rule of its own.
	Fallback bool
}

// CallOption is an argument of one fold.
type CallOption struct{ now time.Time }

// At sets `now`, the time that a condition gets when it changes. The default is the time of the call.
func At(now time.Time) CallOption { return CallOption{now: now} }

// Aggregate folds the members' statuses into the hub object's. The order of the members does not matter.
func (e *Engine) Aggregate(ctx context.Context, object *unstructured.Unstructured, members []Member, options ...CallOption) (Result, error) {
	rule, err := e.serve(object, ruleset.Aggregate)
	if err != nil {
		return Result{}, err
	}
	status, failure := rule.Aggregate(ctx, e.fold(object, members, options))
	if failure != nil {
		return Result{}, (*Error)(failure)
	}
	return rule.result(object, status), nil
}

func (e *Engine) fold(object *unstructured.Unstructured, members []Member, options []CallOption) compiler.Fold {
	fold := compiler.Fold{
		Object: object.Object, Unstamped: e.unstamped,
		Count: len(members), Member: func(i int) compiler.Member { return compiler.Member(members[i]) },
	}
	for _, option := range options {
		fold.Now = option.now
	}
	if fold.Now.IsZero() {
		fold.Now = time.Now()
	}
	return fold
}

func (s served) result(object *unstructured.Unstructured, status map[string]any) Result {
	if status == nil {
		return Result{Object: object, Fallback: s.fallback}
	}
	changed := maps.Clone(object.Object)
	changed["status"] = status
	return Result{Object: &unstructured.Unstructured{Object: changed}, Changed: true, Fallback: s.fallback}
}

// AggregateTyped is [Engine.Aggregate] for a Go API type, such as *appsv1.Deployment. It takes the kind, since
// clients leave it out of typed objects. It returns the input itself if nothing changed, and otherwise a copy.
func AggregateTyped[T any, P interface {
	*T
	runtime.Object
}](ctx context.Context, e *Engine, kind schema.GroupVersionKind, object P, members []Member, options ...CallOption) (folded P, changed bool, err error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, false, &Error{Err: fmt.Errorf("%w: %w", ErrInvalidInput, err)}
	}
	generic := &unstructured.Unstructured{Object: maps.Clone(content)}
	generic.SetGroupVersionKind(kind)
	result, err := e.Aggregate(ctx, generic, members, options...)
	if err != nil {
		return nil, false, err
	}
	if !result.Changed {
		return object, false, nil
	}
	folded = new(T)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(result.Object.Object, folded); err != nil {
		return nil, false, &Error{Field: "status", Err: err}
	}
	folded.GetObjectKind().SetGroupVersionKind(object.GetObjectKind().GroupVersionKind())
	return folded, true, nil
}

// Reflect returns the part of a member object's status that the hub needs, for [Member.Status]: the fields that
// the rule reads or keeps, and the two generations. An object without a status gives {}.
func (e *Engine) Reflect(ctx context.Context, object *unstructured.Unstructured) (json.RawMessage, error) {
	rule, err := e.serve(object, ruleset.Aggregate)
	if err != nil {
		return nil, err
	}
	// A stamp that is missing or malformed only keeps the member from being current.
	stamp, _, _ := unstructured.NestedString(object.Object, "metadata", "annotations", e.generationAnnotation)
	status, failure := rule.Reflect(ctx, object.Object, stamp)
	if failure != nil {
		return nil, (*Error)(failure)
	}
	return status, nil
}
