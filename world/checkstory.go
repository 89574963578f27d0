package world

import (
	"maps"
	"slices"
	"strings"

	"clew/world/internal/proof"
	"clew/world/internal/typo"
	"clew/world/story"
)

// checkStory looks at all the story files together.
func (l *loader) checkStory() {
	l.readEverywhere()
	l.checkMentions()
	l.CloseTables()
	if l.Faulty() {
		return // a riddle may only seem shut, for a fault that has been reported
	}
	// Only now do the levels get their stories, which must play no part in the trial of their fights.
	for _, r := range l.storyDraft.readers {
		r.Story = r.chapter
		r.copyForGaps(r.opened)
		r.fitToMaze()
		r.addWayDown()
	}
	if l.Faulty() || len(l.storyDraft.goals) == 0 {
		return
	}
	prover := proof.NewProver(&l.world.Story, l.setting())
	for _, goal := range l.storyDraft.goals {
		verdict := prover.Prove(goal.Goal)
		goal.report(verdict)
		if verdict.TooLong {
			break // so would all the rest be
		}
	}
}

// addWayDown makes it a goal to be rid of the guardian, which seals the stairs while it lives. A story may put it out of reach.
func (r *chapterReader) addWayDown() {
	// The endings are proved, and may do without the last stairs.
	isLeftToEndings := r.Number == len(r.world.Levels) && r.world.Story.Endings != nil
	if r.Guardian == "" || isLeftToEndings {
		return
	}
	gone := story.Condition{Test: story.Alive, Name: r.Guardian, Level: r.ID, Not: true}
	r.storyDraft.goals = append(r.storyDraft.goals, goalEntry{story.Goal{Condition: gone}, "the way down past the guardian", r.table})
}

func (l *loader) checkMentions() {
	var facts []string
	for _, chapter := range l.world.Story.Chapters {
		for _, trigger := range chapter.Triggers {
			facts = append(facts, trigger.Set...)
		}
	}
	l.checkRiddlesAreSet(facts)
	var found map[string]bool
	if len(l.storyDraft.mentions) > 0 {
		found = l.itemsToBeFound()
	}
	for _, m := range l.storyDraft.mentions {
		switch {
		case m.Test == story.Carrying && l.itemsRead && l.world.items[m.Name] == nil:
			reportUnknown(m.table, m.key, []string{m.Name}, slices.Sorted(maps.Keys(l.world.items)), "item", itemsFile)
		case m.Test == story.Carrying && l.world.Item(m.Name).Kept && found[m.Name]:
			m.table.Fault(m.key, `the %s is kept, and can be had outside the story: let only "give", a [[riddle]] or [player] supply it`, m.Name)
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

func (l *loader) checkRiddlesAreSet(facts []string) {
	if l.Faulty() {
		return // the fault may be in the trigger that was to set one
	}
	for _, goal := range l.storyDraft.goals {
		if goal.Test == story.IsSet && !slices.Contains(facts, goal.Name) {
			goal.table.Fault("name", "nothing solves this riddle: a trigger needs set = %q", goal.Name)
		}
	}
}

// itemsToBeFound marks all that can be picked up, won or bought, which the proof knows nothing of.
func (l *loader) itemsToBeFound() map[string]bool {
	w := l.world
	found := map[string]bool{}
	mark := func(items ...string) {
		for _, item := range items {
			found[item] = true
		}
	}
	for _, level := range w.levels {
		mark(level.stock.loot...)
		for _, slot := range level.obtainable(level.lockedBy()) {
			mark(slot.Name)
		}
	}
	for _, chamber := range w.Chambers {
		mark(chamber.Items...)
	}
	for _, monster := range w.monsters {
		mark(monster.Drops...)
	}
	for _, shop := range w.Shops {
		mark(shop.Staples...)
	}
	return found
}

// reportUnset is only a note unless the name looks like a slip, so that a level can be taken out of a world.
func (m mention) reportUnset(facts []string) {
	if meant := typo.Nearest(m.Name, facts); meant != "" {
		m.table.Fault(m.key, "nothing sets the fact %q: did you mean %q?", m.Name, meant)
	} else {
		m.table.Note(m.key, "nothing sets the fact %q", m.Name)
	}
}

func (l *loader) setting() proof.Setting {
	w := l.world
	setting := proof.Setting{IsKept: func(item string) bool { return w.Item(item).Kept }, IsKey: w.isKey}
	setting.Carried = w.Newcomer.Items
	setting.NameOf = func(kind string) string { return strings.ToLower(w.Monster(kind).Name) }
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

func (g goalEntry) report(verdict proof.Verdict) {
	what := g.what
	switch {
	case verdict.TooLong:
		g.table.Fault("name", "%s %q takes the proof past its limit of %d steps: let fewer triggers and facts bear on it", what, g.Name, proof.MaxSteps)
	case verdict.TooLarge:
		g.table.Fault("name", "%s %q hangs on more than %d combinations of facts, which is too many to prove", what, g.Name, proof.MaxStates)
	case !verdict.Reachable:
		g.table.Fault("name", "%s %q cannot be reached in any order, without counting on coins or on items that are not kept", what, g.Name)
	case verdict.Spoiler != nil:
		g.table.Fault("name", "%s %q is shut for good by %s", what, g.Name, describeMoves(verdict.Spoiler))
	}
}

func describeMoves(moves []proof.Move) string {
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
