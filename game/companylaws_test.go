package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/testdata/suite"
)

// secret is in everything that a player says or writes in these tests, and in lines that the game cannot read.
const secret = "psst"

var (
	// These are drawn as often as all other commands together, so that parties and races do form.
	togetherShapes = list(`follow P, follow P, follow P, watch P, race 3, join P, join P, start, start, D, D, D, D, explore, explore, explore,
		go to daily, enter deep, go to level N, stop following, catch up, end race, rematch, rematch`)
	secretShapes = list("say psst, shout psst, tell P psst, emote psst, psst, go to psst, x psst, password psst, help psst, ask about psst")
)

// TestRandomCompanyHarmsNobody holds that no player's line, and no passing of time, costs another player anything, traps them,
// floods their screen, or shows them what is private.
func TestRandomCompanyHarmsNobody(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	suite.Check(t, func(t *rapid.T) {
		c := &company{savedGame: newSavedGame(t, w), told: map[[2]string]int{}}
		defer c.saves.Close()
		c.seed = rapid.Uint64().Draw(t, "seed")
		start := rapid.SampledFrom(busyPlaces(w)).Draw(t, "start")
		for range 60 {
			c.takeTurn(t, start)
		}
		c.checkRacesEnd()
	})
}

// company is a game that counts the events that each player has had from each other since they last typed.
type company struct {
	*savedGame
	told map[[2]string]int
}

func (c *company) takeTurn(t *rapid.T, start world.Location) {
	name := rapid.SampledFrom(testPlayers).Draw(t, "name")
	chance := rapid.IntRange(0, 39).Draw(t, "chance")
	switch {
	case c.seat(name) == nil:
		c.attend(name)
		c.checkInput(name, func() []Delivery { return c.join(Guest{Name: name}) })
		if !c.state(name).OnCourse() {
			c.place(name, start)
			c.commit()
		}
	case chance == 39:
		c.checkInput(name, func() []Delivery {
			c.dm.Leave(c.seats[name])
			return c.commit()
		})
	case chance == 38:
		c.dm.Mute(c.seat(name).ID, !c.seat(name).Muted)
		c.commit()
	case chance >= 32:
		millis := rapid.SampledFrom([]int64{300, 3500, 3500, 61_000}).Draw(t, "millis")
		c.checkInput("", func() []Delivery { return c.wait(millis) })
	default:
		shapes := rapid.SampledFrom([][]string{togetherShapes, togetherShapes, togetherShapes, companyShapes, commandShapes, secretShapes})
		line := c.drawLine(t, name, shapes.Draw(t, "shapes"))
		t.Logf("%s> %s", name, line)
		c.attend(name)
		c.checkInput(name, func() []Delivery { return c.line(name, line) })
	}
}

func (c *company) attend(name string) {
	for _, other := range testPlayers {
		delete(c.told, [2]string{other, name})
	}
}

// standing is a player before an input.
type standing struct {
	saved             *world.Player
	leader            string
	inFight, onCourse bool
}

// checkInput takes one by the player with a name, or by the clock.
func (c *company) checkInput(doer string, input func() []Delivery) {
	before := map[string]standing{}
	for _, name := range testPlayers {
		if c.seat(name) != nil {
			before[name] = c.standingOf(name)
		}
	}
	for _, d := range input() {
		c.checkView(c.names[d.To], d.View)
	}
	for name, was := range before {
		if c.seat(name) == nil {
			continue
		}
		is := c.standingOf(name)
		switch {
		case name != doer && doer != "" && was.leader == doer:
			c.checkLed(name, was, is)
		case name != doer || was.onCourse:
			c.checkUnharmed(name, was.saved, is.saved)
		}
		if _, racer := c.dm.game.Races.Of(is.saved.ID); racer.IsRacing() != is.onCourse {
			c.t.Fatalf("%s is on a course: %v, and their race says otherwise", name, is.onCourse)
		}
	}
	c.checkRoster()
}

func (c *company) standingOf(name string) standing {
	s := c.dm.stateOf(c.seat(name), c.day)
	now := standing{saved: s.Saved().Clone(), onCourse: s.OnCourse(), inFight: len(rules.Hostile(s.FoesHere())) > 0}
	if leader := s.TiedTo(event.Following); leader != nil {
		now.leader = leader.Name
	}
	return now
}

// checkUnharmed allows gifts, choices, records, and the marks that watching earns.
func (c *company) checkUnharmed(name string, was, is *world.Player) {
	c.checkNoLoss(name, was, is)
	if was.Whereabouts != is.Whereabouts || was.Health != is.Health || was.Rolls != is.Rolls {
		c.t.Fatalf("%s was %+v, and without a command of their own is %+v", name, was.Sheet, is.Sheet)
	}
	for _, visit := range was.Visits() {
		if dumpVisit(visit) != dumpVisit(is.Visit(visit.Level)) {
			c.t.Fatalf("%s's own %s has changed", name, visit.Level)
		}
	}
}

func dumpVisit(v *world.Visit) string {
	return dumpTable(&v.Seen) + dumpTable(&v.Piles) + dumpTable(&v.Locks) + dumpTable(&v.Foes)
}

func (c *company) checkNoLoss(name string, was, is *world.Player) {
	for slot, count := range was.Pack.All() {
		if is.Pack.Get(slot) < count {
			c.t.Fatalf("%s has lost a %s", name, slot.Name)
		}
	}
	if is.Coins < was.Coins || is.Health < was.Health || is.Won != was.Won {
		c.t.Fatalf("%s was %+v, and is %+v", name, was.Sheet, is.Sheet)
	}
}

