package saves

import (
	"slices"

	"clew/store"
	"clew/world"
)

// kinship is the surest sign that a database was made for some mazes. A greater one is surer.
type kinship int

const (
	unrelated    kinship = iota
	sharedName           // a file has the name of one of its mazes
	sameNames            // the files have just the names of its mazes
	sharedMaze           // a maze is the same as one of its own
	formerSource         // it was once run from this path, and from another since
	sameMazes            // it was last run with just these mazes
	sameSource           // it was last run from this path
)

// maxGuessedMazes bounds the work of grewFrom, which goes with the cube of their number.
const maxGuessedMazes = 50

func (r Request) kinshipWith(saved store.Outline) kinship {
	savedID := saved.WorldID
	if !saved.Partial {
		savedID = world.MazesID(layoutsOf(saved.Levels))
	}
	names := countShared(r.levels, saved.Levels, idOf)
	switch source := slices.Index(saved.Sources, r.Source); {
	case source == 0:
		return sameSource
	case savedID == r.World.ID:
		return sameMazes
	case source > 0:
		return formerSource
	case countShared(r.levels, saved.Levels, layoutOf) > 0:
		return sharedMaze
	case saved.Partial && grewFrom(saved, r.levels):
		return sharedMaze
	case names == len(r.levels) && names == len(saved.Levels):
		return sameNames
	case names > 0:
		return sharedName
	}
	return unrelated
}

func layoutOf(level world.LevelOutline) int64 { return level.Layout }

func idOf(level world.LevelOutline) string { return level.ID }

func layoutsOf(levels []world.LevelOutline) (layouts []int64) {
	for _, level := range levels {
		layouts = append(layouts, level.Layout)
	}
	return layouts
}

func countShared[K comparable](a, b []world.LevelOutline, keyOf func(world.LevelOutline) K) (count int) {
	inA := map[K]bool{}
	for _, level := range a {
		inA[keyOf(level)] = true
	}
	for _, level := range b {
		if inA[keyOf(level)] {
			count++
		}
	}
	return count
}

// grewFrom is for a database of format 1 in which nobody had entered a maze that is still here. Only its ID tells of
// the rest. That is tried against the mazes that were visited, with the present ones less any one run of neighbours.
func grewFrom(saved store.Outline, present []world.LevelOutline) bool {
	if len(present) > maxGuessedMazes {
		return false
	}
	visited := layoutsOf(saved.Levels)
	layouts := layoutsOf(present)
	for start := range layouts {
		for end := start; end <= len(layouts); end++ {
			kept := slices.Concat(layouts[:start], layouts[end:])
			if len(kept) > 0 && world.MazesID(slices.Concat(visited, kept)) == saved.WorldID {
				return true
			}
		}
	}
	return false
}
