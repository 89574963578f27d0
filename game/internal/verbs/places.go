package verbs

import (
	"slices"
	"strconv"
	"strings"

	"clew/game/internal/plan"
	"clew/parser"
	"clew/world"
)

// A place's ID says what it is, and the parser offers choices in the order of their IDs. Landmarks count from 0.
const (
	firstSightID = 1 << 27
	firstFarID   = 1 << 28
	firstLevelID = 1 << 29 // plus the level's index in the world
	mazeID       = 1 << 30
	dailyID      = mazeID + 1
)

// LevelIndex lets a level be named without listing them all, of which there may be thousands. It never changes.
type LevelIndex struct{ atlas *parser.Atlas }

// IndexLevels indexes a world's levels.
func IndexLevels(w *world.World) *LevelIndex {
	places := make([]parser.Thing, len(w.Levels))
	for i, level := range w.Levels {
		places[i] = placeThing(firstLevelID+i, "level "+strconv.Itoa(level.Number), level.Name, level.File)
	}
	return &LevelIndex{parser.NewAtlas(places)}
}

// Atlas is part of parser.AtlasScene.
func (l *Line) Atlas() (atlas *parser.Atlas, open int) {
	if l.OnCourse() {
		return l.levels.atlas, 0
	}
	return l.levels.atlas, l.DeepestOpen()
}

func placeThing(id int, name string, words ...string) parser.Thing {
	return parser.Thing{ID: id, Name: name, Words: words, Scope: parser.Place}
}

// landmarks lists those of this level, and then those of the town.
func (l *Line) landmarks() []plan.Landmark {
	landmarks := plan.Landmarks(l.State)
	if l.InTown() || l.OnCourse() {
		return landmarks
	}
	return append(landmarks, plan.TownPlaces(l.Game.World.Town)...)
}

// landmark finds the one that has an ID.
func (l *Line) landmark(id int) plan.Landmark {
	switch {
	case id >= firstFarID:
		return plan.FarLandmarks(l.State)[id-firstFarID]
	case id >= firstSightID:
		return plan.Sights(l.State)[id-firstSightID]
	}
	return l.landmarks()[id]
}

func isTravelling(verb string) bool { return verb == "go" || verb == "enter" }

// appendPlaces adds every place that can be named, but for the levels.
func (l *Line) appendPlaces(things []parser.Thing, verb string) []parser.Thing {
	for id, landmark := range l.landmarks() {
		things = append(things, placeThing(id, landmark.Name, landmark.Words...))
	}
	if l.OnCourse() {
		return things // no way leads anywhere else
	}
	if isTravelling(verb) {
		things = l.appendRemembered(things)
	}
	if l.InTown() {
		things = append(things, placeThing(mazeID, "maze", "dungeon"))
	}
	if _, _, found := l.Game.World.Gate(world.Daily); found {
		things = append(things, placeThing(dailyID, "daily", "daily maze", "today"))
	}
	return things
}

// goalWords are kept for the way down, found or not.
var goalWords = list("stair, stairs, staircase, goal, exit, end, finish")

// appendRemembered adds what else the player has seen, unless something nearer has its name.
func (l *Line) appendRemembered(things []parser.Thing) []parser.Thing {
	taken := map[string]bool{}
	for _, word := range goalWords {
		taken[word] = true
	}
	for _, thing := range things {
		// One may hold a key, and still mean to go for another.
		if thing.Scope != parser.Held && thing.Scope != parser.Ware {
			taken[strings.ToLower(thing.Name)] = true
		}
	}
	isTaken := func(name string) bool { return taken[strings.ToLower(name)] }
	add := func(firstID int, landmarks []plan.Landmark, remote bool) {
		for i, landmark := range landmarks {
			if isTaken(landmark.Name) {
				continue
			}
			place := placeThing(firstID+i, landmark.Name, slices.DeleteFunc(slices.Clone(landmark.Words), isTaken)...)
			place.Aside = true
			place.Remote = remote
			things = append(things, place)
		}
	}
	add(firstSightID, plan.Sights(l.State), false)
	// Half a name must not walk a player out of the level that they are in.
	add(firstFarID, plan.FarLandmarks(l.State), !l.InTown())
	return things
}

// chamberNamed is nil unless a place that the parser named is a chamber.
func (l *Line) chamberNamed(place parser.Thing) *world.Chamber {
	if place.ID >= firstSightID {
		return nil
	}
	return l.landmarks()[place.ID].Chamber
}

// locate finds a place that the parser named.
func (l *Line) locate(place parser.Thing) world.Location {
	switch {
	case place.ID == dailyID:
		return l.Landing(&world.Target{Level: world.TodayID})
	case place.ID == mazeID:
		return l.BehindGate().Entrance()
	case place.ID >= firstLevelID:
		return l.Game.World.Levels[place.ID-firstLevelID].Entrance()
	}
	return l.landmark(place.ID).At
}
