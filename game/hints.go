package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// hint names the next thing worth doing.
func (t *turn) hint(command) {
	foes := t.foesInSight()
	switch {
	case slices.ContainsFunc(foes, func(f foe) bool { return f.Mood == world.Charging }):
		t.say(dodgeAdvice)
	case len(foes) > 0 && foes[0].distance == 0 && t.badlyHurt():
		t.say("You are losing. `flee`, then `go home`, where you will heal.")
	case len(foes) > 0 && foes[0].distance == 0 && t.outlasts(foes[0]):
		t.say("Trading blows with the {} will lose. `flee`, step aside when it charges, and `attack` while it is dazed.", danger(foes[0].kind.Name))
	case len(foes) > 0 && foes[0].distance == 0:
		t.say("`attack {}`, or `flee`. `examine {}` shows how strong it is.", plain(foes[0].kind.Name), plain(foes[0].kind.Name))
	case t.betterGear(t.inPack()) != nil:
		t.say("You carry something better than what you are using: `equip {}`.", plain(t.betterGear(t.inPack()).Name))
	case !t.inTown() && t.here.Level.Par.Shortest < 0:
		t.say("This maze has no way through. `go home`, then try another level.")
	case t.newFind() != "":
		t.say("There is something here for you: `take {}`.", plain(t.newFind()))
	case t.here.Chest() != nil && t.canOpen(t.here.Chest()):
		t.say("There is something here for you: `open {}`.", plain(t.here.Chest().Name))
	case t.inTown() && t.Won:
		t.say("You have won. `restart` deals a new game.")
		if _, _, ok := t.dm.doorTo(world.Daily); ok {
			t.appendToLast(view.Format(" There is also a new maze every day: `go to daily`.")...)
		}
	case t.inTown():
		t.townHint()
	case t.badlyHurt():
		t.say("You are badly hurt. `go home` to heal: the gate will bring you back.")
	default:
		t.assist()
		t.mazeHint()
	}
}

const dodgeAdvice = "A charge runs in a straight line. Step aside (`flee` picks a way) and it hits the wall, dazed, and takes double damage. " +
	"If you are hemmed in, walking into its room stops it too."

// outlasts reports whether a foe that can be made to charge would win a plain exchange of blows.
func (t *turn) outlasts(f foe) bool {
	blowsToWin := (f.Health - 1) / max(t.item(t.Weapon).Power, bareHands)
	return f.kind.Charge > 0 && f.Mood == world.Alert && blowsToWin*max(f.kind.Damage-t.item(t.Armour).Power, 1) >= t.Health
}

// newFind names something here that the player did not put down, if there is room for it.
func (t *turn) newFind() string {
	for slot, pile := range t.visit.Piles.At(t.Square) {
		if pile.Count > pile.Dropped && slot.Name != world.Coins && t.load() < maxLoad {
			return slot.Name
		}
	}
	return ""
}

func (t *turn) canOpen(chest *world.Lock) bool {
	state := t.visit.State(chest)
	return state == world.Shut || state == world.Locked && t.Has(chest.Key) > 0
}

// betterGear is the one of some items that beats what is in use by the most, or nil.
func (t *turn) betterGear(names []string) (best *world.Item) {
	gain := func(item *world.Item) int { return item.Power - t.item(*t.handFor(item)).Power }
	for _, name := range names {
		if item := t.item(name); t.outdoes(item) && (best == nil || gain(item) > gain(best)) {
			best = item
		}
	}
	return best
}

func (t *turn) townHint() {
	for _, name := range t.inPack() {
		if item := t.item(name); (item.Kind == world.Gem || item.Kind == world.Treasure) && t.buyerOf(item) != nil {
			t.say("You have something to sell: `go to {}`, then `sell all`.", plain(strings.ToLower(t.buyerOf(item).Name)))
			return
		}
	}
	for _, shop := range t.dm.world.Shops {
		affordable := slices.DeleteFunc(slices.Clone(shop.Staples), func(name string) bool { return t.item(name).Price > t.Coins })
		if item := t.betterGear(affordable); item != nil {
			t.say("You can afford {}: `go to {}`, then `buy {}`.", thing(item.Phrase), plain(strings.ToLower(shop.Name)), plain(item.Name))
			return
		}
	}
	t.say("The way on is in the maze: `go to level {}`.", number(t.behindGate().Number))
}

func (t *turn) mazeHint() {
	level := t.here.Level
	for slot, pile := range t.visit.Piles.All() {
		if slot.Name == world.Coins && pile.Dropped > 0 {
			t.say("You left {} where you fell: `go to coins`.", coins(pile.Dropped))
			return
		}
	}
	switch {
	case t.here.IsGoal() && t.guardian() != nil:
		t.say("The {} must be beaten first. `wait` here, or go and look.", danger(t.guardian().kind.Name))
	case t.here.IsGoal() && t.nearestUnseen() != nil:
		t.say("You have found the way on: go `down`. Or `explore` first, since every dead end holds something.")
	case t.here.IsGoal():
		t.say("You have found the way on: go `down`.")
	case t.pointTo("The way on", level.Maze.IsGoal), t.pointToKey(), t.recallKey():
	default:
		t.say("The way on is far off, to the {}.", bearing(t.Square, level.Maze.Ends().Goals[0]))
	}
}

// pointToKey points to a key that is not in hand, on the floor or in a chest.
func (t *turn) pointToKey() bool {
	for _, lock := range slices.Concat(t.here.Level.Doors, t.here.Level.Chests) {
		holdsKey := func(s maze.Square) bool {
			chest := t.here.Level.At(s).Chest()
			return t.visit.Piles.Get(world.Slot{Square: s, Name: lock.Key}).Count > 0 ||
				chest != nil && t.visit.State(chest) != world.Open && slices.Contains(chest.Items, lock.Key)
		}
		if t.visit.State(lock) == world.Locked && t.Has(lock.Key) == 0 && t.pointTo("You need the "+lock.Key+", which", holdsKey) {
			return true
		}
	}
	return false
}

// recallKey says where the key to a locked door was left, if that is in another level.
func (t *turn) recallKey() bool {
	for _, visit := range t.Visits() {
		for slot := range visit.Piles.All() {
			needsIt := func(door *world.Lock) bool { return door.Key == slot.Name && t.visit.State(door) == world.Locked }
			if visit != t.visit && slices.ContainsFunc(t.here.Level.Doors, needsIt) {
				level := t.dm.level(visit.Level)
				t.say("You need the {}, which you left behind: {}, {}.", thing(slot.Name), title(level.At(slot.Square).Name()), plain(levelTitle(level)))
				return true
			}
		}
	}
	return false
}

func (t *turn) pointTo(what string, wanted func(maze.Square) bool) bool {
	switch trail := t.nearest(t.canPass, wanted); {
	case trail == nil:
		return false
	case trail.Moves == 0:
		t.say("{} is right here.", plain(what))
	default:
		t.say("{} is {} away, to the {}. Start by going `{}`.", plain(what), counted(trail.Moves, "step"), bearing(t.Square, trail.Square), way(trail.Route()[0]))
	}
	return true
}
