package controller

import (
	"context"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const firstRetry = 200 * time.Millisecond

// A queue exists before its controller starts, so that mirrors and other controllers can add to it.
type queue[K comparable] struct {
	workqueue.TypedRateLimitingInterface[K]
	name string
}

func newQueue[K comparable](name string, lastRetry time.Duration) queue[K] {
	limiter := workqueue.NewTypedItemExponentialFailureRateLimiter[K](firstRetry, lastRetry)
	return queue[K]{workqueue.NewTypedRateLimitingQueueWithConfig(limiter, workqueue.TypedRateLimitingQueueConfig[K]{Name: name}), name}
}

func (q queue[K]) addAll(keys []K) {
	for _, key := range keys {
		q.Add(key)
	}
}

// serve works the queue until ctx ends. A key whose work fails is tried again, ever more slowly.
func (q queue[K]) serve(ctx context.Context, workers int, work func(context.Context, K) error) error {
	log := logr.FromContextOrDiscard(ctx).WithValues("controller", q.name)
	c, err := controller.NewTypedUnmanaged(q.name, controller.TypedOptions[K]{
		Reconciler: reconcile.TypedFunc[K](func(ctx context.Context, key K) (reconcile.Result, error) {
			return reconcile.Result{}, work(ctx, key)
		}),
		NewQueue: func(string, workqueue.TypedRateLimiter[K]) workqueue.TypedRateLimitingInterface[K] { return q },
		LogConstructor: func(key *K) logr.Logger {
			if key == nil {
				return log
			}
			return log.WithValues("key", *key)
		},
		MaxConcurrentReconciles: workers,
		SkipNameValidation:      new(true),
	})
	if err != nil {
		return err
	}
	return c.Start(ctx)
}
