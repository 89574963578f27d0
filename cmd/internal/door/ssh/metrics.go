package ssh

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	logins, characters prometheus.Counter
	refusals           *prometheus.CounterVec
}

func (m metrics) countRefusal(reason refusalReason) { m.refusals.WithLabelValues(string(reason)).Inc() }

func (s *Server) registerMetrics() {
	add := promauto.With(s.Metrics)
	s.metrics = metrics{
		logins:     add.NewCounter(prometheus.CounterOpts{Name: "clew_logins_total", Help: "Sessions that joined the game."}),
		characters: add.NewCounter(prometheus.CounterOpts{Name: "clew_new_characters_total", Help: "Names that were claimed."}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{Name: "clew_refusals_total", Help: "Logins that were turned away."},
			[]string{"reason"}),
	}
	gauge := func(name, help string, count func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			return float64(count())
		})
	}
	gauge("clew_players", "Characters that are connected.", func() int { return len(s.playing) })
	gauge("clew_connections", "Open connections, logged in or not.", func() int { return len(s.connections) })
}
