package verbs

import (
	"strconv"

	"clew/game/internal/plan"
	"clew/parser"
	"clew/world"
)

// A place's ID says what it is, and the parser offers choices in the order of their IDs. Landmarks count from 0.
const (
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
func (l *Line) Atlas() (atlas *parser.Atlas, open int) { return l.levels.atlas, l.DeepestOpen() }

func placeThing(id int, name string, words ...string) parser.Thing {
	return parser.Thing{ID: id, Name: name, Words: words, Scope: parser.Place}
}

// landmarks lists those of this level, and then those of the town.
func (l *Line) landmarks() []plan.Landmark {
	landmarks := plan.Landmarks(l.State)
	if l.InTown() {
		return landmarks
	}
	return append(landmarks, plan.TownPlaces(l.Game.World.Town)...)
}

// appendPlaces adds every place that can be named, but for the levels.
func (l *Line) appendPlaces(things []parser.Thing) []parser.Thing {
	for id, landmark := range l.landmarks() {
		things = append(things, placeThing(id, landmark.Name, landmark.Words...))
	}
	if l.InTown() {
		things = append(things, placeThing(mazeID, "maze", "dungeon"))
	}
	if _, _, found := l.Game.World.Gate(world.Daily); found {
		things = append(things, placeThing(dailyID, "daily", "daily maze", "today"))
	}
	return things
}

// chamberNamed is nil unless a place that the parser named is a chamber.
func (l *Line) chamberNamed(place parser.Thing) *world.Chamber {
	if place.ID >= firstLevelID {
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
	return l.landmarks()[place.ID].At
}
