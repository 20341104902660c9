package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/document"
)

// binding is what is read of a Karmada ResourceBinding or ClusterResourceBinding.
type binding struct {
	Spec struct {
		Resource reference `json:"resource"`
		Clusters []struct {
			Name string `json:"name"`
		} `json:"clusters"`
	} `json:"spec"`
	Status struct {
		AggregatedStatus []statusfold.Member `json:"aggregatedStatus"`
	} `json:"status"`

	source document.Document
}

func isBinding(r reference) bool {
	return r.groupKind().Group == "work.karmada.io" && (r.Kind == "ResourceBinding" || r.Kind == "ClusterResourceBinding")
}

// addBindings gives each fleet the members in its binding.
func addBindings(command *cobra.Command, fleets []*fleet, paths []string) error {
	bindings, err := readBindings(command, paths)
	if err != nil {
		return err
	}
	references := make([]reference, len(bindings))
	for i, b := range bindings {
		references[i] = b.Spec.Resource
	}
	if len(fleets) == 1 && len(bindings) == 1 && references[0].Kind == "" {
		references[0] = fleets[0].reference // A binding cut down to its status can be for nothing else.
	}
	for _, fleet := range fleets {
		switch i, err := pair(fleet.reference, references); {
		case errors.Is(err, errUnpaired):
			return bindings[0].source.Errorf("there is no binding for the hub's %s; this one is for %q", fleet.reference, references[0])
		case err != nil:
			return bindings[i].source.Errorf("spec.resource: %w", err)
		default:
			fleet.members = bindings[i].members()
		}
	}
	return nil
}

func readBindings(command *cobra.Command, paths []string) ([]binding, error) {
	var bindings []binding
	for _, path := range paths {
		items, err := clikit.ReadPath(command, path, document.Items)
		if err != nil {
			return nil, err
		}
		if len(items) == 0 {
			return nil, fmt.Errorf("%s: there is no binding in it", path)
		}
		for _, item := range items {
			if !isBinding(reference{APIVersion: item.APIVersion, Kind: item.Kind}) {
				return nil, item.Errorf("want a ResourceBinding of work.karmada.io, got a %s of %s", item.Kind, item.APIVersion)
			}
			b := binding{source: item.Document}
			if err := json.Unmarshal(item.JSON, &b); err != nil {
				return nil, item.Errorf("%w", err)
			}
			bindings = append(bindings, b)
		}
	}
	return bindings, nil
}

// members includes, as silent, the clusters that are scheduled and have no status item yet: without them the others
// could pass for the whole fleet.
func (b binding) members() []statusfold.Member {
	members := b.Status.AggregatedStatus
	listed := make(map[string]bool, len(members))
	for _, member := range members {
		listed[member.ClusterName] = true
	}
	for _, cluster := range b.Spec.Clusters {
		if !listed[cluster.Name] {
			members = append(members, statusfold.Member{ClusterName: cluster.Name})
		}
	}
	return members
}
