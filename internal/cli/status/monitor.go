package status

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
)

const (
	// settleTime gathers a burst of changes into one report.
	settleTime = 100 * time.Millisecond
	// slowStart is how long --watch holds its first report back for clusters that have not answered.
	slowStart = 2 * time.Second
)

// monitor decides when to print and when to stop.
type monitor struct {
	engine      *statusfold.Engine
	clusters    []*cluster
	query       query
	watch, wait bool
	timeout     time.Duration
	print       func(report) error
}

func (m *monitor) run(ctx context.Context) error {
	final, err := m.follow(ctx)
	if err == nil {
		err = m.print(final)
	}
	switch degraded, found := final.degraded(); {
	case err != nil || final.State == statusfold.Healthy:
		return err
	case !m.wait:
		return clikit.ErrReported
	case found:
		return errors.New(clikit.Line(degraded))
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Errorf("timed out after %s: the fleet is %s", m.timeout, final.State)
	default:
		return fmt.Errorf("interrupted: the fleet is %s", final.State)
	}
}

// follow returns the report that decides the exit code.
func (m *monitor) follow(ctx context.Context) (report, error) {
	round := m.ask(ctx)
	defer func() { round.stop() }()
	slow := time.After(slowStart)
	for patient := true; ; {
		select {
		case <-round.changed:
			time.Sleep(settleTime)
		case <-slow:
			patient = false
		case <-ctx.Done():
		}
		snapshots := round.current()
		complete := !slices.ContainsFunc(snapshots, func(s snapshot) bool { return errors.Is(s.err, errPending) })
		latest, err := m.judge(context.WithoutCancel(ctx), snapshots)
		_, degraded := latest.degraded()
		switch healthy := latest.State == statusfold.Healthy; {
		case err != nil || ctx.Err() != nil:
			return latest, err
		case m.wait && healthy && round.hasWaited:
			// A cluster may have dropped off unnoticed while the others caught up, so success takes a fresh answer.
			round.stop()
			round, slow, patient = m.ask(ctx), time.After(slowStart), true
			continue
		case m.wait && (healthy || degraded), !m.wait && !m.watch && complete:
			return latest, nil
		case m.watch && (complete || !patient):
			if err := m.print(latest); err != nil {
				return latest, err
			}
		}
		round.hasWaited = complete
	}
}

var errPending = errors.New("no answer yet")

// round holds the latest snapshot of each cluster, from the time that they were all asked.
type round struct {
	stop      context.CancelFunc
	changed   chan struct{}
	hasWaited bool

	mutex     sync.Mutex
	snapshots []snapshot
}

// ask starts a goroutine for each cluster, so that none delays another.
func (m *monitor) ask(ctx context.Context) *round {
	ctx, stop := context.WithCancel(ctx)
	r := &round{stop: stop, changed: make(chan struct{}, 1), snapshots: slices.Repeat([]snapshot{{err: errPending}}, len(m.clusters))}
	for i, cluster := range m.clusters {
		go cluster.follow(ctx, m.watch || m.wait, func(s snapshot) { r.set(i, s) })
	}
	return r
}

func (r *round) set(i int, s snapshot) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.snapshots[i] = s
	select {
	case r.changed <- struct{}{}:
	default:
	}
}

func (r *round) current() []snapshot {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.snapshots)
}
