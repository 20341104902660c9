package karmada

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/statusfold/statusfold"
)

const (
	contextAPIVersion = "config.karmada.io/v1alpha1"
	contextKind       = "ResourceInterpreterContext"
)

type question struct {
	APIVersion string  `json:"apiVersion"`
	Kind       string  `json:"kind"`
	Request    request `json:"request"`
}

type request struct {
	UID              string                  `json:"uid"`
	Kind             metav1.GroupVersionKind `json:"kind"`
	Name             string                  `json:"name"`
	Namespace        string                  `json:"namespace"`
	Operation        string                  `json:"operation"`
	Object           objectJSON              `json:"object"`
	AggregatedStatus members                 `json:"aggregatedStatus"`
}

type answer struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Response   response `json:"response"`
}

type response struct {
	UID        string   `json:"uid"`
	Successful bool     `json:"successful"`
	Status     *refusal `json:"status,omitempty"`

	Patch        []byte                  `json:"patch,omitempty"`
	PatchType    string                  `json:"patchType,omitempty"`
	RawStatus    json.RawMessage         `json:"rawStatus,omitempty"`
	Healthy      *bool                   `json:"healthy,omitempty"`
	Dependencies []statusfold.Dependency `json:"dependencies,omitzero"`
}

type patchOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}
