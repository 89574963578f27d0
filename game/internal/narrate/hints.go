package narrate

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) hint(h event.Hint) {
	switch h.Advice {
	case event.Dodge:
		r.say(dodgeAdvice)
	case event.FleeHome:
		r.say("You are losing. `flee`, then `go home`, where you will heal.")
	case event.DodgeAndStrike:
		r.say("Trading blows with the {} will lose. `flee`, step aside when it charges, and `attack` while it is dazed.", danger(h.Monster.Name))
	case event.Fight:
		r.say("`attack {}`, or `flee`. `examine {}` shows how strong it is.", plain(h.Monster.Name), plain(h.Monster.Name))
	case event.EquipBetter:
		r.say("You carry something better than what you are using: `equip {}`.", plain(h.Item.Name))
	case event.TryAnotherLevel:
		r.say("This maze has no way through. `go home`, then try another level.")
	case event.TakeFind:
		r.say("There is something here for you: `take {}`.", plain(h.Item.Name))
	case event.OpenChest:
		r.say("There is something here for you: `open {}`.", plain(h.Chest.Name))

	case event.PlayAgain:
		r.playAgain()
	case event.SellLoot:
		r.say("You have something to sell: `go to {}`, then `sell all`.", typed(h.Shop.Name))
	case event.BuyBetter:
		r.say("You can afford {}: `go to {}`, then `buy {}`.", thing(h.Item.Phrase), typed(h.Shop.Name), plain(h.Item.Name))
	case event.EnterMaze:
		r.say("The way on is in the maze: `go to level {}`.", number(r.s.BehindGate().Number))

	case event.HealAtHome:
		r.say("You are badly hurt. `go home` to heal: the gate will bring you back.")
	case event.FetchCoins:
		r.say("You left {} where you fell: `go to coins`.", coins(h.Coins))
	case event.BeatGuardian:
		r.say("The {} must be beaten first. `wait` here, or go and look.", danger(h.Monster.Name))
	case event.GoDownOrExplore:
		r.say("You have found the way on: go `down`. Or `explore` first, since every dead end holds something.")
	case event.GoDown:
		r.say("You have found the way on: go `down`.")
	case event.WalkToGoal:
		r.pointTo("The way on", h)
	case event.WalkToKey:
		r.pointTo("You need the "+h.Item.Name+", which", h)
	case event.GoBackForKey:
		r.say("You need the {}, which you left behind: {}, {}.", thing(h.Item.Name), title(h.Where.Name()), plain(levelTitle(h.Where.Level)))
	case event.HeadForGoal:
		r.say("The way on is far off, to the {}.", bearing(r.s.Square, h.Where.Square))
	}
}

func (r *Reply) playAgain() {
	text := view.Format("You have won. `restart` deals a new game.")
	if _, _, found := r.s.Game.World.Gate(world.Daily); found {
		text = join(text, view.Format(" There is also a new maze every day: `go to daily`."))
	}
	if len(r.s.Game.World.Chambers) > 0 {
		text = join(text, view.Format(" `puzzles` lists the mazes that take thought."))
	}
	r.add(text)
}

func (r *Reply) pointTo(what string, h event.Hint) {
	if len(h.Route) == 0 {
		r.say("{} is right here.", plain(what))
		return
	}
	r.say("{} is {} away, to the {}. Start by going `{}`.",
		plain(what), counted(len(h.Route), "step"), bearing(r.s.Square, h.Where.Square), way(h.Route[0]))
}
