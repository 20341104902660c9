package controller

import (
	"context"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/statusfold/statusfold"
)

// stampField is where a reflected status says which generation of the hub object the member was given.
const stampField = "resourceTemplateGeneration"

// A reflection is all that is kept of a member's object.
type reflection struct {
	// engine made the status. Another one may read other fields.
	engine *statusfold.Engine
	uid    types.UID
	// status lacks the stampField. It is empty if the object has no status, or there is a failure.
	status   string
	failure  string
	stamp    int64
	revision string
}

func reflectObject(ctx context.Context, engine *statusfold.Engine, object *unstructured.Unstructured) *reflection {
	r := &reflection{engine: engine, uid: object.GetUID(), revision: object.GetAnnotations()[RevisionAnnotation]}
	reflected, err := engine.Reflect(context.WithoutCancel(ctx), object)
	if err == nil {
		r.status, r.stamp, err = splitStamp(reflected)
	}
	if err != nil {
		r.failure = err.Error()
	}
	return r
}

func splitStamp(reflected []byte) (status string, stamp int64, err error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(reflected, &fields); err != nil {
		return "", 0, err
	}
	if text, stamped := fields[stampField]; stamped {
		if err := json.Unmarshal(text, &stamp); err != nil {
			return "", 0, err
		}
		delete(fields, stampField)
	}
	if len(fields) == 0 {
		return "", stamp, nil
	}
	rest, err := json.Marshal(fields)
	return string(rest), stamp, err
}

// stamped gives the status for a rule to read, as that of a member which was given the generation.
func (r *reflection) stamped(generation int64) json.RawMessage {
	if r.status == "" {
		return nil
	}
	if generation == 0 {
		return json.RawMessage(r.status)
	}
	return fmt.Appendf(nil, "{%q:%d,%s", stampField, generation, r.status[1:])
}

// offTemplate says why the member's object cannot be taken to have the hub's spec. The reason is empty if it can.
// Unstamped stands in for missing evidence only: it never overrules a stamp or a revision that differs.
func (r *reflection) offTemplate(hub *unstructured.Unstructured, unstamped bool) (reason, string) {
	revision := hub.GetAnnotations()[RevisionAnnotation]
	switch {
	case r.stamp > 0 && r.stamp >= hub.GetGeneration(), revision != "" && r.revision == revision:
		return "", ""
	case revision != "" && r.revision != "":
		return memberBehind, fmt.Sprintf("its %s is %q, not %q", RevisionAnnotation, r.revision, revision)
	case r.stamp > 0:
		return memberBehind, fmt.Sprintf("it was given generation %d of the hub object, which is now later", r.stamp)
	case revision != "":
		return memberUnstamped, "it lacks the hub object's " + RevisionAnnotation
	case unstamped:
		return "", ""
	default:
		return memberUnstamped, "nothing shows that it has the hub's spec: annotate both objects with the same " +
			RevisionAnnotation + ", or run the controller with --unstamped"
	}
}
