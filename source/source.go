// Package source keeps a [statusfold.Engine] in step with rule files and ConfigMaps.
//
// A change compiles off to the side and swaps in as a new engine. Each file and each ConfigMap stands alone: a broken
// one keeps its own last good rules and holds up no other. One that is broken from the start has no good rules, so
// calls for its kinds fail until it is fixed or removed.
package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/kubernetes"

	"github.com/statusfold/statusfold"
)

// Options says where rules come from. The zero value gives the embedded rules alone.
type Options struct {
	// Paths are rule files and folders of them. They must exist at the start.
	Paths []string
	// Client and Namespace, given together, add the namespace's ConfigMaps that are labelled statusfold.io/rules=true.
	// The client must be allowed to list and watch ConfigMaps and to create Events there.
	Client    kubernetes.Interface
	Namespace string
	// Engine holds the options that every engine is made with, besides the rules that the source loads.
	Engine []statusfold.Option
	// Logger defaults to [slog.Default].
	Logger *slog.Logger
	// Metrics, if set, is where the source registers its metrics.
	Metrics prometheus.Registerer
}

// Source holds the engine in force. It is safe for concurrent use.
type Source struct {
	options Options
	metrics *metrics
	started atomic.Bool
	broken  atomic.Bool
	ready   chan struct{}
	current atomic.Pointer[generation]
}

type generation struct {
	engine   *statusfold.Engine
	replaced chan struct{}
}

// New checks the options. Nothing is loaded before [Source.Start].
func New(options Options) (*Source, error) {
	if (options.Client == nil) != (options.Namespace == "") {
		return nil, errors.New("rules from ConfigMaps need both a client and a namespace")
	}
	if _, err := statusfold.New(options.Engine...); err != nil {
		return nil, err
	}
	options.Logger = cmp.Or(options.Logger, slog.Default())
	metrics, err := newMetrics(options.Metrics)
	if err != nil {
		return nil, fmt.Errorf("registering metrics: %w", err)
	}
	s := &Source{options: options, metrics: metrics, ready: make(chan struct{})}
	s.current.Store(&generation{replaced: s.ready})
	return s, nil
}

// Engine returns the engine in force, or nil until the source is [Source.Ready]. An engine never changes, so take
// one for each piece of work, and that work sees one set of rules throughout.
func (s *Source) Engine() *statusfold.Engine { return s.current.Load().engine }

// Ready is closed once the first engine is in force.
func (s *Source) Ready() <-chan struct{} { return s.ready }

// Broken reports whether some file or ConfigMap is broken, so that the rules in force may not be those that its
// author meant. It turns true before the swap that goes with the fault, and false after the swap that cures it.
func (s *Source) Broken() bool { return s.broken.Load() }

// Engines yields the engine in force, waiting for the first, and then the newest after each swap, until ctx ends.
// A slow reader delays no swap: it skips the engines that were replaced meanwhile.
func (s *Source) Engines(ctx context.Context) iter.Seq[*statusfold.Engine] {
	return func(yield func(*statusfold.Engine) bool) {
		for ctx.Err() == nil {
			current := s.current.Load()
			if current.engine != nil && !yield(current.engine) {
				return
			}
			select {
			case <-current.replaced:
			case <-ctx.Done():
			}
		}
	}
}

// Start loads the rules and follows them until ctx ends, when it returns nil. It waits for an API server that cannot
// be reached. It fails at once if a path is missing, or a file is so broken that its kinds cannot be told.
//
// With [Source.NeedLeaderElection], it lets a Source be added to a controller-runtime manager.
func (s *Source) Start(ctx context.Context) error {
	if s.started.Swap(true) {
		return errors.New("the source was already started")
	}
	group, ctx := errgroup.WithContext(ctx)
	files, configMaps := make(chan []bundle), make(chan []bundle)
	events := newEvents(s.options)
	group.Go(func() error { return watchFiles(ctx, s.options, files) })
	group.Go(func() error { return watchConfigMaps(ctx, s.options, configMaps) })
	group.Go(func() error { events.send(ctx); return nil })
	group.Go(func() error { return s.follow(ctx, files, configMaps, events) })
	return group.Wait()
}

// NeedLeaderElection is false: every replica needs the rules.
func (*Source) NeedLeaderElection() bool { return false }

func (s *Source) swap(engine *statusfold.Engine) {
	close(s.current.Swap(&generation{engine: engine, replaced: make(chan struct{})}).replaced)
}
