// Package metrics counts what a site does, for Prometheus.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// A Set is one process's metrics.
type Set struct {
	Appends    prometheus.Counter
	AppendTime prometheus.Histogram
	// Refusals are labelled with their HTTP status.
	Refusals *prometheus.CounterVec
	Streams  prometheus.Gauge

	registry *prometheus.Registry
}

// New returns a set with everything at zero.
func New() *Set {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	s := &Set{
		registry: registry,
		Appends:  add.NewCounter(prometheus.CounterOpts{Name: "scorehall_appends_total", Help: "Records that this process has stored."}),
		AppendTime: add.NewHistogram(prometheus.HistogramOpts{
			Name: "scorehall_append_seconds", Help: "The time that the log took to answer an append.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
		Refusals: add.NewCounterVec(prometheus.CounterOpts{
			Name: "scorehall_refusals_total", Help: "Requests that were not carried out, by HTTP status.",
		}, []string{"status"}),
		Streams: add.NewGauge(prometheus.GaugeOpts{Name: "scorehall_open_streams", Help: "Pages that are being kept live."}),
	}
	// An alert on a rise needs the series to be there before the first one.
	for _, status := range []string{"403", "409", "413", "422", "429", "503"} {
		s.Refusals.WithLabelValues(status)
	}
	return s
}

// Gauge adds a figure that is read at each scrape.
func (s *Set) Gauge(name, help string, read func() float64) {
	promauto.With(s.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

// Handler answers a scrape.
func (s *Set) Handler() http.Handler { return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{}) }
