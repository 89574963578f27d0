package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"clew/cmd/internal/door/sshtest"
	"clew/world/testdata/suite"
)

// holding is what a player has, as far as trading in marketWorld can change it.
type holding struct {
	location            string
	moves, coins, opals int
}

func holdingOf(m sshtest.Message) holding {
	return holding{m.Location, m.Moves, m.Coins, countOf("opal", m.Inventory)}
}

// pair is two players who give only to each other and take turns, so that one command at most is
// unanswered when the server dies. One is at each door. All pairs trade at the same shelf.
type pair struct {
	names [2]string
	bots  [2]eitherBot
	// saved is what the replies have promised, and pending what the unanswered command would make of it.
	saved, pending [2]holding
	// mover is the one who sent the latest command.
	mover int
}

// The places and prices of marketWorld.
const (
	stall, lane             = "town:0,0", "town:0,1"
	opalCosts, opalSellsFor = 7, 3
)

// plan picks a line for one of the two, and works out what it does if it succeeds.
func (c *pair) plan(who int) string {
	c.pending = c.saved
	me, other := &c.pending[who], &c.pending[1-who]
	choice := rand.N(6)
	switch {
	case me.location == lane:
		me.location = stall
		me.moves++
		return "west"
	case choice == 0:
		me.location = lane
		me.moves++
		return "east"
	case choice == 1:
		me.coins -= 2
		other.coins += 2
		return "give 2 coins to " + c.names[1-who]
	case choice == 2:
		me.opals--
		other.opals++
		return "give opal to " + c.names[1-who]
	case choice == 3:
		me.opals--
		me.coins += opalSellsFor
		return "sell opal"
	}
	me.opals++
	me.coins -= opalCosts
	return "buy opal"
}

// trade plays until the connection ends, and counts the commands that succeed by their verb.
func (c *pair) trade(t *testing.T, done map[string]*atomic.Int64) {
	for {
		who := rand.N(2)
		c.mover = who
		line := c.plan(who)
		reply, err := c.bots[who].Try(line)
		if err != nil {
			return
		}
		if reply.OK {
			c.saved = c.pending
			done[strings.Fields(line)[0]].Add(1)
		}
		if got := holdingOf(reply); got != c.saved[who] {
			t.Errorf("%s: %q left %+v, want %+v\n%s", c.names[who], line, got, c.saved[who], reply.Text)
			return
		}
	}
}

func (c *pair) join(t *testing.T, s *doomedServer) (found [2]holding) {
	for i, name := range c.names {
		c.bots[i] = s.join(t, name)
		found[i] = holdingOf(c.bots[i].Welcome)
	}
	return found
}

// rejoin checks the pair after a kill, and reports whether the unanswered command was saved.
func (c *pair) rejoin(t *testing.T, s *doomedServer) (wasSaved bool) {
	lostPage := c.bots[c.mover].page
	found := c.join(t, s)
	if found != c.saved && found != c.pending {
		t.Fatalf("kill %d: %v have %+v, want %+v or %+v", s.kills, c.names, found, c.saved, c.pending)
	}
	wasSaved = found != c.saved
	c.saved = found

	// A page sends its line again unless it is given that line's receipt.
	if page := c.bots[c.mover].page; page != nil && lostPage != nil {
		hasReceipt := page.savedReceipt == lostPage.sentReceipt
		if hasReceipt != wasSaved {
			t.Fatalf("kill %d: the line of %s was saved: %v; its receipt was: %v", s.kills, page.name, wasSaved, hasReceipt)
		}
	}
	return wasSaved
}

// market is a crowd of pairs.
type market struct {
	pairs   []*pair
	done    map[string]*atomic.Int64
	trading sync.WaitGroup
}

func newMarket(t *testing.T, s *doomedServer) *market {
	m := &market{done: map[string]*atomic.Int64{"east": {}, "west": {}, "give": {}, "buy": {}, "sell": {}}}
	for i := range 10 {
		c := &pair{names: [2]string{fmt.Sprint("ada", i), fmt.Sprint("bob", i)}}
		c.saved = c.join(t, s)
		// With one opal a pair the shelf can never be full, when it would discard some.
		c.saved[0] = holdingOf(c.bots[0].Do(t, "east; east; drop opal; west; west"))
		m.pairs = append(m.pairs, c)
	}
	return m
}

// open starts the trading, and returns once each kind of command has succeeded again.
func (m *market) open(t *testing.T) {
	before := map[string]int64{}
	for verb, count := range m.done {
		before[verb] = count.Load()
	}
	for _, c := range m.pairs {
		m.trading.Go(func() { c.trade(t, m.done) })
	}
	for verb, count := range m.done {
		sshtest.Eventually(t, "someone can "+verb, func() bool { return count.Load() > before[verb] || t.Failed() })
	}
}

// countOpals empties the shelf to count it, and fails unless there is still one opal for each pair.
func (m *market) countOpals(t *testing.T) {
	buyer := m.pairs[0]
	if buyer.saved[0].location == lane {
		buyer.bots[0].Do(t, "west")
	}
	for range len(m.pairs) + 1 {
		_, err := buyer.bots[0].Try("buy opal")
		sshtest.Check(t, err)
	}
	buyer.saved[0] = holdingOf(buyer.bots[0].Last)
	opals := 0
	for _, c := range m.pairs {
		opals += c.saved[0].opals + c.saved[1].opals
	}
	if opals != len(m.pairs) {
		t.Fatalf("%d pairs have %d opals", len(m.pairs), opals)
	}
}

