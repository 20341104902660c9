package controller

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"
)

type metrics struct {
	statusWrites, copyWrites, dependencyEvents *prometheus.CounterVec
	memberUp, problems, dependencyWatches      *prometheus.GaugeVec
}

func newMetrics(registerer prometheus.Registerer) (*metrics, error) {
	var failures []error
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		vector := prometheus.NewCounterVec(prometheus.CounterOpts{Name: "statusfold_" + name, Help: help}, labels)
		failures = append(failures, registerer.Register(vector))
		return vector
	}
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		vector := prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: "statusfold_" + name, Help: help}, labels)
		failures = append(failures, registerer.Register(vector))
		return vector
	}
	m := &metrics{
		statusWrites:      counter("status_writes_total", "Status writes sent to the hub.", "kind"),
		copyWrites:        counter("copy_writes_total", "Writes of copied dependencies sent to a member.", "cluster", "verb"),
		dependencyEvents:  counter("dependency_events_total", "Changes seen in watched dependency kinds.", "outcome"),
		memberUp:          gauge("member_up", "Whether a member's API server answers.", "cluster"),
		problems:          gauge("problems", "Problems that an Event has reported and that still last.", "reason"),
		dependencyWatches: gauge("dependency_watches", "The kinds that something depends on.", "kind"),
	}
	return m, errors.Join(failures...)
}
