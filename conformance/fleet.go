package conformance

import (
	"context"
	"encoding/json"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

// The fields that tell how far a member has come. Reflection adds the last two.
const (
	observedField   = "observedGeneration"
	generationField = "generation"
	stampField      = "resourceTemplateGeneration"
)

// fleet is the input of one fold.
type fleet struct {
	hub     *unstructured.Unstructured
	members []member
	now     time.Time
}

// member has a whole status, with the two generation fields, in place of Member.Status. It is empty if silent.
type member struct {
	statusfold.Member
	status map[string]any
}

func (f fleet) encodedMembers() ([]statusfold.Member, error) {
	members := make([]statusfold.Member, len(f.members))
	for i, m := range f.members {
		members[i] = m.Member
		if members[i].Status = nil; len(m.status) == 0 {
			continue
		}
		var err error
		if members[i].Status, err = json.Marshal(m.status); err != nil {
			return nil, err
		}
	}
	return members, nil
}

// fleetOf returns an aggregate step's input, with nothing reflected away.
func (l laws) fleetOf(ctx context.Context, step Step) (fleet, error) {
	f := fleet{hub: step.Object, now: step.Now, members: make([]member, len(step.Members))}
	for i, m := range step.Members {
		f.members[i] = member{Member: m.Member, status: decodeStatus(m.Status)}
		if m.Object == nil {
			continue
		}
		reflected, err := l.engine.Reflect(ctx, m.Object)
		if err != nil {
			return fleet{}, err
		}
		whole := maps.Clone(statusOf(m.Object))
		for name, field := range decodeStatus(reflected) {
			if name == generationField || name == stampField {
				whole[name] = field
			}
		}
		f.members[i].status = whole
	}
	return f, nil
}

// copyOf returns the member's copy of the hub object, without a stamp, or nil for a silent member.
func (m member) copyOf(hub *unstructured.Unstructured) *unstructured.Unstructured {
	if len(m.status) == 0 {
		return nil
	}
	status := maps.Clone(m.status)
	delete(status, generationField)
	delete(status, stampField)
	object := withStatus(hub, status)
	object.Object["metadata"] = map[string]any{"name": hub.GetName(), "namespace": hub.GetNamespace()}
	if generation, ok := integer(m.status[generationField]); ok {
		object.SetGeneration(generation)
	}
	return object
}

// asCase returns JSON that can be saved as a case file.
func (f fleet) asCase() string {
	members, err := f.encodedMembers()
	if err != nil {
		return err.Error()
	}
	encoded, err := json.Marshal(map[string]any{"name": "found", "now": f.now, "object": f.hub.Object, "members": members})
	if err != nil {
		return err.Error()
	}
	return string(encoded)
}
