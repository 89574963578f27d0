// Package backups keeps a folder of rotating backups of a database that is being served.
package backups

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"clew/store"
	"clew/store/atomicfile"
	"clew/world/fileerr"
)

const (
	// nameEnding is the layout of a backup's time, in UTC. Names sort by it, and Windows allows it.
	nameEnding = "2006-01-02T150405Z.db"
	// retryDelay is the longest wait after a failure.
	retryDelay = 5 * time.Minute
)

// Rotation says where a database's backups go, how often, and how many stay.
type Rotation struct {
	Database, Folder string
	// Every must be a second or more, since backups are named by the second.
	Every time.Duration
	// Keep is 0 for all.
	Keep int
	Log  *slog.Logger
}

// Start makes the folder if need be, and takes backups until stop is called, which waits for one that is under way.
func (r Rotation) Start(registry prometheus.Registerer) (stop func(), err error) {
	if err := r.prepareFolder(); err != nil {
		return nil, fileerr.Cause(err)
	}
	earlier, err := r.list(time.Now())
	if err != nil {
		return nil, fileerr.Cause(err)
	}
	m := newMetrics(registry)
	// The schedule goes on from the folder's newest, so that a server which keeps restarting adds none.
	var wait time.Duration
	if len(earlier) > 0 {
		newest := earlier[len(earlier)-1]
		wait = r.Every - time.Since(newest)
		m.lastSuccess.Set(float64(newest.Unix()))
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { r.run(ctx, wait, m) })
	return func() {
		cancel()
		running.Wait()
	}, nil
}

// prepareFolder makes no parents: a missing one is more likely a slip, or a disk that is not mounted.
func (r Rotation) prepareFolder() error {
	err := os.Mkdir(r.Folder, 0o700)
	if err == nil {
		err = atomicfile.SyncFolder(filepath.Join(r.Folder, ".."))
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	trial, err := os.CreateTemp(r.Folder, ".clew-")
	if err != nil {
		return err
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

func (r Rotation) run(ctx context.Context, wait time.Duration, m metrics) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		now := time.Now()
		atomicfile.RemoveStaleDrafts(r.Folder)
		if err := store.Backup(r.Database, r.pathAt(now)); err != nil {
			r.Log.Error("cannot back up", "error", err)
			m.failures.Inc()
			wait = min(r.Every, retryDelay)
			continue
		}
		if err := r.removeOldest(now); err != nil {
			r.Log.Error("cannot remove an old backup", "error", err)
		}
		r.Log.Info("backed up", "file", r.pathAt(now))
		m.lastSuccess.Set(float64(now.Unix()))
		wait = r.Every
	}
}

func (r Rotation) removeOldest(now time.Time) error {
	taken, err := r.list(now)
	if err != nil || r.Keep == 0 {
		return err
	}
	for _, when := range taken[:max(len(taken)-r.Keep, 0)] {
		err = errors.Join(err, os.Remove(r.pathAt(when)))
	}
	return err
}

// list gives the times of this database's backups, oldest first. It leaves out any that is dated
// after now: once a clock has been put back, those would crowd out every new one.
func (r Rotation) list(now time.Time) (taken []time.Time, err error) {
	entries, err := os.ReadDir(r.Folder)
	for _, entry := range entries {
		ending := strings.TrimPrefix(entry.Name(), r.namePrefix())
		when, parseErr := time.Parse(nameEnding, ending)
		isOurs := parseErr == nil && entry.Name() == r.nameAt(when) && entry.Type().IsRegular()
		if isOurs && !when.After(now) {
			taken = append(taken, when)
		}
	}
	return taken, err
}

func (r Rotation) namePrefix() string {
	return strings.TrimSuffix(filepath.Base(r.Database), ".db") + "-auto-"
}

func (r Rotation) nameAt(when time.Time) string {
	return r.namePrefix() + when.UTC().Format(nameEnding)
}

func (r Rotation) pathAt(when time.Time) string { return filepath.Join(r.Folder, r.nameAt(when)) }

type metrics struct {
	lastSuccess prometheus.Gauge
	failures    prometheus.Counter
}

func newMetrics(registry prometheus.Registerer) metrics {
	factory := promauto.With(registry)
	return metrics{
		lastSuccess: factory.NewGauge(prometheus.GaugeOpts{
			Name: "clew_backup_last_success_timestamp_seconds",
			Help: "When the newest backup in --backup-dir was taken, or 0 for none.",
		}),
		failures: factory.NewCounter(prometheus.CounterOpts{
			Name: "clew_backup_failures_total",
			Help: "Backups that failed.",
		}),
	}
}
