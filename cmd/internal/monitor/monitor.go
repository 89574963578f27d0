// Package monitor serves a running server's Prometheus metrics and health check over HTTP.
package monitor

import (
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Monitor watches the game's lines and commits. Others may add to its Registry.
type Monitor struct {
	Registry *prometheus.Registry

	inputs, failures prometheus.Counter
	commits          prometheus.Histogram
	loop, replies    prometheus.Histogram
	failing          atomic.Bool
}

// New makes a monitor that is not yet listening.
func New() *Monitor {
	registry := prometheus.NewRegistry()
	metrics := promauto.With(registry)
	return &Monitor{
		Registry: registry,
		inputs: metrics.NewCounter(prometheus.CounterOpts{
			Name: "clew_inputs_total",
			Help: "Commands, joins and leaves that were saved.",
		}),
		failures: metrics.NewCounter(prometheus.CounterOpts{
			Name: "clew_commit_failures_total",
			Help: "Commits that failed.",
		}),
		commits: metrics.NewHistogram(prometheus.HistogramOpts{
			Name:    "clew_commit_seconds",
			Help:    "How long each commit took.",
			Buckets: prometheus.ExponentialBuckets(0.0001, 2, 17),
		}),
		loop: metrics.NewHistogram(prometheus.HistogramOpts{
			Name:    "clew_loop_seconds",
			Help:    "How long each line kept the game's loop from everyone else.",
			Buckets: prometheus.ExponentialBuckets(0.00001, 2, 17),
		}),
		replies: metrics.NewHistogram(prometheus.HistogramOpts{
			Name:    "clew_reply_seconds",
			Help:    "How long each line took from being handed to the game until its reply was saved and released.",
			Buckets: prometheus.ExponentialBuckets(0.0001, 2, 17),
		}),
	}
}

// Committed records one attempt to commit.
func (m *Monitor) Committed(inputs int, took time.Duration, err error) {
	m.commits.Observe(took.Seconds())
	m.failing.Store(err != nil)
	if err != nil {
		m.failures.Inc()
	} else {
		m.inputs.Add(float64(inputs))
	}
}

// Answered records one line.
func (m *Monitor) Answered(onLoop, inAll time.Duration) {
	m.loop.Observe(onLoop.Seconds())
	m.replies.Observe(inAll.Seconds())
}

// Serve answers on the listener until stop is called. With profiles it adds Go's /debug/pprof/.
func (m *Monitor) Serve(listener net.Listener, profiles bool) (stop func()) {
	m.Registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.Registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", m.health)
	mux.HandleFunc("GET /health", m.health)
	if profiles {
		mux.HandleFunc("GET /debug/pprof/", pprof.Index)
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
		mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	}
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go server.Serve(listener) //nolint:errcheck // it ends only when it is closed
	return func() { server.Close() }
}

func (m *Monitor) health(w http.ResponseWriter, _ *http.Request) {
	if m.failing.Load() {
		http.Error(w, "the last commit failed", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
