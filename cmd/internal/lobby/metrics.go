package lobby

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	logins, characters, reports prometheus.Counter
	refusals                    *prometheus.CounterVec
}

// CountRefusal logs nothing, so it suits a refusal that a stranger could cause at any rate.
func (l *Lobby) CountRefusal(reason Reason) { l.metrics.refusals.WithLabelValues(string(reason)).Inc() }

func (l *Lobby) registerMetrics() {
	add := promauto.With(l.Metrics)
	l.metrics = metrics{
		logins:     add.NewCounter(prometheus.CounterOpts{Name: "clew_logins_total", Help: "Sessions that joined the game."}),
		characters: add.NewCounter(prometheus.CounterOpts{Name: "clew_new_characters_total", Help: "Names that were claimed."}),
		reports:    add.NewCounter(prometheus.CounterOpts{Name: "clew_reports_total", Help: "Reports of one player by another."}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{Name: "clew_refusals_total", Help: "Logins that were turned away."},
			[]string{"reason"}),
	}
	// An alert on a rise would miss the first count of a series that began with it.
	for _, reason := range reasons {
		l.metrics.refusals.WithLabelValues(string(reason))
	}
	gauge := func(name, help string, count func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			l.mu.Lock()
			defer l.mu.Unlock()
			return float64(count())
		})
	}
	gauge("clew_players", "Characters that are connected.", func() int { return len(l.playing) })
	gauge("clew_connections", "Open connections, logged in or not.", func() int { return l.callers })
}
