package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"clew/cmd/internal/door/sshtest"
	"clew/game/view"
)

// A pastime is what some players are doing when the server is killed.
type pastime interface {
	// begin joins them and makes ready.
	begin(t *testing.T, join joiner, round int)
	// play returns when their connections end.
	play(t *testing.T)
	// check joins them to the next server, and counts the things that had been promised.
	check(t *testing.T, join joiner) (promised int)
}

type joiner func(name string) *sshtest.Bot

// streetLength counts the rooms of marketWorld's town, which lie in a row from the stall.
const streetLength = 5

// party paces the street, some steps to a line.
type party struct {
	// members begins with the leader.
	members []*sshtest.Bot
	// firstMoves is each member's count as they set out.
	firstMoves []int
	// trail is the columns that the leader has asked to go through, from the stall.
	trail []int
}

func (p *party) begin(t *testing.T, join joiner, _ int) {
	*p = party{trail: []int{0}}
	for _, name := range []string{"leader", "ada", "bob", "cy"} {
		member := join(name)
		if member.Welcome.Location != stall {
			member.Do(t, "go to stall")
		}
		if name != "leader" {
			member.Do(t, "follow leader")
		}
		p.members = append(p.members, member)
		p.firstMoves = append(p.firstMoves, member.Last.Moves)
	}
}

// nextLine adds a few steps to the trail.
func (p *party) nextLine() string {
	var steps []string
	for range 1 + rand.N(3) {
		col := p.trail[len(p.trail)-1]
		goesEast := col == 0 || col < streetLength-1 && rand.N(2) == 0
		if goesEast {
			steps = append(steps, "east")
			p.trail = append(p.trail, col+1)
		} else {
			steps = append(steps, "west")
			p.trail = append(p.trail, col-1)
		}
	}
	return strings.Join(steps, ". ")
}

func (p *party) play(t *testing.T) {
	var following sync.WaitGroup
	defer following.Wait()
	for _, follower := range p.members[1:] {
		following.Go(func() { _, _ = follower.Reply() }) // none is due, so this reads events until the end
	}
	for {
		reply, err := p.members[0].Try(p.nextLine())
		if err != nil {
			return
		}
		if !reply.OK {
			t.Errorf("the leader is stopped: %s", reply.Text)
			return
		}
	}
}

// lastShownMoves is a player's count, by their latest reply or the latest step that they were led.
func lastShownMoves(player *sshtest.Bot) int {
	moves := player.Last.Moves
	for _, event := range player.Events {
		if event.Kind == "follow" {
			moves = max(moves, event.Moves)
		}
	}
	return moves
}

func (p *party) check(t *testing.T, join joiner) (ledSteps int) {
	most := len(p.trail) - 1
	for i, member := range p.members {
		found := join(member.Welcome.Player).Welcome
		shown, saved := lastShownMoves(member)-p.firstMoves[i], found.Moves-p.firstMoves[i]
		if saved < shown || saved > most {
			t.Fatalf("%s has taken %d steps, want from %d to %d", found.Player, saved, shown, most)
		}
		if want := [2]int{0, p.trail[saved]}; found.Square != want {
			t.Errorf("%s is at %v after %d steps, want %v", found.Player, found.Square, saved, want)
		}
		if i == 0 {
			most = saved // nobody is led further than the leader's own saved steps
		} else {
			ledSteps += shown
		}
	}
	return ledSteps
}

// scribe keeps rewriting a note at the stall.
type scribe struct {
	*sshtest.Bot
	// confirmed is the latest text that was answered, and pending the latest that was sent.
	confirmed, pending string
	written            int
}

// scribes are as many as a wall holds. Each round has new ones, since a day's chalk is soon used up.
type scribes [4]scribe

func (all *scribes) begin(t *testing.T, join joiner, round int) {
	for i := range all {
		all[i] = scribe{Bot: join(fmt.Sprintf("scribe%d-%d", round, i))}
		all[i].write(t)
	}
}

// write reports whether the connection held.
func (s *scribe) write(t *testing.T) bool {
	s.pending = fmt.Sprintf("draft %d of %s", s.written+1, s.Welcome.Player)
	reply, err := s.Try("chalk " + s.pending)
	if err != nil {
		return false
	}
	if !reply.OK {
		t.Errorf("%s cannot chalk: %s", s.Welcome.Player, reply.Text)
	}
	s.confirmed = s.pending
	s.written++
	return true
}

