package karmada

import (
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/ruleset"
)

// otherLabel stands for every value that a caller, rather than a rule, would bring into a metric.
const otherLabel = "other"

type observer struct {
	logger   *slog.Logger
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

func newObserver(logger *slog.Logger, registry prometheus.Registerer) (*observer, error) {
	o := &observer{
		logger: logger,
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "statusfold_webhook_requests_total", Help: "Requests answered; code is 200, or that of the refusal.",
		}, []string{"operation", "kind", "code"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "statusfold_webhook_request_duration_seconds", Help: "Time to read a request and work out its answer.",
			Buckets: prometheus.ExponentialBuckets(0.0001, 4, 10),
		}, []string{"operation"}),
	}
	if registry == nil {
		return o, nil
	}
	return o, errors.Join(registry.Register(o.requests), registry.Register(o.seconds))
}

func (o *observer) observe(c call, err error, took time.Duration) {
	code := http.StatusOK
	if err != nil {
		code = refusalFor(err).Code
		o.logRefusal(c, code, err)
	}
	operation := otherLabel
	if operations[c.Operation] != nil {
		operation = c.Operation
	}
	o.requests.WithLabelValues(operation, kindLabel(c), strconv.Itoa(code)).Inc()
	o.seconds.WithLabelValues(operation).Observe(took.Seconds())
}

func kindLabel(c call) string {
	if c.engine == nil {
		return otherLabel
	}
	kind := schema.GroupVersionKind(c.Kind)
	if info, ok := c.engine.Rule(kind); !ok || info.Rule.Match.Kind == ruleset.AnyKind {
		return otherLabel
	}
	return kind.GroupKind().String()
}

// logRefusal leaves out the message, which may quote the object. The caller gets that, and Karmada logs it.
func (o *observer) logRefusal(c call, code int, err error) {
	const longest = 253
	var attributes []any
	add := func(key, value string) {
		if value != "" {
			attributes = append(attributes, key, clip(value, longest))
		}
	}
	add("uid", c.UID)
	add("operation", c.Operation)
	add("kind", schema.GroupVersionKind(c.Kind).GroupKind().String())
	add("namespace", c.Namespace)
	add("name", c.Name)
	if failure, ok := errors.AsType[*statusfold.Error](err); ok {
		add("rule", failure.Rule)
		add("field", failure.Field)
		add("cluster", failure.Cluster)
	}
	o.logger.Warn("request refused", append(attributes, "code", code, "reason", http.StatusText(code))...)
}
