package status

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/statusfold/statusfold"
)

// report is the verdict on all objects in all clusters, and the form of -o json and -o yaml.
type report struct {
	State   statusfold.State `json:"state"`
	Objects []objectReport   `json:"objects"`
}

// objectReport has no name when no cluster has any object to show.
type objectReport struct {
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
	statusfold.FleetHealth
}

var worstFirst = []statusfold.State{
	statusfold.Degraded, statusfold.Unknown, statusfold.Progressing, statusfold.Suspended, statusfold.Healthy,
}

// judge expects every object that any cluster has to be in all of them.
func (m *monitor) judge(ctx context.Context, snapshots []snapshot) (report, error) {
	keys := map[types.NamespacedName]bool{}
	for _, s := range snapshots {
		for key := range s.objects {
			keys[key] = true
		}
	}
	if len(keys) == 0 {
		keys[types.NamespacedName{Name: m.query.name}] = true
	}
	r := report{State: statusfold.Healthy}
	for _, key := range slices.SortedFunc(maps.Keys(keys), func(a, b types.NamespacedName) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	}) {
		fleet, err := m.judgeObject(ctx, key, snapshots)
		if err != nil {
			return report{}, fmt.Errorf("%s/%s: %w", m.query.resource, key.Name, err)
		}
		r.Objects = append(r.Objects, objectReport{Namespace: key.Namespace, Name: key.Name, FleetHealth: fleet})
		if slices.Index(worstFirst, fleet.State) < slices.Index(worstFirst, r.State) {
			r.State = fleet.State
		}
	}
	return r, nil
}

// judgeObject has the engine count as Unknown each member that cannot be judged, and then says why it is.
func (m *monitor) judgeObject(ctx context.Context, key types.NamespacedName, snapshots []snapshot) (statusfold.FleetHealth, error) {
	members := make([]statusfold.MemberObject, len(snapshots))
	reasons := map[string]string{}
	for i, s := range snapshots {
		name := m.clusters[i].name
		members[i] = statusfold.MemberObject{ClusterName: name, Object: s.objects[key]}
		if s.err != nil {
			reasons[name] = s.err.Error()
		} else if members[i].Object == nil {
			reasons[name] = "not found"
		}
	}
	fleet, err := m.engine.FleetHealth(ctx, members)
	for err != nil {
		fault, _ := errors.AsType[*statusfold.Error](err)
		i := slices.IndexFunc(members, func(member statusfold.MemberObject) bool {
			return fault != nil && member.ClusterName == fault.Cluster && member.Object != nil
		})
		if i < 0 || errors.Is(err, statusfold.ErrNoRule) {
			return fleet, err
		}
		members[i].Object, reasons[fault.Cluster] = nil, err.Error()
		fleet, err = m.engine.FleetHealth(ctx, members)
	}
	for i, member := range fleet.Members {
		fleet.Members[i].Message = cmp.Or(reasons[member.ClusterName], member.Message)
	}
	fleet.Message = summary(fleet.Members)
	return fleet, nil
}

// summary counts the members in each state. Their own rows say the rest.
func summary(members []statusfold.MemberHealth) string {
	counts := map[statusfold.State]int{}
	for _, member := range members {
		counts[member.State]++
	}
	var parts []string
	for _, state := range worstFirst {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[state], state))
		}
	}
	return strings.Join(parts, ", ")
}

// degraded describes the first member that is Degraded.
func (r report) degraded() (description string, found bool) {
	for _, object := range r.Objects {
		for _, member := range object.Members {
			if member.State == statusfold.Degraded {
				return fmt.Sprintf("%s is Degraded in %s: %s", object.Name, member.ClusterName, member.Message), true
			}
		}
	}
	return "", false
}
