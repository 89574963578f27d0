package rules

import (
	"math"

	"clew/game/internal/event"
	"clew/world"
)

// NewCharacter makes a character that has never played.
func (g *Game) NewCharacter(id int64, name string, seed uint64) *Character {
	c := &Character{Player: &world.Player{ID: id}, Name: name}
	g.begin(c, seed)
	return c
}

// Restart makes a character new. Their settings stay, and so does a try at the daily maze, which must be their only one.
// The daily puzzle and the Deep are no part of one game, and are left as they stand. So are medals, bests and places on the boards.
type Restart struct{}

func (Restart) do(t *turn) *event.Refused {
	from := t.Here
	seed := uint64(t.roll(math.MaxInt32))
	t.offerToBoards()
	t.settleGifts()
	t.endStay()
	for _, visit := range t.Visits() {
		if world.IsDaily(visit.Level) {
			visit.Piles.Clear()
		} else {
			t.Forget(visit.Level)
		}
	}
	t.Pack.Clear()
	t.Sold.Clear()
	t.Facts.Clear()
	t.noteLayouts()
	for slot := range t.Attempts.All() {
		if series := world.SeriesOf(slot.Name); series != world.DailySeries && series != world.DeepSeries {
			t.Attempts.Set(slot, world.Attempt{})
		}
	}
	t.Game.begin(t.Character, seed)
	withheld := min(t.record(world.GivenRecord), t.Coins)
	t.Coins -= withheld
	t.moved = true
	t.emit(event.Restarted{From: from, Withheld: withheld})
	t.emit(event.Room)
	return nil
}

// BestWin is the fewest moves in which a game before the latest restart was won, or 0 if none was.
func (c *Character) BestWin() int { return c.record(world.WinRecord) }

// offerToBoards offers the boards a game that is being given up.
func (t *turn) offerToBoards() {
	if t.Won && (t.BestWin() == 0 || t.WonIn < t.BestWin()) {
		t.setRecord(world.WinRecord, t.WonIn)
	}
	t.Game.save(world.GameEnded{Player: t.ID, Sheet: t.Sheet, Riches: t.riches()})
}

// begin gives a character who has nothing what a newcomer has, and puts them where play starts.
func (g *Game) begin(c *Character, seed uint64) {
	w := g.World
	c.Sheet = world.Sheet{Seed: seed, Settings: c.Settings, Coins: w.Newcomer.Coins, Health: w.Newcomer.Health}
	for _, name := range w.Newcomer.Items {
		c.Carry(name, 1)
		if hand := c.handFor(w.Item(name)); hand != nil {
			*hand = name
		}
	}
	w.Furnish(c.Player, w.Town)
	c.standAt(w.Park())

	// One who asks to play a single maze has no use for the town yet.
	if w.Bare && len(w.Levels) == 1 {
		level := w.Levels[0]
		w.Furnish(c.Player, level)
		c.standAt(level.Entrance())
		c.Deepest = 1
		c.Facing = level.Maze.Ends().Facing
		c.Visiting.Learn(c.Square, world.Walked)
		c.startRun()
	}
}
