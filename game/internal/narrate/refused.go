package narrate

import (
	"fmt"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) narrateRefused(e event.Event) bool {
	refused, ok := e.(*event.Refused)
	if !ok {
		return false
	}
	r.View.Error = refused.Reason.Code()
	for _, subject := range refusals {
		told := subject(r, refused)
		if told {
			return true
		}
	}
	panic(fmt.Sprintf("there are no words for the reason %q", refused.Reason))
}

// These follow the groups of reasons.
var refusals = []func(*Reply, *event.Refused) bool{
	(*Reply).refuseMove,
	(*Reply).refuseThing,
	(*Reply).refuseLock,
	(*Reply).refuseFight,
	(*Reply).refuseTrade,
	(*Reply).refusePuzzle,
	(*Reply).refusePeople,
	(*Reply).refuseNote,
	(*Reply).refuseTie,
	(*Reply).refuseRace,
	(*Reply).refuseStory,
	(*Reply).refuseSession,
}

func (r *Reply) refuseMove(e *event.Refused) bool {
	switch e.Reason {
	case event.NoWay:
		r.noWay(e.Direction)
	case event.OutOfBreath:
		r.say("You stop for breath. Type `again` to go on.")
	case event.CutShort:
		return true // the walk's summary says so
	case event.NoFarther:
		r.noFarther(e)
	case event.AlreadyThere:
		r.say("You are there already.")
	case event.NoWayIn:
		r.say("Say which way, or name a place.")
		r.showExits()
	case event.NoWayOut:
		r.say("Say which way. `go home` walks back to the {}, and `quit` ends the game.", r.park())
		r.showExits()
	case event.NoWayOn:
		r.say("You can go no farther that way. Say which way.")
		r.showExits()
	case event.NoTrail:
		r.say("You have no step to go back on.")
	case event.TownKnown:
		r.say("You know the whole town: `map` shows it. `go to level {}` for the maze.", number(r.s.BehindGate().Number))
	case event.AllExplored:
		r.say("You have seen all that you can reach here. `hint` says what is left to do.")
	case event.Barred:
		r.say("The {} bars the way. `attack`, `flee`, or go `{}` to push past and take a blow.", danger(e.Monster.Name), way(e.Direction))
	case event.Sealed:
		r.sealed(e.Monster)
	case event.NoRoute:
		r.say("You know no open way there from here. `map` shows what you have seen.")
	case event.ConfirmTravel:
		r.ask("Do you mean `go to "+strings.ToLower(e.Text)+"`?", "yes", "no")
	case event.LevelNotOpen:
		r.say("That level is not open to you. The deepest that is: `go to level {}`.", number(r.s.DeepestOpen()))
	case event.StairsNotFound:
		r.say("Find this level's stairs, and go `down`. `explore` looks for them, and `hint` points the way.")
	case event.UnknownPlace:
		r.say("You know no way to \"{}\". `map` shows where you have been, and `explore` finds more.", plain(e.Text))
	default:
		return false
	}
	return true
}

func (r *Reply) refuseThing(e *event.Refused) bool {
	switch e.Reason {
	case event.TooFew:
		r.say("That is too many: {} ({}) is all there is.", thing(e.Item.Name), number(e.Count))
	case event.AlreadyHeld:
		r.say("You already have {}.", definite(e.Thing))
	case event.NotOwned:
		r.say("You do not own {}: `buy {}` for {}.", definite(e.Thing), plain(e.Thing.Name), coins(e.Item.Price))
	case event.NotHeld:
		r.say("You are not carrying {}: `take {}` first.", definite(e.Thing), plain(e.Thing.Name))
	case event.Elsewhere:
		r.notHere(e.Text)
	case event.Fixed:
		r.say("You cannot carry {}.", definite(e.Thing))
	case event.ChestFixed:
		r.say("The {} stays where it is. `open` it, then `take all`.", plain(e.Lock.Name))
	case event.ChestNotOpen:
		r.say("Nothing is lying loose here. Try `open {}`.", plain(e.Lock.Name))
	case event.PackFull:
		r.say("You cannot carry more than {} things.", number(e.Count))
	case event.FloorFull:
		r.say("There is no room here for more than {} things.", number(e.Count))
	case event.NotGear:
		r.say("You cannot wield or wear the {}.", thing(e.Item.Name))
	case event.AlreadyInUse:
		r.say("You are using that already.")
	case event.NotInUse:
		r.say("You are not wearing or wielding that.")
	case event.NoUse:
		r.noUse(e)
	case event.NoUseOn:
		r.say("The {} would be wasted on {}.", thing(e.Item.Name), definite(e.Thing))
	case event.WrongVerb:
		r.say("You cannot {} {}.", plain(e.Text), definite(e.Thing))
	case event.StillHastened:
		r.say("Your heart is still racing. You can face more {} in {}.", thing(e.Item.Name), counted(e.Count, "turn"))
	case event.Unhurt:
		r.say("You are not hurt, so you save the {} for later.", thing(e.Item.Name))
	case event.NoThread:
		r.say("Use the {} in a maze to come home. Then use it here to go back.", thing(e.Item.Name))
	case event.AlreadyBaited:
		r.say("You have marked this room already.")
	case event.CoinsNeedNoTaking:
		r.say("Coins are picked up as you walk. You have {}.", coins(r.s.Coins))
	case event.CoinsStayInPurse:
		r.say("You have {}. They stay in your purse until you `buy`, `give` or `deposit`.", coins(r.s.Coins))
	case event.OnlyScenery:
		r.say("That is only scenery.")
	default:
		return false
	}
	return true
}

