package world

import (
	"slices"
	"strings"

	"clew/world/internal/tomlfile"
	"clew/world/maze"
	"clew/world/story"
)

func (r *chapterReader) readEffects(table *tomlfile.Table, e *story.Effects) {
	e.Text = table.Text("text")
	e.Piece = table.Text("piece")
	e.Set = r.facts(table, "set")
	e.Clear = r.facts(table, "clear")
	e.Cost = table.Number("cost", 0, 0, maxNumber)
	e.Take = r.itemsButKeys(table, "take")
	e.Give = r.items(table, "give")
	for _, name := range e.Give {
		if !r.world.Item(name).Kept && !r.unsound[name] {
			table.Fault("give", "the %s could be had again and again: make it a kept item, or the reward of a [[riddle]]", name)
		}
	}
	r.readEnd(table, e)
	if r.isEverywhere() {
		return // the rest need squares
	}
	e.Open = r.readOpenings(table)
	e.Banish = r.monsters(table, "banish")
	e.Summon = r.monster(table, "summon")
	if table.Has("summon") {
		if r.Level == r.world.Town {
			table.Fault("summon", "no monster may come into the town, where those who fall wake")
		}
		table.Require("to")
		e.To, _ = r.floor(table, "to", table.Pair("to"))
	}
	r.readGo(table, e)
	r.readRun(table, e)
}

func (r *chapterReader) facts(table *tomlfile.Table, key string) []string {
	names := table.Names(key)
	for _, name := range names {
		c := story.ParseCondition(name, "")
		if c.Name != name || !wellFormed(name) {
			table.Fault(key, `%q cannot be a fact: use up to %d letters, digits and spaces, not starting as a condition does`, name, maxName)
		}
		if key == "clear" {
			r.storyDraft.mentions = append(r.storyDraft.mentions, mention{c, table, key})
		}
	}
	return names
}

func (r *chapterReader) readEnd(table *tomlfile.Table, e *story.Effects) {
	name := strings.ToLower(table.Text("end"))
	e.End = r.ending(name)
	if table.Has("end") && e.End == nil {
		table.Fault("end", "there is no [[ending]] called %q in this file or an earlier level's", name)
	}
}

// readOpenings notes each hole that is to become a gap.
func (r *chapterReader) readOpenings(table *tomlfile.Table) []string {
	names := table.Names("open")
	for _, name := range names {
		holes := r.holesOpenedBy(name)
		if holes == nil && !r.hasDoor(name) {
			table.Fault("open", "%q is neither a door of this level, nor a prop that is a hole in it", name)
		}
		for _, hole := range holes {
			r.addGap(table, hole)
		}
	}
	return names
}

func (r *chapterReader) hasDoor(name string) bool {
	return slices.ContainsFunc(r.Doors, func(door *Lock) bool { return door.Name == name })
}

// holesOpenedBy is nil in the town, whose walls never change, and where the name is a door's.
func (r *chapterReader) holesOpenedBy(name string) (holes []*story.Prop) {
	if r.Number == 0 || r.hasDoor(name) {
		return nil
	}
	for _, prop := range r.chapter.Props {
		if prop.Name == name && prop.Hole != nil {
			holes = append(holes, prop)
		}
	}
	return holes
}

func (r *chapterReader) addGap(table *tomlfile.Table, hole *story.Prop) {
	isSame := func(other *story.Prop) bool {
		return other.Name == hole.Name && other.At[0] == hole.At[0] && *other.Hole == *hole.Hole
	}
	if !slices.ContainsFunc(r.opened, isSame) {
		r.opened = append(r.opened, hole)
	}
	if len(r.opened) > maxGaps {
		table.Fault("open", "the holes that are opened in this level are past the limit of %d", maxGaps)
	}
}

// readGo refuses to strand the player.
func (r *chapterReader) readGo(table *tomlfile.Table, e *story.Effects) {
	text := table.Pair("go")
	if !table.Has("go") {
		return
	}
	square, ok := r.floor(table, "go", text)
	if !ok {
		return
	}
	e.Go = &square
	passes := func(from maze.Square, d maze.Direction) bool {
		door := r.Door(from, d)
		return door.yields(nil) || slices.Contains(e.Open, door.Name)
	}
	opened := Level{Maze: r.Maze}
	for _, hole := range r.opened[:min(len(r.opened), maxGaps)] {
		if slices.Contains(e.Open, hole.Name) {
			opened.Maze = WithWall(opened.Maze, hole.At[0], *hole.Hole, false)
		}
	}
	for trail := range opened.Search(square, passes) {
		if trail.Square == r.Maze.Start() {
			return
		}
	}
	table.Fault("go", `a player with no key could not walk back from %v: "open" the doors in the way`, square)
}

func (r *chapterReader) readRun(table *tomlfile.Table, e *story.Effects) {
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
	e.Run.From, _ = r.floor(keys, "from", keys.Pair("from"))
	e.Run.Side, _ = readSide(keys, "side")
	if e.Run.Who == story.MouseName || r.world.monsters[e.Run.Who] != nil {
		keys.Fault("who", "%q is taken, by a monster or the mouse that players send: give the runner another name", e.Run.Who)
	}
}
