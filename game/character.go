package game

import (
	"math/rand/v2"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// character is a player in memory: what is saved, and what is derived from it or can be lost.
type character struct {
	*world.Player
	name  string
	here  world.Location
	visit *world.Visit

	// main is the connection that hears events. It is nil during a lone visit for one line.
	main    *seat
	seats   int
	touched bool
	// inRoom and inAll are its places in the company's lists.
	inRoom, inAll int

	// trail holds the latest steps in this level, for "back".
	trail []maze.Direction
	// noticed holds the foes that have already stopped a walk by being seen or heard.
	noticed []world.Slot
}

func (c *character) settings() view.Settings { return view.Settings(c.Settings) }

func (c *character) inTown() bool { return c.here.Level.Number == 0 }

// standAt puts the character on a square of a level that has been furnished.
func (c *character) standAt(where world.Location) {
	if c.Level != where.Level.ID || c.visit == nil {
		c.visit, c.trail, c.noticed = c.Visit(where.Level.ID), nil, nil
	}
	c.here, c.Level, c.Square = where, where.Level.ID, where.Square
}

// knows says what is known of a square in the present level. The whole town is known from the start.
func (c *character) knows(s maze.Square) world.Knowledge {
	if c.inTown() {
		return world.Walked
	}
	return c.visit.Knows(s)
}

// roll throws a die numbered from 0. The count of throws is saved, so reconnecting cannot change one.
func (c *character) roll(sides int) int {
	c.Rolls++
	return rand.New(rand.NewPCG(c.Seed, uint64(c.Rolls))).IntN(sides)
}

// load counts the things carried.
func (c *character) load() (count int) {
	for _, n := range c.Pack.All() {
		count += int(n)
	}
	return count
}

func (dm *DungeonMaster) maxHealth(c *character) int {
	return dm.world.Newcomer.Health + dm.world.Newcomer.HealthPerLevel*max(c.Deepest-1, 0)
}

// create makes a character new. Their settings stay, and so does a try at the daily maze, which must be their only one.
func (dm *DungeonMaster) create(c *character, seed uint64) {
	w := dm.world
	if c.visit != nil {
		c.endStay(w)
	}
	for _, visit := range c.Visits() {
		if world.IsDaily(visit.Level) {
			visit.Piles.Clear()
		} else {
			c.Forget(visit.Level)
		}
	}
	c.Pack.Clear()
	c.Sold.Clear()
	c.Facts.Clear()
	c.Sheet = world.Sheet{Seed: seed, Settings: c.Settings, Coins: w.Newcomer.Coins, Health: w.Newcomer.Health}
	for _, name := range w.Newcomer.Items {
		c.Carry(name, 1)
		if hand := c.handFor(w.Item(name)); hand != nil {
			*hand = name
		}
	}
	w.Furnish(c.Player, w.Town)
	c.standAt(w.Park())
	if w.Bare && len(w.Levels) == 1 {
		w.Furnish(c.Player, w.Levels[0])
		c.standAt(w.Levels[0].Entrance())
		c.Deepest, c.Facing = 1, c.here.Level.Maze.Ends().Facing
		c.visit.Learn(c.Square, world.Walked)
	}
}

// handFor points to where a weapon or armour is equipped, and is nil for anything else.
func (c *character) handFor(item *world.Item) *string {
	switch item.Kind {
	case world.Weapon:
		return &c.Weapon
	case world.Armour:
		return &c.Armour
	}
	return nil
}

// levelMoves counts the steps taken in the present level, up to finishing it.
func (c *character) levelMoves() int {
	if c.visit.Finished || c.inTown() {
		return c.visit.Moves
	}
	return c.visit.Moves + c.Moves - c.EnteredAt
}

// endStay settles a level that the character is leaving. Monsters go home and heal. Doors that the
// player locked swing open, so that a key left behind one can never make the game unwinnable.
func (c *character) endStay(w *world.World) {
	c.visit.Moves, c.EnteredAt = c.levelMoves(), c.Moves
	for home := range c.visit.Foes.All() {
		c.visit.Foes.Set(home, world.Foe{Square: home.Square, Health: w.Monster(home.Name).Health})
	}
	for _, door := range c.here.Level.Doors {
		if c.visit.Locks.Get(door.Slot) == world.Locked {
			c.visit.Locks.Set(door.Slot, world.Open)
		}
	}
}
