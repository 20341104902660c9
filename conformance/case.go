// Package conformance runs cases, and the laws that every rule must obey, against an engine. It returns a report
// and needs neither package testing nor a cluster; conformancetest has what does.
package conformance

import (
	"encoding/json"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

// Operation is the call that a case makes.
type Operation string

// The operations, named as in a case file.
const (
	Aggregate    Operation = "aggregate"
	Reflect      Operation = "reflect"
	Health       Operation = "health"
	Dependencies Operation = "dependencies"
)

// Case is one document of a case file.
type Case struct {
	Name, Description string
	Operation         Operation
	// Steps has one element for a case that is written without `steps`.
	Steps []Step
	// File and Line say where [Load] or [Suite] found the case.
	File string
	Line int
}

// Step is one call of the engine, and what must come of it.
type Step struct {
	Name string
	// Object is whole, with the patches of this step and the earlier ones applied. See also [Step.Hub].
	Object  *unstructured.Unstructured
	Members []Member
	// Now is zero if the case gives no time.
	Now time.Time

	// Want must match the result, and no pattern in Reject may. It is nil if the case does not say.
	Want   json.RawMessage
	Reject []json.RawMessage
	// WantError, if set, is text that the call's error must contain.
	WantError string
}

// Member has a reflected status, or a whole Object that is yet to be reflected, or neither.
type Member struct {
	statusfold.Member
	Object *unstructured.Unstructured
}
