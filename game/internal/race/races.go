// Package race keeps the races: who is in each, how far they have come, and what is due when. It knows players only by
// their IDs, and the time only as it is told it, in milliseconds. Nothing here is saved.
//
// A race is open until its opener starts it. After a countdown it runs until every racer has finished or retired.
// It is then over, and a rematch opens it again.
package race

import (
	"math/rand/v2"
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
)

// Races holds them all.
type Races struct {
	now int64
	// due is when Advance next has something to do, or 0 if it never will.
	due  int64
	list []*Race
	// of finds a member's race, by their ID.
	of map[int64]*Race
	// serial counts the races opened and the courses ordered.
	serial uint64

	news   []News
	orders []Order
}

// News is for some members of a race. From is the player whose doing it is, or 0. With no Event, it means that each of them
// must be put on the course, or taken off it.
type News struct {
	From  int64
	To    []int64
	Event event.Event
}

// NewRaces starts with none.
func NewRaces() *Races { return &Races{of: map[int64]*Race{}} }

// Player is someone who opens or joins a race.
type Player struct {
	ID   int64
	Name string
	// Seed is one that other players do not know.
	Seed uint64
}

// Open makes a race. The opener must be in no other.
func (all *Races) Open(opener Player, plan Plan) *Race {
	r := &Race{all: all, Code: newCode(all.dice(opener)), Plan: plan, glimpsed: map[int64]bool{}}
	all.list = append(all.list, r)
	r.enterStage(view.RaceOpen)
	r.opener = r.admit(opener)
	r.opener.isEntered = !plan.Refereed
	return r
}

func (all *Races) dice(p Player) *rand.Rand {
	all.serial++
	return rand.New(rand.NewPCG(p.Seed+all.serial, uint64(all.now)))
}

// newCode has no vowel, so it spells nothing, and no letter that is mistaken for a digit.
func newCode(dice *rand.Rand) string {
	const letters, length = "bcdfghjkmnpqrstvwxz23456789", 8
	code := make([]byte, length)
	for i := range code {
		code[i] = letters[dice.IntN(len(letters))]
	}
	return string(code)
}

// Of gives the race that a player is in, and their place in it. Both are nil if there is none.
func (all *Races) Of(id int64) (*Race, *Racer) {
	r := all.of[id]
	if r == nil {
		return nil, nil
	}
	return r, r.member(id)
}

// Coded is nil unless a race has that code.
func (all *Races) Coded(code string) *Race {
	for _, r := range all.list {
		if strings.EqualFold(r.Code, code) {
			return r
		}
	}
	return nil
}

// Named finds a race by its code, or by its opener, who may have dropped for a moment. It is nil if there is none.
func (all *Races) Named(name string) *Race {
	for _, r := range all.list {
		if strings.EqualFold(r.opener.Name, name) {
			return r
		}
	}
	return all.Coded(name)
}

// Joinable lists those that are open or under way, oldest first.
func (all *Races) Joinable() (races []*Race) {
	for _, r := range all.list {
		if r.stage != view.RaceOver && r.Plan.Ghost == "" {
			races = append(races, r)
		}
	}
	return races
}

// Now is the time in milliseconds, as Advance last gave it. The game has no other clock.
func (all *Races) Now() int64 { return all.now }

// Advance takes the time, and does whatever is due.
func (all *Races) Advance(now int64) {
	all.now = now
	if all.due == 0 || now < all.due {
		return
	}
	all.due = 0
	for _, r := range slices.Clone(all.list) {
		if r.due <= now {
			r.due = 0
			r.advance()
		} else {
			r.wakeAt(r.due)
		}
	}
}

// Due is when Advance next has something to do, or 0 if it never will.
func (all *Races) Due() int64 { return all.due }

// TakeNews gives what has happened since it was last called, in order.
func (all *Races) TakeNews() []News {
	news := all.news
	all.news = nil
	return news
}

// TakeOrders gives the courses that have been asked for since it was last called. Each is answered with Lay.
func (all *Races) TakeOrders() []Order {
	orders := all.orders
	all.orders = nil
	return orders
}

// Lay hands a race the course that it ordered, which is nil if none could be made.
func (all *Races) Lay(order Order, course *Course) {
	r := order.race
	isWanted := r.levelID == order.levelID && r.stage == view.RaceCounting && slices.Contains(all.list, r)
	if !isWanted {
		return
	}
	if course == nil {
		r.enterStage(view.RaceOpen)
		r.tell(nil, event.CourseFailed{Race: r.Standing()})
		return
	}
	r.Course = course
	r.wakeAt(all.now)
}

func (all *Races) forget(r *Race) {
	for _, member := range r.members {
		if all.of[member.ID] == r {
			delete(all.of, member.ID)
		}
	}
	all.list = slices.DeleteFunc(all.list, func(other *Race) bool { return other == r })
}
