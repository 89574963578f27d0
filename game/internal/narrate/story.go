package narrate

import (
	"clew/game/internal/event"
	"clew/game/view"
)

// storyLines are what the story adds to the room.
func (r *Reply) storyLines() []view.Text { return nil }

func (r *Reply) refuseStory(*event.Refused) bool { return false }

func (r *Reply) narrateStory(e event.Event) bool {
	switch e := e.(type) {
	case event.Ended:
		r.say(r.s.Game.World.Ending)
	case event.Won:
		r.say("{} It took you {}. `scores` has the board, and `restart` begins again.", good("You have won!"), counted(e.Moves, "move"))
	default:
		return false
	}
	return true
}
