package world

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"clew/world/maze"
)

// contents is what a level is furnished from. Each visit keeps it as text, so that
// an edit can be told from what the player has done.
type contents struct {
	// walls is a fingerprint of the maze.
	walls string
	start maze.Square
	// coins is the size of a typical scattered pile.
	coins int
	// entries has the doors and chests first, then what the author placed, then what is scattered.
	entries []entry
}

// entry is one door, chest, item, pile of coins or monster.
type entry struct {
	kind entryKind
	// The square is zero for what is scattered.
	Slot
	// side is for a door, and key for a door or chest that starts locked.
	side maze.Direction
	key  string
	// count is 1 for an item, and the amount for coins.
	count int
}

// entryKind is named as in a level's file. Saves hold these names.
type entryKind string

const (
	doorEntry         entryKind = "door"
	chestEntry        entryKind = "chest"
	thingEntry        entryKind = "thing"
	chestItemEntry    entryKind = "items"
	lootEntry         entryKind = "loot"
	placedFoeEntry    entryKind = "monster"
	scatteredFoeEntry entryKind = "monsters"
)

func (e entry) isLock() bool { return e.kind == doorEntry || e.kind == chestEntry }

func (e entry) isFoe() bool { return e.kind == placedFoeEntry || e.kind == scatteredFoeEntry }

// summarise derives what saved visits are compared with, once all else in the level is settled.
func (l *Level) summarise() {
	fingerprint := l.Maze.Fingerprint()
	l.Layout = l.layout(fingerprint)
	// A plain maze file or a day's maze has no ends that an author could move, and is spared a second pass.
	l.walls = cmp.Or(l.walls, fingerprint)
	l.contentsText = l.contents().String()
}

// wallsFingerprint is the same for two mazes that differ only in their start and goals.
func wallsFingerprint(m *maze.Maze) string {
	first := 0
	for !m.Floor(m.SquareAt(first)) {
		first++
	}
	withoutEnds, _ := m.Plan().Build(maze.Ends{Start: m.SquareAt(first)}) // only a start off the floor fails
	return withoutEnds.Fingerprint()
}

// layout sums up the walls, the ends and what the author placed. Words, prices and the order of the
// entries are left out. Saves hold it: it must come out the same in every release.
func (l *Level) layout(fingerprint string) int64 {
	parts := []string{fmt.Sprintln("maze", fingerprint, l.Guardian)}
	for _, lock := range l.doorsAndChests() {
		items := slices.Sorted(slices.Values(lock.Items))
		parts = append(parts, fmt.Sprintln("lock", lock.Square, lock.Name, lock.Side, lock.Key, lock.initial, items))
	}
	for _, thing := range l.stock.things {
		parts = append(parts, fmt.Sprintln("thing", thing.Square, thing.Name))
	}
	for _, foe := range l.stock.foes {
		parts = append(parts, fmt.Sprintln("foe", foe.Square, foe.Name))
	}
	slices.Sort(parts)
	return int64(hash(strings.Join(parts, "")))
}

func hash(text string) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return sum.Sum64()
}

func (l *Level) doorsAndChests() []*Lock { return slices.Concat(l.Doors, l.Chests) }

func (l *Level) contents() contents {
	var entries []entry
	for _, door := range l.Doors {
		entries = append(entries, door.entry(doorEntry))
	}
	for _, chest := range l.Chests {
		entries = append(entries, chest.entry(chestEntry))
	}
	for _, thing := range l.stock.things {
		entries = append(entries, entry{kind: thingEntry, Slot: thing.Slot, count: thing.count})
	}
	for _, chest := range l.Chests {
		for _, item := range chest.Items {
			entries = append(entries, entry{kind: chestItemEntry, Slot: Slot{chest.Square, item}, count: 1})
		}
		if chest.Coins > 0 {
			entries = append(entries, entry{kind: chestItemEntry, Slot: Slot{chest.Square, Coins}, count: chest.Coins})
		}
	}
	for _, foe := range l.stock.foes {
		entries = append(entries, entry{kind: placedFoeEntry, Slot: foe})
	}
	for _, item := range l.stock.loot {
		entries = append(entries, entry{kind: lootEntry, Slot: Named(item), count: 1})
	}
	for _, kind := range l.stock.monsters {
		entries = append(entries, entry{kind: scatteredFoeEntry, Slot: Named(kind)})
	}
	return contents{walls: l.walls, start: l.Maze.Start(), coins: l.stock.coins, entries: entries}
}

func (lock *Lock) entry(kind entryKind) entry {
	e := entry{kind: kind, Slot: lock.Slot, side: lock.Side}
	if lock.initial == Locked {
		e.key = lock.Key
	}
	return e
}

// The text is one heading, and a line for each entry. Every later release must be able to read it.
const (
	headingFormat = "%s %d,%d %d\n"
	entryFormat   = "%s %q %d,%d %d %q %d\n"
)

func (c contents) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, headingFormat, c.walls, c.start.Row, c.start.Col, c.coins)
	for _, e := range c.entries {
		fmt.Fprintf(&text, entryFormat, e.kind, e.Name, e.Square.Row, e.Square.Col, e.side, e.key, e.count)
	}
	return text.String()
}

// parseContents is the inverse of String. It is false for the empty text of a visit saved in format 1.
func parseContents(text string) (c contents, ok bool) {
	heading, lines, _ := strings.Cut(text, "\n")
	if _, err := fmt.Sscanf(heading, headingFormat, &c.walls, &c.start.Row, &c.start.Col, &c.coins); err != nil {
		return contents{}, false
	}
	for line := range strings.Lines(lines) {
		var e entry
		_, err := fmt.Sscanf(line, entryFormat, &e.kind, &e.Name, &e.Square.Row, &e.Square.Col, &e.side, &e.key, &e.count)
		if err != nil {
			return contents{}, false
		}
		c.entries = append(c.entries, e)
	}
	return c, true
}
