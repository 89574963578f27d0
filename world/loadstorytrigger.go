package world

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"clew/world/internal/tomlfile"
	"clew/world/maze"
	"clew/world/story"
)

func (r *chapterReader) readTrigger(table *tomlfile.Table) {
	table.Require("on")
	trigger := &story.Trigger{On: choose(table, "on", story.Cues()), At: r.area(table)}
	if trigger.On == "" {
		table.Allow(table.Keys()...) // which keys it may have depends on the cue
		return
	}
	r.readCue(table, trigger)
	r.finishTrigger(table, trigger)
}

// readCue reads the keys that say more of what a trigger awaits.
func (r *chapterReader) readCue(table *tomlfile.Table, trigger *story.Trigger) {
	isVerb := trigger.On.IsVerb()
	isWord := trigger.On == story.Say || trigger.On == story.Ask
	if r.isEverywhere() && !isVerb && !isWord {
		table.Fault("on", "%q needs squares, so it belongs in a level's story", trigger.On)
	}
	if isVerb {
		trigger.Things = r.things(table, "thing")
		trigger.With = r.things(table, "with")
		trigger.Gestures = readPhrases(table, "gesture")
	}
	if isWord {
		r.readWords(table, trigger)
	}
	switch trigger.On {
	case story.Use:
		r.checkNotFence(table, trigger)
	case story.Ask:
		table.Require("words")
	case story.Route:
		table.Require("at", "steps")
		r.readRoute(table, trigger)
	case story.Turn:
		table.Require("turn")
		r.readTurn(table, trigger)
	case story.Fenced:
		if r.chapter.Fence == nil {
			table.Fault("on", "this story has no [fence]")
		}
	case story.Charge:
		if side, ok := readSide(table, "side"); ok {
			trigger.Steps = []maze.Direction{side}
		}
	}
	if slices.Contains([]story.Cue{story.Reach, story.Stop, story.Charge, story.Meet}, trigger.On) {
		table.Require("who")
		trigger.Who = table.Names("who")
	}
}

func (r *chapterReader) checkNotFence(table *tomlfile.Table, trigger *story.Trigger) {
	if r.chapter.Fence == nil || trigger.With != nil {
		return
	}
	for _, name := range trigger.Things {
		if slices.Contains(r.chapter.Fence.Items, name) && r.world.Item(name).Kept {
			table.Fault("thing", `to use the %s is to set the fence: await that with on = "fence"`, name)
		}
	}
}

func (r *chapterReader) readWords(table *tomlfile.Table, trigger *story.Trigger) {
	trigger.Words = readPhrases(table, "words")
	trigger.Secret = table.Flag("secret", false)
}

// readPhrases reads what a player is to type.
func readPhrases(table *tomlfile.Table, key string) []string {
	phrases := table.Names(key)
	for i, phrase := range phrases {
		phrases[i] = norm.NFC.String(phrase) // some editors save an accent apart from its letter, and keyboards do not
		if !wellFormed(phrase) {
			table.Fault(key, "%q cannot be said: use up to %d letters, digits, spaces, hyphens and apostrophes", phrase, maxName)
		}
	}
	return phrases
}

func (r *chapterReader) readTurn(table *tomlfile.Table, trigger *story.Trigger) {
	if r.chapter.Cycle == 0 {
		table.Allow("turn")
		if !r.table.Means("cycle") {
			table.Fault("turn", `a turn is part of a cycle: put a line such as "cycle = 6" at the top of this file`)
		}
		return
	}
	trigger.Turn = table.Number("turn", 1, 1, r.chapter.Cycle)
}

func (r *chapterReader) readRoute(table *tomlfile.Table, trigger *story.Trigger) {
	names := table.Names("steps")
	if len(trigger.At) != 1 || len(names) == 0 {
		table.Fault("steps", `a route needs "at" to be one square, and at least one step`)
		return
	}
	square := trigger.At[0]
	for _, name := range names {
		d, ok := maze.ParseDirection(name)
		if !ok || d >= maze.Up || !r.Maze.Open(square, d) {
			table.Fault("steps", "the route cannot go %q from %v", name, square)
			return
		}
		trigger.Steps = append(trigger.Steps, d)
		square = square.Step(d)
	}
}

// things reads names of what a verb can be done to.
func (r *chapterReader) things(table *tomlfile.Table, key string) []string {
	names := table.Names(key)
	known := r.nameableThings()
	for _, name := range names {
		if !slices.Contains(known, name) && r.itemsRead && r.monstersRead {
			reportUnknown(table, key, []string{name}, known, "thing", "this level, its story, "+itemsFile+" or "+monstersFile)
		}
	}
	return names
}

func (r *chapterReader) nameableThings() []string {
	names := slices.Sorted(maps.Keys(r.world.items))
	for _, id := range slices.Sorted(maps.Keys(r.world.monsters)) {
		names = append(names, strings.ToLower(r.world.monsters[id].Name))
	}
	for _, prop := range r.chapter.Props {
		names = append(names, prop.Name)
	}
	for _, place := range r.Places {
		for _, scenery := range place.Scenery {
			names = append(names, scenery.Name)
		}
	}
	for _, lock := range r.doorsAndChests() {
		names = append(names, lock.Name)
	}
	return names
}

// finishTrigger reads what triggers and topics have in common.
func (r *chapterReader) finishTrigger(table *tomlfile.Table, trigger *story.Trigger) {
	trigger.Level = r.chapter.Level
	trigger.Source = table.Where("")
	trigger.ID = r.chapter.Level + "/" + strconv.Itoa(len(r.chapter.Triggers)+1)
	trigger.If = slices.Concat(trigger.If, r.conditions(table))
	trigger.Nudge = table.Text("nudge")
	trigger.Explain = table.Text("explain")
	trigger.Note = table.Text("note")
	r.readEffects(table, &trigger.Effects)
	isForJournal := trigger.Note != "" || trigger.Piece != ""
	if isForJournal && trigger.Set == nil {
		table.Fault("", `the journal keeps a "note" or a "piece" by a fact, so this needs "set" too`)
	}
	isAsked := trigger.On == story.Say || trigger.On == story.Ask || trigger.On.IsVerb()
	if isAsked {
		table.Require("text")
	}
	r.chapter.Triggers = append(r.chapter.Triggers, trigger)
	r.triggerTables[trigger] = table
}

// checkWho must come after all the chapter's triggers, any of which may start a runner.
func (r *chapterReader) checkWho() {
	known := append(slices.Sorted(maps.Keys(r.world.monsters)), story.MouseName)
	for _, trigger := range r.chapter.Triggers {
		if trigger.Run != nil {
			known = append(known, trigger.Run.Who)
		}
	}
	for _, trigger := range r.chapter.Triggers {
		table := r.triggerTables[trigger]
		for _, who := range trigger.Who {
			if !slices.Contains(known, who) && r.monstersRead {
				reportUnknown(table, "who", []string{who}, known, "monster or runner", monstersFile+" or this file")
			}
		}
	}
}
