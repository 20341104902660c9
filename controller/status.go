package controller

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/statusfold/statusfold"
)

const (
	fieldManager = "statusfold"
	// gathering is how long a member's change waits for others to share its write.
	gathering = 100 * time.Millisecond
)

// A folder keeps the hub objects' statuses.
type folder struct {
	hub       *hub
	members   map[memberKind]*mirror[reflection]
	unstamped bool
	queue     queue[hubKey]
	events    *reporter
	metrics   *metrics

	mu      sync.Mutex
	written map[hubKey]write
}

type memberKind struct {
	member string
	kind   schema.GroupKind
}

// A write is what the folder remembers of an object's last status write. The hub may store less than it was sent, so
// the rule alone cannot tell that there is nothing more to do.
type write struct {
	versionBefore, versionAfter string
	engine                      *statusfold.Engine
	members                     [sha256.Size]byte
}

// A sighting is what is known of a hub object's copy in one member.
type sighting struct {
	member string
	// reflection is nil if the member lacks the object.
	reflection *reflection
	stale      bool
	// behind and why say that the copy is not on the hub's template.
	behind reason
	why    string
}

func (f *folder) watchMember(member *cluster, kind schema.GroupVersionKind) *mirror[reflection] {
	m := &mirror[reflection]{
		cluster: member,
		kind:    kind,
		keep: func(ctx context.Context, object *unstructured.Unstructured) *reflection {
			return reflectObject(ctx, f.hub.rules.Engine(), object)
		},
		changed: func(name types.NamespacedName, before, after *reflection) {
			if before != nil && after != nil && *before == *after {
				return
			}
			key := hubKey{kind.GroupKind(), name}
			if object := f.hub.object(key); object != nil && object.placement.has(member.name) {
				f.queue.AddAfter(key, gathering)
			}
		},
		contactChanged: func() { f.queue.addAll(f.hub.placedIn(kind.GroupKind(), member.name)) },
	}
	f.members[memberKind{member.name, kind.GroupKind()}] = m
	return m
}

func (f *folder) reconcile(ctx context.Context, key hubKey) error {
	object, engine := f.hub.object(key), f.hub.rules.Engine()
	if object == nil {
		f.remember(key, write{})
		f.events.forget(key)
		return nil
	}
	var found problems
	if object.misplaced != nil {
		found.add(invalidAnnotation, "%v", object.misplaced)
		f.events.report(object, statusTopic, found)
		return nil //nolint:nilerr // Only an edit can cure it, and that queues the object.
	}
	sightings, known := f.sight(object, engine, &found)
	if !known {
		return nil
	}
	explainLag(ctx, engine, object, sightings, &found)
	err := f.fold(ctx, engine, object, sightings, &found)
	if ctx.Err() == nil {
		f.events.report(object, statusTopic, found)
	}
	return err
}

// sight gives false while a member has yet to be read, at the start or with new rules: to fold then would make the
// status dip. That member's mirror queues the object again when it has succeeded or failed.
func (f *folder) sight(object *hubObject, engine *statusfold.Engine, found *problems) ([]sighting, bool) {
	var sightings []sighting
	key := object.key()
	for _, name := range object.placement.unknown {
		found.add(unknownCluster, "%s names %q, which is not one of the controller's members", ClustersAnnotation, name)
		sightings = append(sightings, sighting{member: name})
	}
	for _, name := range object.placement.members {
		seen, contact := f.members[memberKind{name, key.kind}].get(key.name)
		if contact.pending() || contact.live && seen != nil && seen.engine != engine {
			return nil, false
		}
		s := sighting{member: name, stale: !contact.live}
		if s.stale {
			found.add(memberStale, "%s is stale: %v", name, contact.lost)
		}
		switch {
		case seen == nil:
		case seen.uid == object.GetUID():
			found.add(memberIsHub, "%s is the hub itself, and its status would be folded into itself", name)
		case seen.failure != "":
			found.add(ruleFailed, "%s counts as silent: %s", name, seen.failure)
		default:
			s.reflection = seen
			s.behind, s.why = seen.offTemplate(object.Unstructured, f.unstamped)
		}
		sightings = append(sightings, s)
	}
	return sightings, true
}

// membersAt gives the members to a rule that sees the hub object at a generation.
func membersAt(generation int64, sightings []sighting) []statusfold.Member {
	members := make([]statusfold.Member, len(sightings))
	for i, s := range sightings {
		members[i] = statusfold.Member{ClusterName: s.member, Stale: s.stale, Applied: s.reflection != nil}
		switch {
		case s.reflection == nil:
		case s.behind == "":
			// A kind without generations has 0, which would read as no stamp.
			members[i].Status = s.reflection.stamped(max(generation, 1))
		default:
			members[i].Status = s.reflection.stamped(s.reflection.stamp)
		}
	}
	return members
}

