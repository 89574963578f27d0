package game

import (
	"fmt"
	"io/fs"

	"clew/game/internal/plan"
	"clew/game/internal/verbs"
	"clew/world"
)

// Check reads a world that someone is writing, as world.Check does. This game's parser tries each name, and its rules
// play each fight and each riddle.
func Check(files fs.FS, folder string) (w *world.World, notes []string, err error) {
	w, notes, err = world.CheckWith(files, folder, Typable, plan.Referee)
	if err != nil {
		return nil, nil, err
	}
	if goal := plan.Unplayable(w); goal != nil {
		const cause = "%s: the facts allow %q, but no way was found to bring it about in the maze: check the squares of its triggers"
		return nil, nil, world.Faults{fmt.Sprintf(cause, goal.Source, goal.Name)}
	}
	return w, notes, nil
}

// Typable is the world.Typable of this game's grammar.
func Typable(noun world.Noun, name string, rivals []string) bool {
	return verbs.Typable(noun, name, rivals)
}
