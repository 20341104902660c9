package source

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"
)

type metrics struct {
	swaps, failures prometheus.Counter
	broken          prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) (*metrics, error) {
	m := &metrics{
		swaps: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "statusfold_rules_swaps_total", Help: "Rule sets put in force, the first included.",
		}),
		failures: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "statusfold_rules_failures_total", Help: "Times that a rule file or ConfigMap was found broken.",
		}),
		broken: prometheus.NewGauge(prometheus.GaugeOpts{
			Name: "statusfold_rules_broken_sources", Help: "Rule files and ConfigMaps that are broken now.",
		}),
	}
	if registry == nil {
		return m, nil
	}
	return m, errors.Join(registry.Register(m.swaps), registry.Register(m.failures), registry.Register(m.broken))
}
