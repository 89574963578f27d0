package world

import (
	"math/rand/v2"
	"slices"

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

const (
	// minFloorDistance keeps scattered monsters this many moves from the start.
	minFloorDistance = 3
	// floorsPerPile is how many floors there are for each that gets coins.
	floorsPerPile = 10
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

// foeKinds has the kind of each monster, scattered or placed.
func (s *stock) foeKinds() []string {
	kinds := slices.Clone(s.monsters)
	for _, foe := range s.foes {
		kinds = append(kinds, foe.Name)
	}
	return kinds
}

// survey finds the squares that the author left free.
func (l *Level) survey() {
	taken := map[maze.Square]bool{l.Maze.Start(): true}
	for _, thing := range l.stock.things {
		taken[thing.Square] = true
	}
	for _, chest := range l.Chests {
		taken[chest.Square] = true
	}
	surveyed := 0
	for square, distance := range l.Maze.Reach(l.Maze.Start()) {
		if !taken[square] && !l.Maze.IsGoal(square) {
			l.addFreeSquare(square, distance)
		}
		surveyed++
		if surveyed == maxSurveyed {
			break
		}
	}
}

func (l *Level) addFreeSquare(square maze.Square, distance int) {
	s := &l.stock
	deadEnd := l.Maze.Ways(square) == 1
	if deadEnd && len(s.nooks) < maxNooks {
		s.nooks = append(s.nooks, square)
	}
	if !deadEnd && len(s.floors) < maxFloors && distance >= minFloorDistance {
		s.floors = append(s.floors, square)
	}
}

// writeClues puts each clue on the wall of a free square, dead ends first.
func (l *Level) writeClues(clues []string) {
	l.clues = map[maze.Square]string{}
	spots := slices.Concat(l.stock.nooks, l.stock.floors)
	for i := range min(len(clues), len(spots)) {
		l.clues[spots[i]] = clues[i]
	}
}

// Furnish begins a player's visit to a level, with what the author placed and the rest from the seed.
func (w *World) Furnish(p *Player, level *Level) *Visit {
	visit := p.Begin(level.ID)
	visit.Layout, visit.Contents = level.Layout, level.contentsText
	for _, thing := range level.stock.things {
		visit.Lay(thing.Square, thing.Name, Pile{Count: thing.count})
	}
	dice := level.dice(p)
	level.scatterRewards(visit, dice)
	for _, foe := range level.foeHomes(shuffled(level.stock.floors, dice)) {
		visit.Foes.Set(foe, Foe{Square: foe.Square, Health: w.monsters[foe.Name].Health})
	}
	return visit
}

// dice decide where things are scattered in a player's copy of the level.
func (l *Level) dice(p *Player) *rand.Rand {
	seed := p.Seed
	if l.Number == DailyNumber {
		seed = 0 // the same for all
	}
	return rand.New(rand.NewPCG(seed, hash(l.ID)))
}

// scatterRewards puts loot or coins in every dead end, and a few coins along the passages.
func (l *Level) scatterRewards(visit *Visit, dice *rand.Rand) {
	s := &l.stock
	for i, square := range l.rewardSpots(dice) {
		switch {
		case i < len(s.loot):
			visit.Lay(square, s.loot[i], Pile{Count: 1})
		case s.coins == 0:
			return // the loot is all laid, and there is nothing else to scatter
		case i < len(s.nooks):
			visit.Lay(square, Coins, Pile{Count: s.coins/2 + 1 + dice.IntN(s.coins)})
		case i%floorsPerPile == 0:
			visit.Lay(square, Coins, Pile{Count: 1 + dice.IntN(s.coins/2+1)})
		}
	}
}

// rewardSpots shuffles the free squares, but keeps the dead ends first.
func (l *Level) rewardSpots(dice *rand.Rand) []maze.Square {
	nooks := shuffled(l.stock.nooks, dice)
	return append(nooks, shuffled(l.stock.floors, dice)...)
}

// foeHomes lists the placed monsters, and as many of the scattered ones as there is room for on some floors.
func (l *Level) foeHomes(floors []maze.Square) []Slot {
	foes := slices.Clone(l.stock.foes)
	homes := slices.Clone(floors)
	for _, kind := range l.stock.monsters {
		// Two of a kind with one home would be saved as one.
		free := slices.IndexFunc(homes, func(home maze.Square) bool { return !slices.Contains(foes, Slot{home, kind}) })
		if free >= 0 {
			foes = append(foes, Slot{homes[free], kind})
			homes = slices.Delete(homes, free, free+1)
		}
	}
	return foes
}

func shuffled(squares []maze.Square, dice *rand.Rand) []maze.Square {
	squares = slices.Clone(squares)
	dice.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return squares
}
