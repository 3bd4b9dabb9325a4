// Package metrics counts what a site does, for Prometheus.
package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// A Set is one process's metrics.
type Set struct {
	registry   *prometheus.Registry
	appends    prometheus.Counter
	appendTime prometheus.Histogram
	refusals   *prometheus.CounterVec
	streams    prometheus.Gauge
}

// New returns a set with everything at zero.
func New() *Set {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	s := &Set{
		registry: registry,
		appends:  add.NewCounter(prometheus.CounterOpts{Name: "scorehall_appends_total", Help: "Records that this process has stored."}),
		appendTime: add.NewHistogram(prometheus.HistogramOpts{
			Name: "scorehall_append_seconds", Help: "The time that the log took to answer an append.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{
			Name: "scorehall_refusals_total", Help: "Requests that were not carried out, by HTTP status.",
		}, []string{"status"}),
		streams: add.NewGauge(prometheus.GaugeOpts{Name: "scorehall_open_streams", Help: "Pages that are being kept live."}),
	}
	// An alert on a rise needs the series to be there before the first one.
	for _, status := range []string{"403", "409", "413", "422", "429", "503"} {
		s.refusals.WithLabelValues(status)
	}
	return s
}

// TimeAppend notes how long the log took to answer an append, whatever it said.
func (s *Set) TimeAppend(took time.Duration) { s.appendTime.Observe(took.Seconds()) }

// CountAppend counts a record that was stored.
func (s *Set) CountAppend() { s.appends.Inc() }

// CountRefusal counts a request that was answered with that HTTP status.
func (s *Set) CountRefusal(status int) { s.refusals.WithLabelValues(strconv.Itoa(status)).Inc() }

// StreamOpened counts a live page, until StreamClosed.
func (s *Set) StreamOpened() { s.streams.Inc() }

// StreamClosed ends what StreamOpened began.
func (s *Set) StreamClosed() { s.streams.Dec() }

// Gauge adds a figure that is read at each scrape.
func (s *Set) Gauge(name, help string, read func() float64) {
	promauto.With(s.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

// Handler answers a scrape.
func (s *Set) Handler() http.Handler { return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{}) }