func (c *company) checkLed(name string, was, is standing) {
	c.checkNoLoss(name, was.saved, is.saved)
	if was.saved.Whereabouts == is.saved.Whereabouts {
		return
	}
	if was.inFight || is.inFight || c.dm.game.Level(is.saved.Level).Number < 0 {
		c.t.Fatalf("%s was led from %+v to %+v, by way of a fight or a ranked level", name, was.saved.Whereabouts, is.saved.Whereabouts)
	}
}

// mostTold is the deeds that are told, the notice that ends them, and each tie that may be begun and ended.
const mostTold = maxDeedsSeen + 1 + 2*4

func (c *company) checkView(to string, v *view.View) {
	text := strings.Join(blockLines(v.Blocks), "\n")
	if v.Event == view.WatchEvent && strings.Contains(text, secret) {
		c.t.Fatalf("%s, watching, was shown %q", to, text)
	}
	from := c.seat(v.From)
	isAskedFor := v.Event == view.WatchEvent || v.Moved
	isParting := strings.Contains(text, "stop") || strings.Contains(text, "go on without")
	if from == nil || c.seat(to) == nil || isParting {
		return
	}
	if c.seat(to).player.IsIgnoring(v.From) || from.Muted && !isAskedFor {
		c.t.Fatalf("%s was shown %q from %s, who is ignored or muted", to, text, v.From)
	}
	// Speech has its own limit, in the lobby.
	if isAskedFor || slices.Contains(list("say, shout, tell, emote"), v.Event) {
		return
	}
	pair := [2]string{v.From, to}
	c.told[pair]++
	if c.told[pair] > mostTold {
		c.t.Fatalf("%s has been told of %s %d times, lastly %q", to, v.From, c.told[pair], text)
	}
}

// checkRacesEnd holds that with nobody typing, every race ends and is forgotten, and that the game then needs no clock.
func (c *company) checkRacesEnd() {
	const hour = 3_600_000
	for _, step := range []int64{5000, hour, hour} {
		c.now += step
		c.checkInput("", func() []Delivery {
			c.dm.Advance(c.now, c.day)
			return c.commit()
		})
	}
	for _, p := range c.dm.players {
		if r, _ := c.dm.game.Races.Of(p.ID); r != nil || p.OnCourse() {
			c.t.Fatalf("%s is still in a race", p.Name)
		}
	}
	if due, isDue := c.dm.Due(); isDue {
		c.t.Fatalf("the game asks to be woken in %d ms", due-c.now)
	}
}

// TestNobodyIsFlooded has one player repeat each thing that another is told of.
func TestNobodyIsFlooded(t *testing.T) {
	t.Parallel()
	for _, lines := range []string{"watch ada; stop", "follow ada; stop", "join ada; leave race", "race; leave race", "chalk psst; rub out"} {
		c := &company{savedGame: newSavedGame(t, shippedWorld(t)), told: map[[2]string]int{}}
		c.join(Guest{Name: "ada"})
		c.join(Guest{Name: "bob"})
		c.line("ada", "race")
		told := 0
		for range 40 {
			for line := range strings.SplitSeq(lines, "; ") {
				views := append(c.line("bob", line), c.wait(20_000)...)
				told += len(slices.DeleteFunc(views, func(d Delivery) bool { return d.To != c.seats["ada"] || d.View.From != "bob" }))
			}
		}
		if told == 0 || told > mostTold {
			t.Errorf("%q, forty times, told ada %d things", lines, told)
		}
		c.check(c.saves.Close())
	}
}

// TestAClassRaces holds that each of forty gets the same course, sees nobody on it, and is told few things in words.
func TestAClassRaces(t *testing.T) {
	t.Parallel()
	g := newSavedGame(t, shippedWorld(t))
	defer g.saves.Close()
	g.join(Guest{Name: "teacher"})
	g.line("teacher", "race referee small")
	var class []string
	for i := range 40 {
		class = append(class, fmt.Sprintf("pupil%d", i))
		g.join(Guest{Name: class[i]})
		g.line(class[i], "join teacher")
	}
	g.line("teacher", "start")
	g.wait(3000)
	course := g.state(class[0]).Here.Level
	var views []Delivery
	for _, name := range class {
		s := g.state(name)
		if _, others := s.Others(1); s.Here != course.Entrance() || others > 0 {
			t.Fatalf("%s is at %s, with %d others", name, s.Here.ID(), others)
		}
		for s.OnCourse() {
			views = append(views, g.line(name, bestMove(s))...)
		}
		views = append(views, g.wait(1000)...)
	}
	worded := map[SeatID][]*view.View{}
	for _, d := range views {
		if d.View.Event == view.RaceEvent && d.View.Blocks != nil {
			worded[d.To] = append(worded[d.To], d.View)
		}
	}
	// The first to each of three quarters, the first three home, and the result.
	news := worded[g.seats["teacher"]]
	if len(news) != 7 {
		t.Fatalf("the teacher was told %d things", len(news))
	}
	result := news[6].Race
	for i, racer := range result.Racers {
		want := view.Racer{Name: class[i], Status: view.Finished, Quarters: 4, Moves: course.Par.Fewest, Place: i + 1, Millis: 1000 * i}
		if racer != want {
			t.Errorf("got %+v, want %+v", racer, want)
		}
	}
	if len(result.Racers) != len(class) || result.Stage != view.RaceOver {
		t.Errorf("the result is %+v", result)
	}
}
