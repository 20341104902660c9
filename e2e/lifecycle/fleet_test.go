//go:build e2e

package lifecycle_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/statusfold/statusfold"
)

// memberGeneration is the generation of every made-up copy. It is not the hub's, so a rule that confuses them fails.
const memberGeneration = 70

// fleet is a hub object whose members the test makes up.
type fleet struct {
	*hubObject
	members map[string]statusfold.Member
}

func newFleet(o *hubObject) fleet {
	return fleet{o, map[string]statusfold.Member{}}
}

// report gives a member a copy of the hub object as it is now, with the given status, and reflects it.
func (f fleet) report(t *testing.T, name string, status json.RawMessage) {
	t.Helper()
	object := f.DeepCopy()
	object.Object["status"] = status
	text, err := object.MarshalJSON()
	must(t, err)
	must(t, object.UnmarshalJSON(text))
	object.SetGeneration(memberGeneration)
	f.stamp(object)
	f.members[name] = report(t, name, object)
}

// mishap is what can happen to a member besides reporting.
type mishap string

const (
	silent   mishap = "silent"
	stale    mishap = "stale"
	refusing mishap = "refusing"
	removed  mishap = "removed"
)

func (f fleet) befall(t *testing.T, name string, what mishap) {
	t.Helper()
	member := f.members[name]
	member.ClusterName = name
	switch what {
	case silent:
		member = statusfold.Member{ClusterName: name, Applied: true}
	case stale:
		member.Stale = true
	case refusing:
		member.Applied, member.AppliedMessage = false, "admission webhook denied the request"
	case removed:
		delete(f.members, name)
		return
	default:
		t.Fatalf("%s is %q, which is neither a status nor a mishap", name, what)
	}
	f.members[name] = member
}

func (f fleet) reports() []statusfold.Member {
	return slices.Collect(maps.Values(f.members))
}
