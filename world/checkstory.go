package world

import (
	"maps"
	"slices"
	"strings"

	"clew/world/internal/tomlfile"
	"clew/world/story"
)

// checkStory looks at all the story files together.
func (l *loader) checkStory() {
	l.readEverywhere()
	l.checkMentions()
	if l.Faulty() {
		return // a riddle may only seem shut, for a fault that has been reported
	}
	// Only now do the levels get their stories, which must play no part in the trial of their fights.
	for _, t := range l.telling.tellers {
		t.Story = t.chapter
		t.copyForGaps(t.opened)
	}
	if len(l.telling.goals) == 0 {
		return
	}
	prover := story.NewProver(&l.world.Story, l.setting())
	for _, goal := range l.telling.goals {
		goal.report(prover.Prove(goal.Goal))
	}
}

func (l *loader) checkMentions() {
	var facts []string
	for _, chapter := range l.world.Story.Chapters {
		for _, trigger := range chapter.Triggers {
			facts = append(facts, trigger.Set...)
		}
	}
	for _, m := range l.telling.mentions {
		switch {
		case m.Test == story.Carrying && l.itemsRead && l.world.items[m.Name] == nil:
			reportUnknown(m.table, m.key, []string{m.Name}, slices.Sorted(maps.Keys(l.world.items)), "item", itemsFile)
		case m.Test == story.Alive && l.monstersRead && l.world.monsters[m.Name] == nil:
			reportUnknown(m.table, m.key, []string{m.Name}, slices.Sorted(maps.Keys(l.world.monsters)), "monster", monstersFile)
		case m.Test == story.Reached && l.ending(m.Name) == nil:
			m.table.Note(m.key, "no [[ending]] is called %q", m.Name)
		case m.key == "clear" && l.world.Story.Riddle(m.Name) != nil:
			m.table.Fault(m.key, "%q is a riddle, which stays solved", m.Name)
		case m.Test == story.IsSet && !slices.Contains(facts, m.Name):
			m.reportUnset(facts)
		}
	}
}

// reportUnset is only a note unless the name looks like a slip, so that a level can be taken out of a world.
func (m mention) reportUnset(facts []string) {
	if meant := tomlfile.Nearest(m.Name, facts); meant != "" {
		m.table.Fault(m.key, "nothing sets the fact %q: did you mean %q?", m.Name, meant)
	} else {
		m.table.Note(m.key, "nothing sets the fact %q", m.Name)
	}
}

func (l *loader) setting() story.Setting {
	w := l.world
	setting := story.Setting{IsKept: func(item string) bool { return w.Item(item).Kept }, IsKey: w.isKey}
	for _, level := range w.Levels {
		// The last level's guardian counts whether or not that level has a story.
		if level.Story == nil && level.Number < len(w.Levels) {
			continue
		}
		for _, kind := range slices.Compact(slices.Sorted(slices.Values(level.stock.foeKinds()))) {
			setting.Monsters = append(setting.Monsters, story.Condition{Test: story.Alive, Name: kind, Level: level.ID})
		}
	}
	if last := w.Levels[len(w.Levels)-1]; last.Guardian != "" {
		setting.Guardian = &story.Condition{Test: story.Alive, Name: last.Guardian, Level: last.ID}
	}
	return setting
}

func (g goalEntry) report(verdict story.Verdict) {
	what := "the riddle"
	if g.Test == story.Reached {
		what = "the ending"
	}
	switch {
	case verdict.TooLarge:
		g.table.Fault("name", "%s %q hangs on more than %d combinations of facts, which is too many to prove", what, g.Name, story.MaxStates)
	case !verdict.Reachable:
		g.table.Fault("name", "%s %q cannot be reached in any order, without counting on coins or on items that are not kept", what, g.Name)
	case verdict.Spoiler != nil:
		g.table.Fault("name", "%s %q is shut for good by %s", what, g.Name, describeMoves(verdict.Spoiler))
	}
}

func describeMoves(moves []story.Move) string {
	steps := make([]string, len(moves))
	for i, move := range moves {
		switch {
		case move.Trigger != nil:
			steps[i] = "the trigger at " + move.Trigger.Source
		case move.Monster != "":
			steps[i] = "killing the " + move.Monster
		default:
			steps[i] = "taking the last stairs"
		}
	}
	return strings.Join(steps, ", then ")
}
