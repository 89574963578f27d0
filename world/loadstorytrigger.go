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

func (t *teller) readTrigger(table *tomlfile.Table) {
	table.Require("on")
	trigger := &story.Trigger{On: choose(table, "on", story.Cues()), At: t.area(table)}
	if trigger.On == "" {
		table.Allow(table.Keys()...) // which keys it may have depends on the cue
		return
	}
	t.readCue(table, trigger)
	t.finishTrigger(table, trigger)
}

// readCue reads the keys that say more of what a trigger awaits.
func (t *teller) readCue(table *tomlfile.Table, trigger *story.Trigger) {
	isVerb := trigger.On.IsVerb()
	isWord := trigger.On == story.Say || trigger.On == story.Ask
	if t.isEverywhere() && !isVerb && !isWord {
		table.Fault("on", "%q needs squares, so it belongs in a level's story", trigger.On)
	}
	if isVerb {
		trigger.Things = t.things(table, "thing")
		trigger.With = t.things(table, "with")
		trigger.Gestures = readPhrases(table, "gesture")
	}
	if isWord {
		t.readWords(table, trigger)
	}
	switch trigger.On {
	case story.Use:
		t.checkNotFence(table, trigger)
	case story.Ask:
		table.Require("words")
	case story.Route:
		table.Require("at", "steps")
		t.readRoute(table, trigger)
	case story.Turn:
		table.Require("turn")
		t.readTurn(table, trigger)
	case story.Fenced:
		if t.chapter.Fence == nil {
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

func (t *teller) checkNotFence(table *tomlfile.Table, trigger *story.Trigger) {
	if t.chapter.Fence == nil || trigger.With != nil {
		return
	}
	for _, name := range trigger.Things {
		if slices.Contains(t.chapter.Fence.Items, name) && t.world.Item(name).Kept {
			table.Fault("thing", `to use the %s is to set the fence: await that with on = "fence"`, name)
		}
	}
}

func (t *teller) readWords(table *tomlfile.Table, trigger *story.Trigger) {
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

func (t *teller) readTurn(table *tomlfile.Table, trigger *story.Trigger) {
	if t.chapter.Cycle == 0 {
		table.Allow("turn")
		if !t.table.Means("cycle") {
			table.Fault("turn", `a turn is part of a cycle: put a line such as "cycle = 6" at the top of this file`)
		}
		return
	}
	trigger.Turn = table.Number("turn", 1, 1, t.chapter.Cycle)
}

func (t *teller) readRoute(table *tomlfile.Table, trigger *story.Trigger) {
	names := table.Names("steps")
	if len(trigger.At) != 1 || len(names) == 0 {
		table.Fault("steps", `a route needs "at" to be one square, and at least one step`)
		return
	}
	square := trigger.At[0]
	for _, name := range names {
		d, ok := maze.ParseDirection(name)
		if !ok || d >= maze.Up || !t.Maze.Open(square, d) {
			table.Fault("steps", "the route cannot go %q from %v", name, square)
			return
		}
		trigger.Steps = append(trigger.Steps, d)
		square = square.Step(d)
	}
}

// things reads names of what a verb can be done to.
func (t *teller) things(table *tomlfile.Table, key string) []string {
	names := table.Names(key)
	known := t.nameableThings()
	for _, name := range names {
		if !slices.Contains(known, name) && t.itemsRead && t.monstersRead {
			reportUnknown(table, key, []string{name}, known, "thing", "this level, its story, "+itemsFile+" or "+monstersFile)
		}
	}
	return names
}

func (t *teller) nameableThings() []string {
	names := slices.Sorted(maps.Keys(t.world.items))
	for _, id := range slices.Sorted(maps.Keys(t.world.monsters)) {
		names = append(names, strings.ToLower(t.world.monsters[id].Name))
	}
	for _, prop := range t.chapter.Props {
		names = append(names, prop.Name)
	}
	for _, place := range t.Places {
		for _, scenery := range place.Scenery {
			names = append(names, scenery.Name)
		}
	}
	for _, lock := range t.doorsAndChests() {
		names = append(names, lock.Name)
	}
	return names
}

// finishTrigger reads what triggers and topics have in common.
func (t *teller) finishTrigger(table *tomlfile.Table, trigger *story.Trigger) {
	trigger.Level = t.chapter.Level
	trigger.Source = table.Where("")
	trigger.ID = t.chapter.Level + "/" + strconv.Itoa(len(t.chapter.Triggers)+1)
	trigger.If = slices.Concat(trigger.If, t.conditions(table))
	trigger.Nudge = table.Text("nudge")
	trigger.Explain = table.Text("explain")
	trigger.Note = table.Text("note")
	t.readEffects(table, &trigger.Effects)
	if trigger.Set == nil && trigger.Note+trigger.Piece != "" {
		table.Fault("", `the journal keeps a "note" or a "piece" by a fact, so this needs "set" too`)
	}
	isAsked := trigger.On == story.Say || trigger.On == story.Ask || trigger.On.IsVerb()
	if isAsked {
		table.Require("text")
	}
	t.chapter.Triggers = append(t.chapter.Triggers, trigger)
	t.triggerTables[trigger] = table
}

func (t *teller) readEffects(table *tomlfile.Table, e *story.Effects) {
	e.Text = table.Text("text")
	e.Piece = table.Text("piece")
	e.Set = t.facts(table, "set")
	e.Clear = t.facts(table, "clear")
	e.Cost = table.Number("cost", 0, 0, maxNumber)
	e.Take = t.itemsButKeys(table, "take")
	e.Give = t.items(table, "give")
	for _, name := range e.Give {
		if !t.world.Item(name).Kept && !t.unsound[name] {
			table.Fault("give", "the %s could be had again and again: make it a kept item, or the reward of a [[riddle]]", name)
		}
	}
	t.readEnd(table, e)
	if t.isEverywhere() {
		return // the rest need squares
	}
	e.Open = t.readOpenings(table)
	e.Banish = t.monsters(table, "banish")
	e.Summon = t.monster(table, "summon")
	if table.Has("summon") {
		if t.Level == t.world.Town {
			table.Fault("summon", "no monster may come into the town, where those who fall wake")
		}
		table.Require("to")
		e.To, _ = t.floor(table, "to", table.Pair("to"))
	}
	t.readGo(table, e)
	t.readRun(table, e)
}

func (t *teller) facts(table *tomlfile.Table, key string) []string {
	names := table.Names(key)
	for _, name := range names {
		c := story.ParseCondition(name, "")
		if c.Name != name || !wellFormed(name) {
			table.Fault(key, `%q cannot be a fact: use up to %d letters, digits and spaces, not starting as a condition does`, name, maxName)
		}
		if key == "clear" {
			t.telling.mentions = append(t.telling.mentions, mention{c, table, key})
		}
	}
	return names
}

func (t *teller) readEnd(table *tomlfile.Table, e *story.Effects) {
	name := strings.ToLower(table.Text("end"))
	e.End = t.ending(name)
	if table.Has("end") && e.End == nil {
		table.Fault("end", "there is no [[ending]] called %q in this file or an earlier level's", name)
	}
}

// readOpenings notes each hole that is to become a gap.
func (t *teller) readOpenings(table *tomlfile.Table) []string {
	names := table.Names("open")
	for _, name := range names {
		holes := t.holesOpenedBy(name)
		if holes == nil && !t.hasDoor(name) {
			table.Fault("open", "%q is neither a door of this level, nor a prop that is a hole in it", name)
		}
		for _, hole := range holes {
			t.addGap(table, hole)
		}
	}
	return names
}

func (t *teller) hasDoor(name string) bool {
	return slices.ContainsFunc(t.Doors, func(door *Lock) bool { return door.Name == name })
}

// holesOpenedBy is nil in the town, whose walls never change, and where the name is a door's.
func (t *teller) holesOpenedBy(name string) (holes []*story.Prop) {
	if t.Number == 0 || t.hasDoor(name) {
		return nil
	}
	for _, prop := range t.chapter.Props {
		if prop.Name == name && prop.Hole != nil {
			holes = append(holes, prop)
		}
	}
	return holes
}

func (t *teller) addGap(table *tomlfile.Table, hole *story.Prop) {
	isSame := func(other *story.Prop) bool {
		return other.Name == hole.Name && other.At[0] == hole.At[0] && *other.Hole == *hole.Hole
	}
	if !slices.ContainsFunc(t.opened, isSame) {
		t.opened = append(t.opened, hole)
	}
	if len(t.opened) > maxGaps {
		table.Fault("open", "the holes that are opened in this level are past the limit of %d", maxGaps)
	}
}

// readGo refuses to strand the player.
func (t *teller) readGo(table *tomlfile.Table, e *story.Effects) {
	text := table.Pair("go")
	if !table.Has("go") {
		return
	}
	square, ok := t.floor(table, "go", text)
	if !ok {
		return
	}
	e.Go = &square
	passes := func(from maze.Square, d maze.Direction) bool {
		door := t.Door(from, d)
		return door.yields(nil) || slices.Contains(e.Open, door.Name)
	}
	opened := Level{Maze: t.Maze}
	for _, hole := range t.opened[:min(len(t.opened), maxGaps)] {
		if slices.Contains(e.Open, hole.Name) {
			opened.Maze = WithWall(opened.Maze, hole.At[0], *hole.Hole, false)
		}
	}
	for trail := range opened.Search(square, passes) {
		if trail.Square == t.Maze.Start() {
			return
		}
	}
	table.Fault("go", `a player with no key could not walk back from %v: "open" the doors in the way`, square)
}

func (t *teller) readRun(table *tomlfile.Table, e *story.Effects) {
	keys := table.Table("run")
	if !table.Has("run") {
		return
	}
	defer keys.Close()
	keys.RefuseEmpty()
	keys.Require("who", "from", "side", "lost")
	e.Run = &story.Run{
		Who:   strings.ToLower(keys.Text("who")),
		Moves: keys.Number("moves", 12, 1, maxRunMoves),
		Lost:  keys.Text("lost"),
	}
	e.Run.From, _ = t.floor(keys, "from", keys.Pair("from"))
	e.Run.Side, _ = readSide(keys, "side")
	if e.Run.Who == story.MouseName || t.world.monsters[e.Run.Who] != nil {
		keys.Fault("who", "%q is taken, by a monster or the mouse that players send: give the runner another name", e.Run.Who)
	}
}

// checkWho must come after all the chapter's triggers, any of which may start a runner.
func (t *teller) checkWho() {
	known := append(slices.Sorted(maps.Keys(t.world.monsters)), story.MouseName)
	for _, trigger := range t.chapter.Triggers {
		if trigger.Run != nil {
			known = append(known, trigger.Run.Who)
		}
	}
	for _, trigger := range t.chapter.Triggers {
		table := t.triggerTables[trigger]
		for _, who := range trigger.Who {
			if !slices.Contains(known, who) && t.monstersRead {
				reportUnknown(table, "who", []string{who}, known, "monster or runner", monstersFile+" or this file")
			}
		}
	}
}
