package karmada

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

type operation func(context.Context, *statusfold.Engine, *unstructured.Unstructured, members) (response, error)

var operations = map[string]operation{
	"AggregateStatus":     aggregateStatus,
	"InterpretStatus":     interpretStatus,
	"InterpretHealth":     interpretHealth,
	"InterpretDependency": interpretDependency,
}

func aggregateStatus(ctx context.Context, engine *statusfold.Engine, object *unstructured.Unstructured, members members) (response, error) {
	result, err := engine.Aggregate(ctx, object, members)
	if err != nil || !result.Changed {
		return response{}, err
	}
	// "add" also replaces, so one operation serves whether or not the object has a status yet.
	change := patchOperation{Op: "add", Path: "/status", Value: result.Object.Object["status"]}
	if change.Value == nil {
		change.Op = "remove"
	}
	patch, err := json.Marshal([]patchOperation{change})
	return response{Patch: patch, PatchType: "JSONPatch"}, err
}

func interpretStatus(ctx context.Context, engine *statusfold.Engine, object *unstructured.Unstructured, _ members) (response, error) {
	status, err := engine.Reflect(ctx, object)
	return response{RawStatus: status}, err
}

func interpretHealth(ctx context.Context, engine *statusfold.Engine, object *unstructured.Unstructured, _ members) (response, error) {
	health, err := engine.Health(ctx, object)
	return response{Healthy: &health.Healthy}, err
}

func interpretDependency(ctx context.Context, engine *statusfold.Engine, object *unstructured.Unstructured, _ members) (response, error) {
	dependencies, err := engine.Dependencies(ctx, object)
	return response{Dependencies: append([]statusfold.Dependency{}, dependencies...)}, err
}