// latestKill is how long play may go on before the server is killed.
const latestKill = 100 * time.Millisecond

// killRounds is few, unless CLEW_KILL_ROUNDS asks for more.
func killRounds(t *testing.T) int {
	rounds, err := strconv.Atoi(cmp.Or(os.Getenv("CLEW_KILL_ROUNDS"), suite.Choose("2", "12")))
	sshtest.Check(t, err)
	return rounds
}

func TestKilledServerLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	rounds := killRounds(t)
	s := newDoomedServer(t)
	m := newMarket(t, s)
	var savedOverSSH, savedOverWeb int
	for round := 0; round < rounds && !t.Failed(); round++ {
		m.open(t)
		time.Sleep(rand.N(latestKill))
		s.kill()
		m.trading.Wait()

		s.restart(t)
		for _, c := range m.pairs {
			savedUnanswered := &savedOverSSH
			if c.bots[c.mover].page != nil {
				savedUnanswered = &savedOverWeb
			}
			if wasSaved := c.rejoin(t, s); wasSaved {
				*savedUnanswered++
			}
		}
		m.countOpals(t)
	}
	t.Logf("%d kills; acknowledged: %d moves, %d trades, %d gifts; saved but not yet answered: %d over SSH, %d over the web", rounds,
		m.done["east"].Load()+m.done["west"].Load(), m.done["buy"].Load()+m.done["sell"].Load(), m.done["give"].Load(), savedOverSSH, savedOverWeb)
}

func TestBackupUnderLoadRestores(t *testing.T) {
	t.Parallel()
	s := newDoomedServer(t)
	m := newMarket(t, s)
	carol := s.as("carol", sshtest.NewKey(t))
	bought := holdingOf(carol.Play(t).Do(t, "buy dagger"))
	m.open(t)
	restored := t.TempDir()
	backup := exec.Command("clew", "backup", "--db", filepath.Join(s.dir, "game.db"), filepath.Join(restored, "game.db"))
	if out, err := backup.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
	s.kill()
	m.trading.Wait()

	checkIntegrity(t, filepath.Join(restored, "game.db"))
	s.start(t, restored)
	carol.Address = s.address
	if found := holdingOf(carol.Play(t).Welcome); found != bought {
		t.Errorf("carol has %+v, want %+v", found, bought)
	}
	for _, c := range m.pairs {
		c.saved = c.join(t, s)
	}
	m.countOpals(t)
}

func TestOneOfTwoBuyersGetsTheItem(t *testing.T) {
	t.Parallel()
	s := serveMarket(t, t.TempDir())
	buyers := []*sshtest.Bot{s.as("ada").Play(t), s.as("bob").Play(t)}
	seller := s.as("carol").Play(t)
	for range suite.Choose(10, 50) {
		seller.Do(t, "sell opal")
		rand.Shuffle(2, func(i, j int) { buyers[i], buyers[j] = buyers[j], buyers[i] })
		for _, buyer := range buyers {
			sshtest.Check(t, buyer.Send("buy opal"))
		}
		var winners []*sshtest.Bot
		for _, buyer := range buyers {
			want := holdingOf(buyer.Last)
			reply, err := buyer.Reply()
			sshtest.Check(t, err)
			if reply.OK {
				winners = append(winners, buyer)
				want.opals++
				want.coins -= opalCosts
			}
			if holdingOf(reply) != want {
				t.Fatalf("%+v, want %+v", reply, want)
			}
		}
		if len(winners) != 1 {
			t.Fatalf("%d buyers got the one opal", len(winners))
		}
		seller = winners[0]
	}
}

func TestKilledLocalGameResumesExactly(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "game.db")
	var last sshtest.Message
	rounds := [][]string{
		{"north"},
		{"explore", "explore", "explore"},
		{"drop stick"},
		{"take stick", "go to coffee shop", "buy breadcrumbs"},
		nil,
	}
	if !suite.IsFull() {
		rounds = [][]string{slices.Concat(rounds...), nil}
	}
	for round, lines := range rounds {
		cmd := exec.Command("clew", "play", "--json", "--name=ada", "--seed=1", "--db", db)
		in, err := cmd.StdinPipe()
		sshtest.Check(t, err)
		out, err := cmd.StdoutPipe()
		sshtest.Check(t, err)
		sshtest.Check(t, cmd.Start())
		ada := sshtest.NewBot(t, in, out)
		// The map and the room show what the state's fields do not.
		survey := func() sshtest.Message {
			drawn := ada.Do(t, "map").Text
			seen := ada.Do(t, "look")
			seen.Text += drawn
			return seen
		}
		found := survey()
		if round > 0 && fmt.Sprint(found) != fmt.Sprint(last) {
			t.Errorf("resumed with\n%+v\nwant\n%+v", found, last)
		}
		for _, line := range lines {
			ada.Do(t, line)
		}
		last = survey()
		sshtest.Check(t, cmd.Process.Kill())
		_ = cmd.Wait()
	}
	checkIntegrity(t, db)
}
