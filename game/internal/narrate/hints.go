package narrate

import (
	"strconv"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

// hint words some advice, and gives programs the one line that follows it.
func (r *Reply) hint(h event.Hint) {
	for _, subject := range []func(event.Hint) bool{r.hintOnFoes, r.hintOnChores, r.hintOnWay, r.hintOnStory} {
		told := subject(h)
		if told {
			return
		}
	}
}

// try is say for advice that comes down to a command.
func (r *Reply) try(command, format string, spans ...view.Span) {
	r.View.Try = command
	r.say(format, spans...)
}

func firstStep(h event.Hint) string { return h.Route[0].String() }

func (r *Reply) hintOnFoes(h event.Hint) bool {
	switch h.Advice {
	case event.Dodge:
		r.try(firstStep(h), dodgeAdvice)
	case event.FleeHome:
		r.try(firstStep(h), "You are losing. Get away `{}`, then `go home`, where you will heal.", way(h.Route[0]))
	case event.DodgeAndStrike:
		r.try("flee", "Trading blows with the {} will lose. `flee`, step aside when it charges, and `attack` while it is dazed.", danger(h.Monster.Name))
	case event.Fight:
		name := plain(h.Monster.Name)
		r.try("attack "+h.Monster.Name, "`attack {}`, or `flee`. `examine {}` shows how strong it is.", name, name)
	case event.CloseIn:
		r.try(firstStep(h), "The {} is dazed, and takes double damage. Close in: go `{}`.", danger(h.Monster.Name), way(h.Route[0]))
	case event.PushPast:
		r.try(firstStep(h), "You cannot beat the {}, but you can outrun it: go `{}`.", danger(h.Monster.Name), way(h.Route[0]))
	case event.Drink:
		r.try("use "+h.Item.Name, "You need more health for what is ahead: `use {}`.", plain(h.Item.Name))
	case event.GoShopping:
		r.try("go home", "Better gear would help with what is ahead. `go home`, and see what the shops can do.")
	case event.HealAtHome:
		r.try("go home", "You are {}. `go home` to heal: the gate will bring you back.", plain(r.howHurt()))
	default:
		return false
	}
	return true
}

func (r *Reply) howHurt() string {
	if r.s.BadlyHurt() {
		return "badly hurt"
	}
	return "too hurt for what is ahead"
}

func (r *Reply) hintOnChores(h event.Hint) bool {
	switch h.Advice {
	case event.EquipBetter:
		r.try("equip "+h.Item.Name, "You carry something better than what you are using: `equip {}`.", plain(h.Item.Name))
	case event.TakeFind:
		r.try("take "+h.Item.Name, "There is something here for you: `take {}`.", plain(h.Item.Name))
	case event.OpenChest:
		r.try("open "+h.Chest.Name, "There is something here for you: `open {}`.", plain(h.Chest.Name))
	case event.SellLoot:
		r.try(r.atShop(h.Shop, "sell all"), "You have something to sell: `go to {}`, then `sell all`.", typed(h.Shop.Name))
	case event.BuyBetter:
		r.try(r.atShop(h.Shop, "buy "+h.Item.Name),
			"You can afford {}: `go to {}`, then `buy {}`.", thing(h.Item.Phrase), typed(h.Shop.Name), plain(h.Item.Name))
	case event.FetchCoins:
		r.try(walking(h.Route), "You left {} where you fell: `go to coins`.", coins(h.Coins))
	case event.PlayAgain:
		r.playAgain()
	default:
		return false
	}
	return true
}

// atShop is a command for a shop, or else the walk there.
func (r *Reply) atShop(shop *world.Shop, command string) string {
	if r.s.Shop() == shop {
		return command
	}
	return "go to " + strings.ToLower(shop.Name)
}

func (r *Reply) playAgain() {
	r.View.Try = "scores"
	text := view.Format("You have won. `restart` deals a new game.")
	if _, _, found := r.s.Game.World.Gate(world.Daily); found {
		r.View.Try = "go to daily"
		text = join(text, view.Format(" There is also a new maze every day: `go to daily`."))
	}
	if len(r.s.Game.World.Chambers) > 0 {
		text = join(text, view.Format(" `puzzles` lists the mazes that take thought."))
	}
	r.add(text)
}

func (r *Reply) hintOnWay(h event.Hint) bool {
	switch h.Advice {
	case event.TryAnotherLevel:
		r.try("go home", "This maze has no way through. `go home`, then try another level.")
	case event.EnterMaze:
		level := r.s.BehindGate()
		r.try(goingTo(level.Entrance(), r.s.Here), "The way on is in the maze: `go to level {}`.", number(level.Number))
	case event.BeatGuardian:
		r.try("wait", "The {} must be beaten first. `wait` here, or go and look.", danger(h.Monster.Name))
	case event.GoDownOrExplore:
		r.try("down", "You have found the way on: go `down`. Or `explore` first, since every dead end holds something.")
	case event.GoDown:
		r.try("down", "You have found the way on: go `down`.")
	case event.WalkToGoal:
		r.pointTo("The way on", h)
	case event.WalkToKey:
		r.pointTo("You need the "+h.Item.Name+", which", h)
	case event.GoBackForKey:
		r.try(goingTo(h.Where, r.s.Here),
			"You need the {}, which you left behind: {}, {}.", thing(h.Item.Name), title(h.Where.Name()), plain(levelTitle(h.Where.Level)))
	case event.HeadForGoal:
		r.try("explore", "The way on is far off, to the {}.", bearing(r.s.Square, h.Where.Square))
	default:
		return false
	}
	return true
}

// pointTo needs an Item where it has no Route.
func (r *Reply) pointTo(what string, h event.Hint) {
	if len(h.Route) == 0 {
		r.try("take "+h.Item.Name, "{} is right here.", plain(what))
		return
	}
	r.try(firstStep(h), "{} is {} away, to the {}. Start by going `{}`.",
		plain(what), counted(len(h.Route), "step"), bearing(r.s.Square, h.Where.Square), way(h.Route[0]))
}

// goingTo is the command that walks to a place of this level or of the town, or else into the location's level.
func goingTo(where, from world.Location) string {
	level := where.Level
	switch {
	case where.Place() != nil && (level.ID == from.Level.ID || level.Number == 0):
		return "go to " + strings.ToLower(where.Name())
	case level.Number == 0:
		return "go home"
	case level.Number == world.DailyNumber:
		return "go to daily"
	}
	return "go to level " + strconv.Itoa(level.Number)
}
