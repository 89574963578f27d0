package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
)

var replayFiller = list("the, of, from, on, in, for, run, runs, daily, today, todays, today's, please")

// replayWords is what the words after "replay" ask for. Kind is "maze", "puzzle" or empty.
type replayWords struct {
	player, kind, day string
	paused            bool
}

func (l *Line) readReplay(text string) (asked replayWords, refused *event.Refused) {
	asked.day = l.Day
	for _, typed := range strings.Fields(text) {
		word := strings.ToLower(typed)
		switch {
		case word == "maze" || word == "puzzle":
			asked.kind = word
		case word == "step":
			asked.paused = true
		case strings.HasPrefix(word, "yesterday"):
			asked.day = world.DayBefore(l.Day)
		case slices.Contains(l.replayDays(), word):
			asked.day = word
		case slices.Contains(replayFiller, word):
			continue
		case word == "me" || word == "my" || word == "mine":
			asked.player = l.Name
		case asked.player == "":
			asked.player = strings.TrimSuffix(typed, "'s")
		default:
			return asked, &event.Refused{Reason: event.NoSuchDay, Text: typed, Count: world.ReplayDays}
		}
	}
	return asked, nil
}

func (l *Line) replayDays() []string {
	days := []string{l.Day}
	for range world.ReplayDays {
		days = append(days, world.DayBefore(days[len(days)-1]))
	}
	return days
}

func (l *Line) replay(c parser.Command) rules.Action {
	asked, refused := l.readReplay(c.Text)
	if refused != nil {
		return report(refused)
	}
	maze, puzzle := world.DailyID(asked.day), world.DailyPuzzleID(asked.day)
	request := view.Replay{Player: asked.player, Levels: []string{maze, puzzle}, Ignored: l.IgnoreList(), Paused: asked.paused}
	if asked.player == "" {
		return report(event.Requested{Request: request}) // a list has only moves, as the boards do
	}
	hasOnlyPuzzle := asked.day == l.Day && !l.HasFinished(maze) && l.HasFinished(puzzle)
	assumesPuzzle := asked.kind == "" && hasOnlyPuzzle
	id, unfinished := maze, event.DailyUnfinished
	if asked.kind == "puzzle" || assumesPuzzle {
		id, unfinished = puzzle, event.PuzzleUnfinished
	}
	if asked.day == l.Day && !l.HasFinished(id) {
		return refuse(unfinished)
	}
	request.Levels = []string{id}
	shown := event.Requested{Request: request}
	// One who can still better their result there has been helped to.
	canImprove := id == world.DailyPuzzleID(l.Day) || id == maze && l.Visit(id) != nil
	if !canImprove || strings.EqualFold(asked.player, l.Name) || !l.CanShow(l.ID, request) {
		return report(shown)
	}
	return rules.Glimpse{Level: l.Game.Level(id), Then: shown}
}