func (r *Reply) refuseLock(e *event.Refused) bool {
	switch e.Reason {
	case event.NoLockHere:
		r.say("There is no door or chest here.")
	case event.AlwaysOpen:
		r.say("That way is always open, and has no lock. `enter` takes it.")
	case event.NoLock:
		r.say("You find no lock or lid on {}.", definite(e.Thing))
	case event.WrongKey:
		r.say("The {} does not fit the {}.", thing(e.Item.Name), plain(e.Lock.Name))
	case event.KeyFitsNothing:
		r.say("The {} fits nothing here.", thing(e.Item.Name))
	case event.NeedsKey:
		r.say("The {} is locked, and needs the {}.", plain(e.Lock.Name), thing(e.Lock.Key))
	case event.NoKeyToLock:
		r.say("To shut the {} you must lock it, and that needs the {}.", plain(e.Lock.Name), thing(e.Lock.Key))
	case event.NotLocked:
		r.say("The {} is not locked.", plain(e.Lock.Name))
	case event.AlreadyLocked:
		r.say("The {} is locked already.", plain(e.Lock.Name))
	case event.AlreadyOpen:
		r.say("The {} is open already.", plain(e.Lock.Name))
	case event.NoNeedToLock:
		r.say("Nobody else can touch your {}, so there is no need.", plain(e.Lock.Name))
	default:
		return false
	}
	return true
}

func (r *Reply) refuseFight(e *event.Refused) bool {
	switch e.Reason {
	case event.NothingToFight:
		r.say("There is nothing here to fight.")
	case event.NothingThatWay:
		r.say("You see nothing to fight that way.")
	case event.NotWeapon:
		r.say("You cannot fight with the {}.", thing(e.Item.Name))
	case event.OutOfReach:
		r.say("The {} is out of reach, {} to the {}. Go `{}` to close in.",
			danger(e.Monster.Name), counted(e.Count, "room"), way(e.Direction), way(e.Direction))
	case event.NoPlayerFights:
		r.say("Players cannot be hurt by players here.")
	case event.NotMonster:
		r.say("You have no quarrel with {}. Only monsters can be fought.", definite(e.Thing))
	case event.NothingToFlee:
		r.say("There is nothing here to flee from.")
	case event.Cornered:
		r.say("There is nowhere to flee to.")
	default:
		return false
	}
	return true
}

func (r *Reply) refuseTrade(e *event.Refused) bool {
	switch e.Reason {
	case event.NoBank:
		r.sendTo("There is no bank here.", func(p *world.Place) bool { return p.Bank })
	case event.NoShop:
		r.sendTo("There is no shop here.", func(p *world.Place) bool { return p.Shop != nil })
	case event.NoBuyer:
		r.sendTo("There is no shop here.", func(p *world.Place) bool { return p.Shop != nil && p.Shop.Buys != nil })
	case event.SoldElsewhere:
		r.say("The {} sells {}, for {}: `go to {}`.", exit(e.Shop.Name), thing(e.Item.Phrase), coins(e.Item.Price), typed(e.Shop.Name))
	case event.BoughtElsewhere:
		r.say("The {} buys the {}: `go to {}`.", exit(e.Shop.Name), thing(e.Item.Name), typed(e.Shop.Name))
	case event.NotForSale:
		r.say("That is not for sale here. `list` shows what is.")
	case event.NotWanted:
		r.say("No shop buys the {}.", thing(e.Item.Name))
	case event.KeyKept:
		r.say("Keys cannot be sold or given.")
	case event.NothingToSpare:
		r.say("You have nothing to spare that this shop wants.")
	case event.NoPrice:
		r.say("Nobody puts a price on {}.", definite(e.Thing))
	case event.CannotAfford:
		r.say("That costs {}, and you have {}.", coins(e.Count), coins(r.s.Coins))
	case event.TooFewCoins:
		r.say("You have only {}.", coins(r.s.Coins))
	case event.GaveBefore:
		r.say("What you gave away before you restarted must be made up first. You can give whatever you own beyond the worth of {}.", coins(e.Count))
	case event.TooFewBanked:
		r.say("You have only {} in the bank.", coins(r.s.Banked))
	default:
		return false
	}
	return true
}

