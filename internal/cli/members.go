package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/document"
)

// memberFile is one --member.
type memberFile struct{ cluster, path string }

func parseMemberFlags(values []string) ([]memberFile, error) {
	members := make([]memberFile, len(values))
	for i, value := range values {
		cluster, path, _ := strings.Cut(value, "=")
		if cluster == "" || path == "" {
			return nil, clikit.Usagef("--member wants NAME=FILE, got %q", value)
		}
		members[i] = memberFile{cluster, path}
	}
	return members, nil
}

// addTo makes the cluster a member of each fleet: a silent one where its file lacks the object. A file that has
// objects but none that is wanted is the wrong file.
func (m memberFile) addTo(command *cobra.Command, engine *statusfold.Engine, fleets []*fleet) error {
	objects, err := clikit.ReadPath(command, m.path, document.Objects)
	if err != nil {
		return fmt.Errorf("%w (member %q)", err, m.cluster)
	}
	references := make([]reference, len(objects))
	for i, object := range objects {
		references[i] = referenceTo(object.Unstructured)
	}
	var lacking []reference
	for _, fleet := range fleets {
		member := statusfold.Member{ClusterName: m.cluster}
		switch i, err := pair(fleet.reference, references); {
		case errors.Is(err, errUnpaired):
			lacking = append(lacking, fleet.reference)
		case err != nil:
			return objects[i].Source.Errorf("member %q: %w", m.cluster, err)
		default:
			member.Applied = true
			if member.Status, err = engine.Reflect(command.Context(), objects[i].Unstructured); err != nil {
				return objects[i].Source.Errorf("member %q: %w", m.cluster, err)
			}
		}
		fleet.members = append(fleet.members, member)
	}
	if len(lacking) == len(fleets) && len(objects) > 0 {
		return objects[0].Source.Errorf("member %q has %s (%s), but the hub has %s (%s)",
			m.cluster, references[0], references[0].APIVersion, lacking[0], lacking[0].APIVersion)
	}
	for _, hub := range lacking {
		note(command, "%s: member %q lacks it, and counts as not reported", hub, m.cluster)
	}
	return nil
}

var errUnpaired = errors.New("no candidate is for the hub object")

// pair returns the index of the one candidate that is for the hub object, or of the one at fault.
func pair(hub reference, candidates []reference) (int, error) {
	found := -1
	for i, candidate := range candidates {
		switch {
		case !candidate.matches(hub):
		case found >= 0:
			return i, fmt.Errorf("both %s and %s match the hub's %s", candidates[found], candidate, hub)
		case candidate.APIVersion != hub.APIVersion:
			return i, fmt.Errorf("%s is in version %s, but the hub's is in %s; get both in the same", candidate, candidate.APIVersion, hub.APIVersion)
		default:
			found = i
		}
	}
	if found < 0 {
		return 0, errUnpaired
	}
	return found, nil
}