// explainLag names the members that are off the template, if that holds the kind's status back.
func explainLag(ctx context.Context, engine *statusfold.Engine, object *hubObject, sightings []sighting, found *problems) {
	behind := slices.DeleteFunc(slices.Clone(sightings), func(s sighting) bool {
		return s.behind == "" || s.reflection.status == ""
	})
	if len(behind) == 0 {
		return
	}
	// An error here is the fold's too, and is reported there.
	if lags, _ := engine.Lagging(ctx, object.Unstructured, membersAt(object.GetGeneration(), behind)); len(lags) == 0 {
		return
	}
	for _, s := range behind {
		found.add(s.behind, "%s is not current: %s", s.member, s.why)
	}
}

func (f *folder) fold(ctx context.Context, engine *statusfold.Engine, object *hubObject, sightings []sighting, found *problems) error {
	key, version := object.key(), object.GetResourceVersion()
	served := f.hub.kinds[key.kind].state().resource
	next := write{versionBefore: version, engine: engine, members: fingerprint(sightings)}
	switch last := f.recall(key); {
	case version == last.versionAfter && engine == last.engine && next.members == last.members:
		return nil
	case version == last.versionBefore && version != last.versionAfter:
		return nil // The mirror has yet to see that write, and queues the object when it does.
	}
	result, err := aggregate(ctx, engine, object.Unstructured, sightings, served.hasStatus)
	if err != nil {
		found.add(ruleFailed, "the status is left as it was: %v", err)
		return ctx.Err() // Only new input or new rules can cure any other failure, and both queue the object.
	}
	if !result.Changed {
		return nil
	}
	f.metrics.statusWrites.WithLabelValues(key.kind.String()).Inc()
	next.versionAfter, err = f.writeStatus(ctx, served, result.Object)
	switch {
	case err == nil:
		f.remember(key, next)
	case !apierrors.IsConflict(err): // After a conflict the mirror brings the newer object.
		found.add(writeFailed, "the status was not written: %v", err)
		return err
	}
	return nil
}

// aggregate allows for a kind without a status subresource, whose generation each write raises. The status is made
// for the generation that the object will then have; otherwise observedGeneration would chase it for ever.
func aggregate(
	ctx context.Context, engine *statusfold.Engine, object *unstructured.Unstructured, sightings []sighting, hasStatus bool,
) (statusfold.Result, error) {
	generation := object.GetGeneration()
	result, err := engine.Aggregate(ctx, object, membersAt(generation, sightings))
	if err != nil || !result.Changed || hasStatus || generation == 0 {
		return result, err
	}
	written := object.DeepCopy()
	written.SetGeneration(generation + 1)
	return engine.Aggregate(ctx, written, membersAt(generation+1, sightings))
}

// writeStatus sends the status alone, so no spec can change, and only to the version of the object that was folded.
func (f *folder) writeStatus(ctx context.Context, served resource, object *unstructured.Unstructured) (version string, err error) {
	status := object.Object["status"]
	if status == nil {
		status = struct{}{}
	}
	patch, err := json.Marshal([]map[string]any{
		{"op": "replace", "path": "/metadata/resourceVersion", "value": object.GetResourceVersion()},
		{"op": "add", "path": "/status", "value": status},
	})
	if err != nil {
		return "", err
	}
	var subresource []string
	if served.hasStatus {
		subresource = []string{"status"}
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stored, err := f.hub.metadata.Resource(served.GroupVersionResource).Namespace(object.GetNamespace()).Patch(
		ctx, object.GetName(), types.JSONPatchType, patch, metav1.PatchOptions{FieldManager: fieldManager}, subresource...)
	if err != nil {
		return "", err
	}
	return stored.ResourceVersion, nil
}

func fingerprint(sightings []sighting) [sha256.Size]byte {
	hash := sha256.New()
	for _, m := range membersAt(1, sightings) {
		fmt.Fprintf(hash, "%q %t %t %s\n", m.ClusterName, m.Stale, m.Applied, m.Status)
	}
	for _, s := range sightings {
		fmt.Fprintln(hash, s.behind)
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

func (f *folder) recall(key hubKey) write {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.written[key]
}

func (f *folder) remember(key hubKey, last write) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if last == (write{}) {
		delete(f.written, key)
	} else {
		f.written[key] = last
	}
}
