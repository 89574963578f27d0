package narrate

import (
	"fmt"
	"strconv"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) narrateLooking(e event.Event) bool {
	switch e := e.(type) {
	case event.Page:
		r.showPage(e)
	case event.LookedAlong:
		r.lookAlong(e.Direction)
	case event.ItemExamined:
		r.examineItem(e.Item)
	case event.ItemsValued:
		for _, name := range e.Items {
			r.quote(r.s.Item(name))
		}
	case event.LockExamined:
		r.examineLock(e.Lock)
	case event.SceneryExamined:
		r.say(e.Description)
	case event.CacheEmptied:
		r.say(e.Text)
	case event.FoeExamined:
		r.examineFoe(e)
	case event.PlayerExamined:
		r.say("{} has walked {} and reached level {}.", person(e.Name), counted(e.Moves, "step"), number(e.Deepest))
	case event.DistantPlaceExamined:
		r.examineDistantPlace(e)
	default:
		return false
	}
	return true
}

func (r *Reply) showPage(page event.Page) {
	if int(page) >= len(pages) || pages[page] == nil {
		panic(fmt.Sprintf("there are no words for page %d", page))
	}
	pages[page](r)
}

var pages = [...]func(*Reply){
	event.Room:          func(r *Reply) { r.showRoom(true) },
	event.BriefRoom:     func(r *Reply) { r.showRoom(false) },
	event.Threats:       (*Reply).showThreats,
	event.Exits:         (*Reply).showExits,
	event.PuzzleChoices: func(r *Reply) { r.add(choicesLine(r.s.Standing())) },
	event.Chambers:      (*Reply).showChambers,
	event.Map:           (*Reply).showMap,
	event.Floor:         (*Reply).showFloor,
	event.Wall:          func(r *Reply) { r.say("Solid, with no secret doors. `exits` lists the ways through.") },
	event.Writing:       func(r *Reply) { r.say(`It reads: "` + r.s.Here.Clue() + `"`) },
	event.Inventory:     (*Reply).showInventory,
	event.Status:        (*Reply).showStatus,
	event.Wares:         (*Reply).showWares,
	event.Who:           (*Reply).showWho,
	event.IgnoreList:    (*Reply).showIgnored,
	event.Chalk:         (*Reply).showNotes,
	event.Company:       (*Reply).showCompany,
	event.Settings:      (*Reply).showSettings,
	event.Mice:          (*Reply).showMice,
	event.HelpWithAgain: (*Reply).explainAgain,
	event.NothingHidden: (*Reply).showNothingHidden,
}

func (r *Reply) examineDistantPlace(e event.DistantPlaceExamined) {
	if e.Sentence == "" {
		r.notHere(e.Name)
		return
	}
	r.add(join(view.Format(e.Sentence), view.Format(" `go to {}` walks there.", typed(e.Name))))
}

func (r *Reply) notHere(place string) {
	r.say("That is not here. `go to {}` walks there.", typed(place))
}

func (r *Reply) showFloor() {
	if names := r.s.OnFloor(); names != nil {
		r.add(r.items("You see ", names, "."))
	} else {
		r.say("Nothing is lying loose here.")
	}
	if r.s.AtFullCache() {
		r.say("A `search` might turn something up.")
	}
}

func (r *Reply) showNothingHidden() {
	r.say("You search, and turn up nothing that is not in plain sight. You can `examine` whatever the room names.")
	if r.s.ClosedChest() != nil {
		r.add(r.chestLine())
	}
	if r.s.OnFloor() != nil {
		r.showFloor()
	}
}

func (r *Reply) examineItem(item *world.Item) {
	text := join(view.Format("{}. ", capital(thing(item.Phrase))), view.Format(item.Description))
	if use := r.usefulness(item); use != "" {
		text = append(text, plain(" "), capital(plain(use+".")))
	}
	if shop := r.s.BuyerOf(item); shop != nil {
		text = join(text, view.Format(" The {} pays {}.", exit(shop.Name), coins(item.Value)))
	}
	r.add(text)
}

// usefulness says in a few words what an item does.
func (r *Reply) usefulness(item *world.Item) string {
	power := strconv.Itoa(item.Power)
	switch item.Effect {
	case world.Brace:
		return "damage " + power + ", and stops a charge"
	case world.Ranged:
		return "damage " + power + ", and strikes down a corridor"
	case world.Haste:
		return "gives " + counted(item.Power, "free turn").Text
	case world.Heal:
		return "heals " + power
	case world.Light:
		return "maps the rooms around you, while carried"
	case world.Recall:
		return "takes you home and back again, any number of times"
	case world.Bait:
		return "marks a room, and lures a monster there to feed"
	}
	switch item.Kind {
	case world.Weapon:
		return "damage " + power
	case world.Armour:
		return "stops " + power + " of each blow"
	}
	if set, inSet := r.s.Game.World.SetOf(item.Name); inSet {
		return "one of the " + set.Name
	}
	return ""
}

func (r *Reply) examineLock(lock *world.Lock) {
	state := r.s.Visiting.State(lock)
	text := join(view.Format("The {} is {}. ", thing(lock.Name), plain(string(state))), view.Format(lock.Description))
	if lock.Key != "" {
		text = join(text, view.Format(" It takes the {}.", thing(lock.Key)))
	}
	if state == world.Shut {
		text = join(text, view.Format(" `open {}` shows what is inside.", plain(lock.Name)))
	}
	isOpenChest := lock == r.s.Here.Chest() && state == world.Open
	if names := r.s.OnFloor(); isOpenChest && names != nil {
		text = join(text, r.items(" You see ", names, "."))
	}
	r.add(text)
}

func (r *Reply) examineFoe(e event.FoeExamined) {
	m := e.Monster
	text := join(
		view.Format("{}. ", capital(danger(m.Phrase))),
		view.Format(m.Description),
		view.Format(" Health {} of {}, damage {}", number(e.Health), number(m.Health), number(m.Damage)),
	)
	if m.Charge > 0 {
		text = join(text, view.Format(", or {} with a charge", number(m.Charge)))
	}
	r.add(append(text, plain(".")))
}