func (all *scribes) play(t *testing.T) {
	const notesADay = 10
	var writing sync.WaitGroup
	for i := range all {
		writing.Go(func() {
			for isConnected := true; isConnected && all[i].written < notesADay; {
				time.Sleep(rand.N(latestKill / 4)) // so that the chalk lasts until about the kill
				isConnected = all[i].write(t)
			}
		})
	}
	writing.Wait()
}

func (all *scribes) check(t *testing.T, join joiner) (notes int) {
	wall := join("reader").Do(t, "read chalk").Text
	if count := strings.Count(wall, "Chalked by"); count != len(all) {
		t.Errorf("the wall has %d notes, want %d:\n%s", count, len(all), wall)
	}
	for _, s := range all {
		if !strings.Contains(wall, s.confirmed) && !strings.Contains(wall, s.pending) {
			t.Errorf("the wall has neither %q nor %q:\n%s", s.confirmed, s.pending, wall)
		}
		// The next round's count shows whether this was saved.
		join(s.Welcome.Player).Do(t, "rub out")
		notes += s.written
	}
	return notes
}

// heat is a race that is cut short, at a different stage each round. Its course is small, so that some have finished by then.
type heat struct {
	racers []*sshtest.Bot
	before []sshtest.Message
	// courseMoves counts each racer's answered moves.
	courseMoves []int
}

func (h *heat) begin(t *testing.T, join joiner, round int) {
	*h = heat{}
	for i, errand := range []string{"buy dagger", "go to green", "go to gatehouse. north", "sell opal"} {
		racer := join(fmt.Sprint("racer", i))
		if round == 0 {
			racer.Do(t, errand)
		}
		h.before = append(h.before, racer.Do(t, "look"))
		if i == 0 {
			racer.Do(t, "race 5x5")
		} else {
			racer.Do(t, "join racer0")
		}
		h.racers = append(h.racers, racer)
	}
	h.courseMoves = make([]int, len(h.racers))
	stages := []view.RaceStage{view.RaceRunning, view.RaceCounting, view.RaceOpen}
	stage := stages[round%len(stages)]
	if stage != view.RaceOpen {
		h.racers[0].Do(t, "start")
	}
	if stage == view.RaceRunning {
		for _, racer := range h.racers {
			racer.Await(t, func(event sshtest.Message) bool { return event.Level == view.RaceLevel })
			racer.Do(t, "look")
		}
	}
}

func (h *heat) play(*testing.T) {
	var racing sync.WaitGroup
	for i, racer := range h.racers {
		racing.Go(func() {
			for racer.Last.Level == view.RaceLevel {
				exits := racer.Last.Exits
				if _, err := racer.Try(exits[rand.N(len(exits))]); err != nil {
					return
				}
				h.courseMoves[i]++
			}
		})
	}
	racing.Wait()
}

func (h *heat) check(t *testing.T, join joiner) (moves int) {
	for i, before := range h.before {
		racer := join(before.Player)
		found := racer.Welcome
		slices.Sort(found.Inventory) // each door has its own order
		slices.Sort(before.Inventory)
		if holdingOf(found) != holdingOf(before) || !slices.Equal(found.Inventory, before.Inventory) || found.Race != nil {
			t.Fatalf("%s has %+v, want %+v", before.Player, found, before)
		}
		// This also leaves them somewhere else for the next round.
		if stepped := racer.Do(t, found.Exits[rand.N(len(found.Exits))]); stepped.Moves != found.Moves+1 {
			t.Errorf("%s took a step, and has %+v", before.Player, stepped)
		}
		moves += h.courseMoves[i]
	}
	return moves
}

func TestKilledServerStrandsNoCompany(t *testing.T) {
	t.Parallel()
	s := newDoomedServer(t)
	join := func(name string) *sshtest.Bot { return s.join(t, name).Bot }
	pastimes := []pastime{&party{}, &scribes{}, &heat{}}
	promised := make([]int, len(pastimes))
	rounds := killRounds(t)
	for round := 0; round < rounds && !t.Failed(); round++ {
		var playing sync.WaitGroup
		for _, p := range pastimes {
			p.begin(t, join, round)
		}
		for _, p := range pastimes {
			playing.Go(func() { p.play(t) })
		}
		time.Sleep(rand.N(latestKill))
		s.kill()
		playing.Wait()

		s.restart(t)
		for i, p := range pastimes {
			promised[i] += p.check(t, join)
		}
	}
	t.Logf("%d kills; shown: %d steps of followers, %d notes, %d moves on a course", rounds, promised[0], promised[1], promised[2])
}
