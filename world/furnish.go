package world

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"clew/world/maze"
)

// Furnishing is capped, so that entering a huge maze saves no more rows than entering a small one.
const (
	maxNooks    = 100    // dead ends with a reward
	maxFloors   = 400    // other squares that may get something
	maxSurveyed = 20_000 // squares searched for them, nearest the start first
	maxListed   = 100    // entries in one of an author's lists
	maxPlaced   = 500    // things and monsters that the author placed in one level
)

// stock is what a level is furnished with.
type stock struct {
	// things and foes were placed by the author.
	things []placed
	foes   []Slot
	// loot, monsters and piles of about this many coins are placed by the seed.
	loot, monsters []string
	coins          int
	// nooks are the free dead ends, and floors the other free squares.
	nooks, floors []maze.Square
}

type placed struct {
	Slot
	count int
}

// survey finds the squares that the author left free, and writes the clues in some of the dead ends.
func (l *Level) survey(clues []string) {
	taken := map[maze.Square]bool{l.Maze.Start(): true}
	for _, thing := range l.stock.things {
		taken[thing.Square] = true
	}
	for _, chest := range l.Chests {
		taken[chest.Square] = true
	}
	s, surveyed := &l.stock, 0
	for square, distance := range l.Maze.Reach(l.Maze.Start()) {
		switch deadEnd := l.Maze.Ways(square) == 1; {
		case taken[square] || l.Maze.IsGoal(square):
		case deadEnd && len(s.nooks) < maxNooks:
			s.nooks = append(s.nooks, square)
		case !deadEnd && len(s.floors) < maxFloors && distance > 2:
			s.floors = append(s.floors, square)
		}
		if surveyed++; surveyed == maxSurveyed {
			break
		}
	}
	l.clues = map[maze.Square]string{}
	spots := slices.Concat(s.nooks, s.floors)
	for i, clue := range clues[:min(len(clues), len(spots))] {
		l.clues[spots[i]] = clue
	}
}

// Furnish begins a player's visit to a level, with what the author placed and the rest from the seed.
func (w *World) Furnish(p *Player, level *Level) *Visit {
	visit := p.Begin(level.ID)
	visit.Layout = level.Layout
	for _, thing := range level.stock.things {
		visit.Lay(thing.Square, thing.Name, Pile{Count: thing.count})
	}
	seed := p.Seed
	if level.Number == DailyNumber {
		seed = 0 // the same for all
	}
	dice := rand.New(rand.NewPCG(seed, hash(level.ID)))
	level.scatterRewards(visit, dice)

	foes := slices.Clone(level.stock.foes)
	homes := shuffled(level.stock.floors, dice)
	for _, kind := range level.stock.monsters {
		// Two of a kind with one home would be saved as one.
		if i := slices.IndexFunc(homes, func(home maze.Square) bool { return !slices.Contains(foes, Slot{home, kind}) }); i >= 0 {
			foes, homes = append(foes, Slot{homes[i], kind}), homes[i+1:]
		}
	}
	for _, foe := range foes {
		visit.Foes.Set(foe, Foe{Square: foe.Square, Health: w.monsters[foe.Name].Health})
	}
	return visit
}

// scatterRewards puts loot or coins in every dead end, and a few coins along the passages.
func (l *Level) scatterRewards(visit *Visit, dice *rand.Rand) {
	s := &l.stock
	spots := append(shuffled(s.nooks, dice), shuffled(s.floors, dice)...)
	for i, square := range spots {
		switch {
		case i < len(s.loot):
			visit.Lay(square, s.loot[i], Pile{Count: 1})
		case s.coins == 0:
		case i < len(s.nooks):
			visit.Lay(square, Coins, Pile{Count: s.coins/2 + 1 + dice.IntN(s.coins)})
		case i%10 == 0:
			visit.Lay(square, Coins, Pile{Count: 1 + dice.IntN(s.coins/2+1)})
		}
	}
}

func shuffled(squares []maze.Square, dice *rand.Rand) []maze.Square {
	squares = slices.Clone(squares)
	dice.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return squares
}

// layout sums up the walls, the ends and what the author placed. Words, prices and the order of the
// entries are left out, so that they can be edited freely. Saves hold it: it must come out the same in every release.
func (l *Level) layout() int64 {
	parts := []string{fmt.Sprintln("maze", l.Maze.Fingerprint(), l.Guardian)}
	for _, lock := range slices.Concat(l.Doors, l.Chests) {
		parts = append(parts, fmt.Sprintln("lock", lock.Square, lock.Name, lock.Side, lock.Key, lock.initial, slices.Sorted(slices.Values(lock.Items))))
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
