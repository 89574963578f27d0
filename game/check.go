package game

import (
	"io/fs"

	"clew/game/internal/plan"
	"clew/game/internal/verbs"
	"clew/world"
)

// Check reads a world that someone is writing, as world.Check does. This game's parser tries each name, and its rules each fight.
func Check(files fs.FS, folder string) (w *world.World, notes []string, err error) {
	return world.CheckWith(files, folder, Typable, plan.Referee)
}

// Typable is the world.Typable of this game's grammar.
func Typable(noun world.Noun, name string, rivals []string) bool {
	return verbs.Typable(noun, name, rivals)
}