func (r *Reply) refusePeople(e *event.Refused) bool {
	switch e.Reason {
	case event.Muted:
		r.say("You have been muted, so nobody can hear you.")
	case event.NothingToReport:
		r.say("You have heard nothing from {} of late, so there is nothing to report.", plain(e.Text))
	case event.NoWords:
		r.say("Put your words after it, as in `{}`.", plain(e.Text))
	case event.SpeechTooLong:
		r.say("That is too much to say at once: the limit is {} characters.", number(e.Count))
	case event.Yourself:
		r.say("That is you. `who` lists the other players.")
	case event.NotPlayer:
		r.say("{} is not a player. `who` lists them.", capital(definite(e.Thing)))
	case event.Apart:
		r.say("{} is not here. You must be together.", person(e.Text))
	case event.Declined:
		r.say("{} does not want anything from you.", person(e.Text))
	case event.TheirPackFull:
		r.say("{} cannot carry that much more.", person(e.Text))
	case event.BadName:
		r.say("Give one player's name, as `who` shows it.")
	case event.TooManyIgnored:
		r.say("You can ignore at most {} players.", number(e.Count))
	case event.NotIgnored:
		r.say("You are not ignoring anyone of that name. `ignore` lists those you are.")
	default:
		return false
	}
	return true
}

func (r *Reply) refuseSession(e *event.Refused) bool {
	switch e.Reason {
	case event.LineTooLong:
		r.say("That line is too long: the limit is {} characters.", number(e.Count))
	case event.LineTooCostly:
		r.say("That is all the work that one line may do, so it stopped after {}. Still to do: {}", counted(e.Count, "command"), plain(e.Text))
	case event.RestUndone:
		r.say("You stop there, and leave the rest undone.")
	case event.Unsaved:
		r.View.Secret = true // the line may have held a password
		r.say("{} Everything before it is safe. Try again in a moment.", danger("That could not be saved, so it did not happen."))
	case event.Lacking:
		r.say(e.Text)
	case event.NoHelp:
		r.say("There is no help on \"{}\". `help` lists the commands.", plain(e.Text))
	case event.NoSetting:
		r.say(`There is no setting "{}". These are the ones:`, plain(e.Text))
		r.showSettings()
	case event.NoMouse:
		r.say("No mouse is called \"{}\". `mouse list` names them all.", plain(e.Text))
	case event.OwnMouseInPuzzle:
		r.say("Your mouse knows only walls, and a logic maze has a rule as well. `mouse` by itself shows the search.")
	case event.TooManyMice:
		r.say("A race is for two mice, as in `mouse race right-hand tremaux`.")
	case event.ConfirmRestart:
		r.ask("Start again? You will lose your place, your maps, and all that you own.", "yes", "no")
	case event.PasswordShown:
		r.View.Secret = true
		r.say("Type `password` by itself. It asks for the new one without showing it.")
	case event.BadKeysAction:
		r.say("Type `keys list`, `keys add PUBLIC-KEY` or `keys remove NUMBER`.")
	case event.NotAdmin:
		r.say("Only this server's admins can `{}`.", plain(e.Text))
		if e.Text == view.Mute || e.Text == view.Ban {
			r.say("`ignore NAME` silences a player for you, and `report NAME` tells the admins.")
		}
	case event.KickIsNotAttack:
		r.say("Only monsters can be fought, and only this server's admins can `kick` a player.")
	case event.NeedsMore:
		r.say("Say more, as in `{}`.", plain(e.Text))
	default:
		return false
	}
	return true
}

func (r *Reply) noFarther(e *event.Refused) {
	if e.Text != "" {
		r.say(e.Text)
		r.say("It is not plain which way it goes on. Choose one, and look for more.")
		return
	}
	r.say("{} will not take you anywhere. To move, name a direction or a place.", capital(definite(e.Thing)))
}

func (r *Reply) noUse(e *event.Refused) {
	if e.Item.Kind == world.Token && e.Text == "use" {
		r.say("Nothing here calls for the {}.", thing(e.Item.Name))
		return
	}
	r.say("You cannot {} the {}. `examine {}` says what it is good for.", plain(e.Text), thing(e.Item.Name), plain(e.Item.Name))
}
