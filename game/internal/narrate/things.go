package narrate

import (
	"clew/game/internal/event"
	"clew/world"
)

func (r *Reply) narrateThings(e event.Event) bool {
	switch e := e.(type) {
	case event.Taken:
		r.add(r.items("You take ", e.Items, "."))
		r.suggestEquipping(e.Upgrades)
	case event.Dropped:
		r.add(r.items("You drop ", e.Items, "."))
	case event.Equipped:
		r.equipped(e.Item)
	case event.Unequipped:
		r.say("You put the {} away.", thing(e.Item.Name))
	case event.WorksWhileCarried:
		r.say("The {} works as long as you carry it.", thing(e.Item.Name))

	case event.AtHand:
		r.atHand(e)
	case event.Lingered:
		r.lingered(e)
	case event.BrokeOff:
		r.brokeOff(e)

	case event.Shone:
		r.say("The {} maps the rooms around you as long as you carry it.", thing(e.Item.Name))
	case event.Hastened:
		r.say("You gulp the {}. For your next {}, nothing else moves.", thing(e.Item.Name), counted(e.Turns, "turn"))
	case event.HasteEnded:
		r.add(faintLine("The world speeds up again."))
	case event.Healed:
		r.say("The {} does you good. Health {}.", thing(e.Item.Name), health(e.Health))
	case event.ThreadTied:
		r.say("You tie off the {} and follow it home. Use it again to come back.", thing(e.Item.Name))
	case event.ThreadFollowed:
		r.say("You follow the {} back to where you tied it.", thing(e.Item.Name))
	case event.BaitScattered:
		r.say("You scatter the {}. They show on your map, and a monster within {} will come to feed.",
			thing(e.Item.Name), counted(e.Reach, "room"))

	case event.Unlocked:
		r.say("You unlock the {} with the {}.", plain(e.Lock.Name), thing(e.Lock.Key))
	case event.Locked:
		r.say("You shut the {} and lock it. No monster can pass.", plain(e.Door.Name))
	case event.ChestOpened:
		r.say("You open the {}.", plain(e.Chest.Name))
		if e.Empty {
			r.say("It is empty.")
		}
	case event.CoinsTaken:
		r.add(pickedUp(e.Amount, e.Total))
	case event.Revealed:
		r.add(r.items("You see ", e.Items, "."))
	default:
		return false
	}
	return true
}

func (r *Reply) suggestEquipping(upgrades []string) {
	for _, name := range upgrades {
		r.say("Type `equip {}` to use it.", plain(name))
	}
}

func (r *Reply) equipped(item *world.Item) {
	if item.Kind == world.Weapon {
		r.say("You wield the {}: {}.", thing(item.Name), plain(r.usefulness(item)))
	} else {
		r.say("You put on the {}, which {}.", thing(item.Name), plain(r.usefulness(item)))
	}
}

func (r *Reply) atHand(e event.AtHand) {
	if e.Held {
		r.say("You are carrying {}.", definite(e.Thing))
	} else {
		r.say("You are beside {} already.", definite(e.Thing))
	}
}

func (r *Reply) lingered(e event.Lingered) {
	if e.Short {
		r.say("You wait {}, and no longer.", counted(e.Turns, "turn"))
	} else {
		r.say("You wait {}.", counted(e.Turns, "turn"))
	}
}

func (r *Reply) brokeOff(e event.BrokeOff) {
	if e.Hurt {
		r.say("You break off, {}. `attack` again, or `flee`.", danger("badly hurt"))
	} else {
		r.say("You break off.")
	}
}
