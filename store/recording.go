package store

import (
	"fmt"

	"clew/world"
)

// maxRunSteps is the most steps and arrivals that are recorded of one run. A longer run has no replay.
const maxRunSteps = 5000

// arrivalMark begins an arrival, whose square and a space follow.
const arrivalMark = "@"

// runID names one character's run of one level.
type runID struct {
	player int64
	level  string
}

// stretch is the part of a run that one commit adds.
type stretch struct {
	layout int64
	steps  int
	inputs []byte
}

// stretches gathers the steps of a commit, so that a walk of any length costs one statement.
type stretches map[runID]stretch

func (s stretches) add(step world.RunStepped) {
	id := runID{step.Player, step.Level}
	part := s[id]
	part.layout = step.Layout
	part.steps++
	if step.Arrival {
		part.inputs = fmt.Appendf(part.inputs, "%s%v ", arrivalMark, step.Square)
	} else {
		part.inputs = append(part.inputs, world.MoveLetters[step.Way])
	}
	s[id] = part
}

// extendRun starts afresh in a maze that has been rebuilt. It leaves alone a run that is over, or is too long already.
const extendRun = `INSERT INTO runs (day, level, player, layout, steps, inputs) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
	ON CONFLICT DO UPDATE SET layout = ?4, finished = false,
		steps = iif(layout = ?4, steps, 0) + ?5, inputs = iif(layout = ?4, inputs, '') || ?6
	WHERE layout != ?4 OR (NOT finished AND steps <= ?7)`

// save writes what has been gathered of one run.
func (s stretches) save(tx *batch, id runID) error {
	part, isGathered := s[id]
	if !isGathered {
		return nil
	}
	delete(s, id)
	return tx.exec(extendRun, world.DayOf(id.level), id.level, id.player, part.layout, part.steps, string(part.inputs), maxRunSteps)
}

func (s stretches) saveAll(tx *batch) error {
	for id := range s {
		if err := s.save(tx, id); err != nil {
			return err
		}
	}
	return nil
}

// finish makes a run one that can be replayed.
func (s stretches) finish(tx *batch, run world.RunFinished) error {
	if err := dropOldRuns(tx, run.Day); err != nil {
		return err
	}
	if !world.IsDaily(run.Level) {
		return tx.exec(`REPLACE INTO runs (day, level, player, layout, finished, assisted, moves, steps, inputs)
			VALUES (?, ?, ?, ?, true, ?, ?, ?, ?)`,
			world.DayOf(run.Level), run.Level, run.Player, run.Layout, run.Assisted, run.Moves, len(run.Route), run.Route)
	}
	if err := s.save(tx, runID{run.Player, run.Level}); err != nil {
		return err
	}
	return tx.exec(`UPDATE runs SET finished = true, assisted = ?, moves = ?
		WHERE (day, level, player) = (?, ?, ?) AND layout = ? AND NOT finished`,
		run.Assisted, run.Moves, world.DayOf(run.Level), run.Level, run.Player, run.Layout)
}

// dropOldRuns costs one look-up, but for the first time in a day.
func dropOldRuns(tx *batch, today string) error {
	oldestKept := today
	for range world.ReplayDays {
		oldestKept = world.DayBefore(oldestKept)
	}
	return tx.exec("DELETE FROM runs WHERE day < ?", oldestKept)
}
