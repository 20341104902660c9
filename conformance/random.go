package conformance

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/statusfold/statusfold"
)

// randomFleets is how many fleets are made up from each aggregate case.
const randomFleets = 24

// fleetMaker varies the fleets of a case. It starts from real statuses, since a rule has little to say to noise.
type fleetMaker struct {
	*rand.Rand
	samples  []fleet
	statuses []map[string]any
}

func newFleetMaker(seed string, samples []fleet) fleetMaker {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(seed))
	maker := fleetMaker{Rand: rand.New(rand.NewPCG(hash.Sum64(), 0)), samples: samples}
	for _, sample := range samples {
		for _, m := range sample.members {
			if len(m.status) > 0 {
				maker.statuses = append(maker.statuses, tamed(m.status))
			}
		}
	}
	return maker
}

// tamed returns a copy without the large numbers that would overflow when a status is drawn twice.
func tamed(status map[string]any) map[string]any {
	const largest = 1 << 24
	var tame func(item any) any
	tame = func(item any) any {
		switch item := item.(type) {
		case int64:
			return min(item, largest)
		case []any:
			for i := range item {
				item[i] = tame(item[i])
			}
		case map[string]any:
			for key := range item {
				item[key] = tame(item[key])
			}
		}
		return item
	}
	status = runtime.DeepCopyJSON(status)
	tame(status)
	return status
}

// checkRandom tries the laws on random fleets. Half of them start from the result before, as in a life cycle.
func (l laws) checkRandom(ctx context.Context, maker fleetMaker, rounds int) error {
	prior := map[string]any{}
	for round := range rounds {
		f := maker.fleet(prior)
		f.now = f.now.Add(time.Duration(round+1) * stepInterval)
		result, err := l.check(ctx, f)
		switch {
		case err == nil:
			prior = statusOf(result.Object)
		case ctx.Err() != nil:
			return ctx.Err()
		case isFault(err):
			f, err = l.shrink(ctx, f, err)
			return fmt.Errorf("on a random fleet: %w\nas a case: %s", err, f.asCase())
		}
	}
	return nil
}

// isFault counts a rule that fails as one, but not a refusal of a made-up fleet for its size.
func isFault(err error) bool { return err != nil && !errors.Is(err, statusfold.ErrLimit) }

// shrink leaves out each member that the fault does not need.
func (l laws) shrink(ctx context.Context, f fleet, fault error) (fleet, error) {
	for i := range slices.Backward(f.members) {
		smaller := f
		smaller.members = slices.Delete(slices.Clone(f.members), i, i+1)
		if _, err := l.check(ctx, smaller); isFault(err) {
			f, fault = smaller, err
		}
	}
	return f, fault
}

func (r fleetMaker) fleet(prior map[string]any) fleet {
	sample := pick(r, r.samples)
	f := fleet{hub: sample.hub, now: sample.now}
	switch r.IntN(4) {
	case 0:
	case 1:
		f.hub = withStatus(f.hub, map[string]any{})
	default:
		f.hub = withStatus(f.hub, prior)
	}
	names := []string{"east", "west", "north", "south", "edge"}
	for _, i := range r.Perm(len(names))[:pick(r, []int{0, 1, 1, 2, 2, 2, 2, 3, 3, 5})] {
		f.members = append(f.members, r.member(names[i], f.hub.GetGeneration()))
	}
	return f
}

func (r fleetMaker) member(name string, hubGeneration int64) member {
	m := member{Member: statusfold.Member{ClusterName: name, Applied: true}}
	if len(r.statuses) == 0 || r.oneIn(8) {
		m.Applied = r.oneIn(2)
		return m
	}
	m.Stale = r.oneIn(8)
	m.status = runtime.DeepCopyJSON(pick(r, r.statuses))
	if r.oneIn(2) {
		r.varyGenerations(m.status, hubGeneration)
	}
	if r.oneIn(3) {
		r.varyCounts(m.status)
	}
	if r.oneIn(4) {
		r.varyConditions(m.status)
	}
	if r.oneIn(8) {
		delete(m.status, pick(r, slices.Sorted(maps.Keys(m.status))))
	}
	return m
}

// varyGenerations makes a member current, or nearly so, at a generation of its own that is not the hub's.
func (r fleetMaker) varyGenerations(status map[string]any, hubGeneration int64) {
	own := hubGeneration + 2 + r.Int64N(5)
	status[generationField], status[stampField] = own, hubGeneration
	switch r.IntN(6) {
	case 0:
		status[stampField] = max(hubGeneration-1, 0)
	case 1:
		own--
	}
	switch status[observedField].(type) {
	case int64:
		status[observedField] = own
	case string:
		status[observedField] = fmt.Sprint(own)
	}
}

func (r fleetMaker) varyCounts(status map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(status)) {
		if _, isCount := status[key].(int64); isCount && key != generationField && key != stampField && key != observedField {
			status[key] = r.Int64N(6)
		}
	}
}

func (r fleetMaker) varyConditions(status map[string]any) {
	for _, list := range conditionLists(status, "") {
		for _, condition := range list.conditions {
			if fields, _ := condition.(map[string]any); text(fields, "status") != "" && r.oneIn(2) {
				fields["status"] = pick(r, []string{"True", "False", "Unknown"})
			}
		}
	}
}

func (r fleetMaker) oneIn(n int) bool { return r.IntN(n) == 0 }

func pick[T any](r fleetMaker, choices []T) T { return choices[r.IntN(len(choices))] }
