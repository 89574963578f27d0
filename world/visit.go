package world

import (
	"iter"

	"clew/world/maze"
)

// Visit is one player's own copy of a level: their map, loot, doors and monsters.
type Visit struct {
	Level string
	Progress
	// Seen is keyed by a chunk's first square.
	Seen Table[Chunk]
	// Piles is keyed by square and item.
	Piles Table[Pile]
	// Locks is keyed by a Lock's Slot, and holds only those that the player has touched.
	Locks Table[LockState]
	// Baits is keyed by square.
	Baits Table[BaitTurns]
	// Foes is keyed by a monster's home square and its kind.
	Foes Table[Foe]

	begun bool
	saved Progress
	// stowed stands for Piles while they are packed away.
	stowed string
}

// Progress is how far a player has come in a level.
type Progress struct {
	// Layout is the level's, and Contents records its walls and what was in it, as they were when the visit
	// was furnished or last refitted. Contents is empty in a save of format 1.
	Layout   int64
	Contents string
	// Moves counts the steps taken here until the level was Finished, apart from those of the present stay.
	Moves    int
	Finished bool
	// Assisted means that the mouse or a hint showed the way before it was finished.
	Assisted bool
}

// Pile is some of one item, or of Coins, on the floor. Dropped of them are the player's own.
type Pile struct{ Count, Dropped int }

// BaitTurns is the number of turns for which bait keeps a monster feeding.
type BaitTurns int

// Meal is another name for BaitTurns.
//
// Deprecated: use BaitTurns.
type Meal = BaitTurns

// LockState is how a door or a chest stands.
type LockState string

// The states. Only a chest can be Shut: a door that is not locked is open.
const (
	Locked LockState = "locked"
	Shut   LockState = "shut"
	Open   LockState = "open"
)

// Foe is a living monster.
type Foe struct {
	Square maze.Square
	Health int
	Mood   Mood
	// Turns is how much longer it is Dazed or Feeding, and Aim the way that it is Charging.
	Turns int
	Aim   maze.Direction
	// Bars has a bit for each direction in which a player in its room must push past it.
	Bars uint8
}

// Mood is what a foe is busy with.
type Mood string

// The moods.
const (
	Alert    Mood = ""
	Charging Mood = "charging"
	Dazed    Mood = "dazed"
	Feeding  Mood = "feeding"
)

// Lay puts things on the floor, or with negative numbers takes them up.
func (v *Visit) Lay(square maze.Square, item string, more Pile) {
	pile := v.Piles.Get(Slot{square, item})
	pile.Count += more.Count
	pile.Dropped = min(pile.Dropped+more.Dropped, pile.Count)
	v.Piles.Set(Slot{square, item}, pile)
}

// State says how a door or chest stands for this player.
func (v *Visit) State(lock *Lock) LockState {
	if state := v.Locks.Get(lock.Slot); state != "" {
		return state
	}
	return lock.initial
}

// Yields reports whether a lock, which may be nil, gives way: it is not locked, or its key is carried.
// This is the one statement of that rule. The game plays by it, and the loader hides and checks keys by it.
func (v *Visit) Yields(lock *Lock, carries func(item string) bool) bool {
	return lock == nil || v.State(lock) != Locked || carries(lock.Key)
}

// Knowledge is what a player knows of a square.
type Knowledge uint8

// Each degree includes the one before.
const (
	Unknown Knowledge = iota
	Mapped
	Walked
)

// Chunk holds two bits of Knowledge for each of 16 x 16 squares, so a step saves one small row.
type Chunk [chunkSide * chunkSide / 4]byte

const chunkSide = 16

// chunkOf finds a square's two bits: their chunk, their byte in it, and how far up that byte they are.
func chunkOf(s maze.Square) (slot Slot, index, shift int) {
	row, col := s.Row%chunkSide, s.Col%chunkSide
	slot = Slot{Square: maze.Square{Row: s.Row - row, Col: s.Col - col}}
	position := row*chunkSide + col
	return slot, position / 4, position % 4 * 2
}

// Knows says what is known of a square inside the grid.
func (v *Visit) Knows(s maze.Square) Knowledge {
	slot, index, shift := chunkOf(s)
	if i, found := v.Seen.find(slot); found {
		return Knowledge(v.Seen.rows[i].value[index] >> shift & 3)
	}
	return Unknown
}

// Learn adds to what is known of a square inside the grid.
func (v *Visit) Learn(s maze.Square, knowledge Knowledge) {
	if knowledge <= v.Knows(s) {
		return
	}
	slot, index, shift := chunkOf(s)
	chunk := v.Seen.Get(slot)
	chunk[index] &^= 3 << shift
	chunk[index] |= byte(knowledge) << shift
	v.Seen.Set(slot, chunk)
}

// known yields every square that is not Unknown.
func (v *Visit) known() iter.Seq2[maze.Square, Knowledge] {
	return func(yield func(maze.Square, Knowledge) bool) {
		for slot := range v.Seen.All() {
			for i := range chunkSide * chunkSide {
				square := maze.Square{Row: slot.Square.Row + i/chunkSide, Col: slot.Square.Col + i%chunkSide}
				knowledge := v.Knows(square)
				if knowledge == Unknown {
					continue
				}
				if !yield(square, knowledge) {
					return
				}
			}
		}
	}
}
