package main

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/pflag"

	"clew/cmd/internal/backups"
)

// backupFlags are the flags of "clew serve" that keep rotating backups.
type backupFlags struct {
	folder string
	every  time.Duration
	keep   int
}

func (f *backupFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVar(&f.folder, "backup-dir", "", "keep rotating backups in `DIR` while serving")
	flags.DurationVar(&f.every, "backup-every", time.Hour, "take one of those backups every `DURATION`")
	flags.IntVar(&f.keep, "backup-keep", 72, "keep the newest `N` of those backups")
}

// start takes backups of a database, if they were asked for, until stop is called.
func (f *backupFlags) start(flags *pflag.FlagSet, db string, log *slog.Logger, registry prometheus.Registerer) (stop func(), err error) {
	isTuned := flags.Changed("backup-every") || flags.Changed("backup-keep")
	switch {
	case f.folder == "" && isTuned:
		return nil, errors.New("--backup-every and --backup-keep need --backup-dir DIR, to say where the backups go")
	case f.folder == "":
		return func() {}, nil
	case f.every < time.Second:
		return nil, errors.New("--backup-every must be at least 1s")
	case f.keep < 0:
		return nil, errors.New("--backup-keep cannot be negative; 0 keeps every backup")
	}
	rotation := backups.Rotation{Database: db, Folder: f.folder, Every: f.every, Keep: f.keep, Log: log}
	stop, err = rotation.Start(registry)
	if err != nil {
		return nil, fmt.Errorf("--backup-dir %s: cannot keep backups there: %w", f.folder, err)
	}
	return stop, nil
}
