//go:build e2e

package webhook_test

import (
	"context"
	"fmt"
	"net/http"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/e2e/internal/cluster"
	"github.com/statusfold/statusfold/internal/karmadatest"
)

func testConformance(t *testing.T, i installation) {
	engine, err := statusfold.New()
	check(t, err)
	cases, err := conformance.Suite()
	check(t, err)
	r := i.startReady(t)
	for _, c := range cases {
		if err := r.Verify(t.Context(), engine, c); err != nil {
			t.Error(err)
		}
	}
	t.Logf("%d cases", len(cases))
}

// numbered is a rule set that writes its number three times: twice from the rule, and once from a mixin.
func numbered(n int64) string {
	return karmadatest.Rule("Deployment", fmt.Sprintf("members.max(m, %d)", n)) + fmt.Sprintf(`  mixins: [numbered]
---
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata: {name: numbered}
spec: {aggregate: {status: {updatedReplicas: %d}}}
`, n)
}

// ruleSetOf makes one request, and returns the number of the rule set that answered.
func ruleSetOf(ctx context.Context, r replica) (int64, error) {
	object, err := r.Aggregate(ctx, karmadatest.Workload("Deployment"), karmadatest.Members())
	if err != nil {
		return 0, err
	}
	n, _, _ := unstructured.NestedInt64(object.Object, "status", "replicas")
	want := map[string]any{"replicas": n, "readyReplicas": n, "updatedReplicas": n}
	if !reflect.DeepEqual(object.Object["status"], want) {
		return 0, fmt.Errorf("an answer mixes rule sets: %v", object.Object["status"])
	}
	return n, nil
}

// Callers never pause. Each reload comes when the last rule set has given its share of the answers.
func testRequestsAcrossReloads(t *testing.T, i installation) {
	const callers, reloads, share = 200, 50, 10_000 / 50
	i.applyRules(t, "numbered", numbered(1))
	r := i.startReady(t)

	var answered [reloads + 2]atomic.Int64
	var finished atomic.Bool
	shareGiven := make(chan struct{}, len(answered))
	group, ctx := errgroup.WithContext(t.Context())
	for range callers {
		group.Go(func() error {
			for last := int64(1); !finished.Load(); {
				n, err := ruleSetOf(ctx, r)
				if err != nil {
					return err
				}
				if n < last || n > reloads+1 {
					return fmt.Errorf("rule set %d answered after rule set %d", n, last)
				}
				if last = n; answered[n].Add(1) == share {
					shareGiven <- struct{}{}
				}
			}
			return nil
		})
	}
	for n := int64(1); n <= reloads+1 && ctx.Err() == nil; n++ {
		if n > 1 {
			i.updateRules(t, "numbered", numbered(n))
		}
		select {
		case <-shareGiven:
		case <-ctx.Done():
		case <-time.After(cluster.Patience):
			t.Fatalf("rule set %d never took over", n)
		}
	}
	finished.Store(true)
	check(t, group.Wait())

	var total int64
	for n := range answered {
		total += answered[n].Load()
	}
	r.wantMetric(t, fmt.Sprint("statusfold_rules_swaps_total ", reloads+1))
	r.wantMetric(t, fmt.Sprint(`statusfold_webhook_requests_total{code="200",kind="Deployment.apps",operation="AggregateStatus"} `, total))
	t.Logf("%d requests from %d callers across %d reloads", total, callers, reloads)
}

func testShutdown(t *testing.T, i installation) {
	r := i.startReady(t, "--shutdown-delay=1h")
	r.terminate(t)
	r.log.Await(t, "shutting down")
	if code, _, err := r.Get("/readyz"); code != http.StatusServiceUnavailable {
		t.Errorf("/readyz gives %d, error %v", code, err)
	}
	check(t, r.gives(t, "Deployment", builtIn))
}
