package narrate

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

func offer(role view.Role, name, note string, commands ...string) view.Offer {
	return view.Offer{Role: role, Name: name, Note: note, Commands: commands}
}

func (r *Reply) exitOffers() (offers []view.Offer) {
	for _, e := range r.s.Here.Exits() {
		way := e.Direction.String()
		offers = append(offers, offer(view.Exit, way, r.exitNote(e), "go "+way))
	}
	if chamber := r.s.ChamberHere(); chamber != nil {
		offers = append(offers, offer(view.Exit, chamber.Name, "", enterCommand(chamber)))
	}
	return offers
}

func enterCommand(chamber *world.Chamber) string { return "enter " + typed(chamber.Name).Text }

func (r *Reply) foeOffers(foes []rules.Foe) (offers []view.Offer) {
	var named []string
	for _, f := range foes {
		name := f.Monster.Name
		if !f.IsHostile() || slices.Contains(named, name) {
			continue
		}
		named = append(named, name)
		verb := "examine "
		if r.s.CanStrike(f) {
			verb = "attack "
		}
		offers = append(offers, offer(view.Danger, name, "", verb+name))
	}
	if offers == nil {
		return nil
	}
	return append(offers, offer(view.Danger, "", "", "flee"), offer(view.Danger, "", "", "wait"))
}

func (r *Reply) floorOffers() (offers []view.Offer) {
	lots := rules.Lots(r.s.OnFloor())
	if len(lots) > 1 {
		offers = append(offers, offer(view.Thing, "", "", "take all"))
	}
	for _, lot := range lots {
		offers = append(offers, offer(view.Thing, lot.Name, "", "take "+lot.Name))
	}
	return offers
}

func (r *Reply) lockOffers() (offers []view.Offer) {
	for _, lock := range r.s.LocksHere() {
		_, isDoor := r.s.SideOf(lock)
		isOpen := r.s.Visiting.State(lock) == world.Open
		verb := "examine "
		switch {
		case isOpen && !isDoor:
			continue
		case isOpen && r.s.Has(lock.Key) > 0:
			verb = "lock "
		case !isOpen && r.s.CanOpen(lock):
			verb = "open "
		}
		offers = append(offers, offer(view.Thing, lock.Name, "", verb+lock.Name))
	}
	return offers
}

func (r *Reply) tradeOffers() (offers []view.Offer) {
	if r.s.CheckBank() == nil {
		offers = append(offers, offer(view.Coins, "", "", "deposit all"), offer(view.Coins, "", "", "withdraw all"))
	}
	shop := r.s.Shop()
	if shop == nil {
		return offers
	}
	offers = append(offers, offer(view.Coins, "", "", "list"))
	for _, ware := range r.s.Wares() {
		offers = append(offers, offer(view.Coins, ware.Name, coins(r.s.Item(ware.Name).Price).Text, "buy "+ware.Name, "examine "+ware.Name))
	}
	for _, lot := range rules.Lots(r.s.InPack()) {
		if item := r.s.Item(lot.Name); shop.Pays(item) > 0 && !item.Kept && !r.s.InUse(lot.Name) {
			offers = append(offers, offer(view.Coins, "", "+"+strconv.Itoa(shop.Pays(item)), "sell "+lot.Name))
		}
	}
	return offers
}

func (r *Reply) peopleOffers(people []*story.Prop) (offers []view.Offer) {
	for _, person := range people {
		if !rules.IsCompanion(person) {
			offers = append(offers, offer(view.Person, person.Name, "", "talk to "+person.Name))
		}
	}
	others, _ := r.s.Others(namedInCrowd)
	for _, other := range others {
		offers = append(offers, offer(view.Person, other.Name, "", "tell "+other.Name+" ", "follow "+other.Name, "watch "+other.Name))
	}
	return offers
}

func (r *Reply) topicOffers(people []*story.Prop, greeted string) (offers []view.Offer) {
	isGreeted := func(person *story.Prop) bool { return person.Name == greeted }
	if !slices.ContainsFunc(people, isGreeted) {
		return nil
	}
	for _, topic := range r.s.Topics(greeted) {
		offers = append(offers, offer(view.Person, topic, "", "ask "+greeted+" about "+topic))
	}
	return offers
}

// wordOffers has each feature that the room's own words name. One that only another feature's text names stays unseen.
func (r *Reply) wordOffers() (offers []view.Offer) {
	prose := strings.ToLower(r.prose())
	for _, feature := range r.s.Features() {
		if word := wordInProse(feature, prose); word != "" {
			offers = append(offers, offer(view.Plain, word, "", "examine "+word, "use "+word))
		}
	}
	return offers
}

// wordInProse is the longest of a feature's names that some text holds.
func wordInProse(feature world.Feature, prose string) (longest string) {
	if holdsWord(prose, feature.Name) {
		longest = feature.Name
	}
	for _, word := range feature.Words {
		if len(word) > len(longest) && holdsWord(prose, word) {
			longest = word
		}
	}
	return longest
}

// holdsWord is false where the word is only part of a longer one.
func holdsWord(text, word string) bool {
	for {
		before, after, found := strings.Cut(text, word)
		if !found {
			return false
		}
		joined := strings.TrimRightFunc(before, unicode.IsLetter) != before || strings.TrimLeftFunc(after, unicode.IsLetter) != after
		if !joined {
			return true
		}
		text = strings.TrimLeftFunc(after, unicode.IsLetter)
	}
}

// packOffers includes any companion, who goes wherever the pack does.
func (r *Reply) packOffers(people []*story.Prop) (offers []view.Offer) {
	for _, lot := range rules.Lots(r.s.InPack()) {
		var notes []string
		if lot.Count > 1 {
			notes = append(notes, "×"+strconv.Itoa(lot.Count))
		}
		if r.s.InUse(lot.Name) {
			notes = append(notes, "in use")
		}
		offers = append(offers, offer(view.Thing, lot.Name, strings.Join(notes, ", "), r.commandsFor(r.s.Item(lot.Name), people)...))
	}
	for _, person := range people {
		if rules.IsCompanion(person) {
			offers = append(offers, offer(view.Person, person.Name, "", append([]string{"talk to " + person.Name}, r.errands()...)...))
		}
	}
	return offers
}

// commandsFor begins with one that costs nothing, since a finger may slip.
func (r *Reply) commandsFor(item *world.Item, people []*story.Prop) []string {
	commands := append(make([]string, 0, 4), "examine "+item.Name)
	switch {
	case r.s.InUse(item.Name):
		commands = append(commands, "unequip "+item.Name)
	case rules.IsGear(item):
		commands = append(commands, "equip "+item.Name)
	default:
		commands = append(commands, "use "+item.Name)
	}
	for _, person := range people {
		if !rules.IsCompanion(person) {
			commands = append(commands, "show "+item.Name+" to "+person.Name, "give "+item.Name+" to "+person.Name)
		}
	}
	if item.Kept {
		return commands
	}
	return append(commands, "drop "+item.Name)
}

func (r *Reply) errands() (commands []string) {
	if r.s.CheckMouse() != nil || r.s.InTown() {
		return nil
	}
	for _, d := range maze.Compass() {
		if r.s.Here.Level.Maze.Open(r.s.Square, d) {
			commands = append(commands, "send mouse "+d.String())
		}
	}
	return commands
}
