package world

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Medals is a set of the medals of one level. Saves hold its bits.
type Medals uint8

// The medals, each for one run from a level's entrance to its goal.
const (
	MouseMedal  Medals = 1 << iota // fewer moves than the right-hand mouse, or a goal that it never reaches
	RouteMedal                     // no more moves than the fewest possible
	NoBlowMedal                    // past living monsters, with no blow struck
)

// Has reports whether the set holds a medal.
func (m Medals) Has(medal Medals) bool { return m&medal != 0 }

// Count is how many the set holds.
func (m Medals) Count() int { return bits.OnesCount8(uint8(m)) }

// Medals gives those that can be won here. A level that has none keeps no best either.
func (l *Level) Medals() Medals {
	if l.Number < 1 || l.Solution != nil || l.Par.Fewest < 1 {
		return 0
	}
	offered := RouteMedal
	// Doors stay open, so a second run can take the mouse's own short cuts.
	if l.Par.BeatsMouse(l.Par.Shortest) {
		offered |= MouseMedal
	}
	if l.hasFoeToPass() {
		offered |= NoBlowMedal
	}
	return offered
}

// BeatsMouse reports whether a run of so many moves beats the mouse.
func (p Par) BeatsMouse(moves int) bool { return p.Mouse < 0 || moves < p.Mouse }

// hasFoeToPass leaves out a guardian, who has to be beaten.
func (l *Level) hasFoeToPass() bool {
	isPlaced := slices.ContainsFunc(l.stock.foes, func(foe Slot) bool { return foe.Name != l.Guardian })
	isScattered := slices.ContainsFunc(l.stock.monsters, func(kind string) bool { return kind != l.Guardian })
	return isPlaced || isScattered && len(l.stock.floors) > 0
}

// Result is the best of all a player's runs of one level.
type Result struct {
	// Best is the fewest moves, or 0 if there has been no run.
	Best   int
	Medals Medals
}

// A result is one record, named for its level, with the medals in its low bits and the moves above them.
const (
	resultPrefix = "level/"
	medalBits    = 8
)

func resultOf(record Record) Result {
	return Result{Best: int(record >> medalBits), Medals: Medals(record % (1 << medalBits))}
}

// Result gives the player's in the level with an ID.
func (p *Player) Result(level string) Result {
	return resultOf(p.Records.Get(Named(resultPrefix + level)))
}

// SetResult replaces a result, or with a zero one removes it.
func (p *Player) SetResult(level string, result Result) {
	p.Records.Set(Named(resultPrefix+level), Record(result.Best)<<medalBits|Record(result.Medals))
}

// Results yields each by its level's ID, which the world may no longer have.
func (p *Player) Results() iter.Seq2[string, Result] {
	return func(yield func(string, Result) bool) {
		for slot, record := range p.Records.All() {
			level, isResult := strings.CutPrefix(slot.Name, resultPrefix)
			if !isResult {
				continue
			}
			if !yield(level, resultOf(record)) {
				return
			}
		}
	}
}
