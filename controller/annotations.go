package controller

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// ClustersAnnotation opts a hub object in. Its value names members, such as "east,west", or is "*" for all.
	ClustersAnnotation = "statusfold.io/clusters"
	// RevisionAnnotation is any text that changes with the hub object's spec. A member's object with the same value
	// is on the hub's template.
	RevisionAnnotation = "statusfold.io/revision"
	// SyncDependenciesAnnotation with the value "true" has a hub object's dependencies copied to its members.
	SyncDependenciesAnnotation = "statusfold.io/sync-dependencies"
)

// placement is the members that a hub object names, sorted.
type placement struct {
	members []string
	// unknown are the names that the controller has no cluster for.
	unknown []string
}

// parsePlacement refuses a value that names nothing: with no members, a rule would find them all up to date.
func parsePlacement(value string, known []string) (placement, error) {
	var names []string
	for name := range strings.SplitSeq(value, ",") {
		switch name = strings.TrimSpace(name); name {
		case "":
		case "*":
			names = append(names, known...)
		default:
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return placement{}, fmt.Errorf("%s names no cluster: give names such as %q, or \"*\"", ClustersAnnotation, known[0])
	}
	slices.Sort(names)
	var p placement
	for _, name := range slices.Compact(names) {
		if slices.Contains(known, name) {
			p.members = append(p.members, name)
		} else {
			p.unknown = append(p.unknown, name)
		}
	}
	return p, nil
}

func (p placement) has(member string) bool {
	_, found := slices.BinarySearch(p.members, member)
	return found
}
