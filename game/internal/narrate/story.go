package narrate

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/world/story"
)

func (r *Reply) narrateStory(e event.Event) bool {
	switch e := e.(type) {
	case event.Told:
		r.say(e.Text)
	case event.PieceFound:
		r.say(e.Text)
	case event.Noted:
		r.add(join(faintLine("That goes in your "), view.Format("`journal`"), faintLine(".")))
	case event.RiddleSolved:
		solved, all := r.s.RiddlesSolved()
		r.say("{} That is {} of {}.", good("You have solved the riddle of "+e.Riddle.Name+"!"), number(solved), number(all))
	case event.Received:
		r.add(r.items("You now have ", e.Items, "."))
		r.suggestEquipping(e.Upgrades)
	case event.Paid:
		r.say("You pay {}, and have {} left.", coins(e.Amount), number(e.Total))
	case event.Greeted:
		r.greeted(e)
	case event.Ran:
		r.ran(e)
	case event.MouseBack:
		r.mouseBack(e)
	case event.FenceSet:
		r.fenceSet(e)
	case event.FenceLifted:
		r.say("You take up the {}, and the way is as it was.", thing(e.Item.Name))
	case event.Unheeded:
		r.say("{} takes no notice. You can `attack`, or `flee`.", capital(definite(e.Thing)))
	case event.Nodded:
		r.say("You get a friendly nod.")
	case event.Fruitless:
		r.say("You try that on {}, and nothing comes of it.", definite(e.Thing))
	case event.Journal:
		r.showJournal(e)
	case event.Ended:
		r.ended(e.Ending)
	case event.Won:
		r.say("{} It took you {}. `scores` has the board, and `restart` begins again.", good("You have won!"), counted(e.Moves, "move"))
	default:
		return false
	}
	return true
}

func (r *Reply) ended(ending *story.Ending) {
	if ending == nil {
		r.say(r.s.Game.World.Ending)
		return
	}
	r.say(ending.Text)
}

func (r *Reply) greeted(e event.Greeted) {
	r.say(e.Greeting)
	if e.Topics == nil {
		return
	}
	topics := listing("Worth asking about: ", each(thing, e.Topics), ". ")
	r.add(join(topics, view.Format("Try `ask {} about {}`.", plain(e.Name), plain(e.Topics[0]))))
}

func (r *Reply) ran(e event.Ran) {
	if len(e.Path) == 1 {
		return // it could not start, which the author's words say
	}
	r.say("The {} keeps its right paw on the wall, for {}.", plain(e.Who), counted(len(e.Path)-1, "move"))
	if e.Level.ID == r.s.Level {
		r.showTrail(e.Path)
	}
}

func (r *Reply) mouseBack(e event.MouseBack) {
	if e.Item == nil {
		r.say("It comes back with nothing but the way, which is now on your map.")
		return
	}
	r.say("It comes back dragging {}, and you put that in your pack.", thing(e.Item.Phrase))
}

func (r *Reply) fenceSet(e event.FenceSet) {
	r.add(join(view.Format("You set the {} across the way {}. ", thing(e.Item.Name), way(e.Side)), view.Format(e.Text)))
	if e.Guessed {
		r.say("To choose the side, name it: `put {} {}`.", plain(e.Item.Name), plain(e.Side.String()))
	}
}

// storyLines are what the story adds to the room: the fence, and any follower who is far off.
func (r *Reply) storyLines() (lines []view.Text) {
	at, side, isSet := r.s.Fence()
	if isSet && at.Square.Step(side) == r.s.Square {
		at, side = r.s.Here, side.Opposite()
	}
	if isSet && at.Square == r.s.Square {
		lines = append(lines, view.Format("Your {} is across the way {}. You can step over it.", thing(r.s.Chapter().Fence.Items[0]), way(side)))
	}
	return append(lines, r.distantFollowers()...)
}

func (r *Reply) refuseStory(e *event.Refused) bool {
	switch e.Reason {
	case event.NobodyToTalkTo:
		r.nobodyToTalkTo()
	case event.NoQuestion:
		r.say("Nothing here is waiting for an answer. `say` speaks to other players.")
	case event.ItemKept:
		r.say("You had better keep the {}.", thing(e.Item.Name))
	case event.NoErrands:
		r.say("The mouse runs no errands here. `mouse` shows it solving the level.")
	case event.MouseNotYours:
		r.say(e.Text)
	case event.SendWhere:
		r.say("Send it which way? Name north, east, south or west, as in `send mouse north`.")
	case event.MouseWalled:
		r.say("The mouse noses along the wall to the {}, and finds no way through.", way(e.Direction))
	case event.FenceWalled:
		r.say("It must go across an open way, and there is none {}.", way(e.Direction))
		r.showExits()
	case event.Harmless:
		r.say("The {} means you no harm.", person(e.Monster.Name))
	default:
		return false
	}
	return true
}

func (r *Reply) nobodyToTalkTo() {
	if r.s.Game.World.Story.Chapters == nil {
		r.say("The townsfolk only trade, though some will say a word if you `examine` them. `say hello` speaks to other players.")
		return
	}
	r.say("There is nobody here to talk to. `say hello` speaks to other players.")
}
