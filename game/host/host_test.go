package host

import (
	"database/sql"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"clew/data"
	"clew/game"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// testGame is a running game, with a second connection to its database to look at it and to break it.
type testGame struct {
	*testing.T
	*Host
	db *sql.DB
}

var loadShipped = sync.OnceValues(func() (*world.World, error) { return world.Load(data.Files, "data") })

func start(t *testing.T) testGame {
	path := filepath.Join(t.TempDir(), "game.db")
	w := must(loadShipped())
	saves := must(store.Open(path, w.ID))
	g := testGame{
		T:    t,
		Host: must(Start(w, saves, Options{Seed: new(uint64(1))})),
		db:   must(sql.Open("sqlite3", path+"?_busy_timeout=5000")),
	}
	t.Cleanup(func() {
		g.Close("")
		g.db.Close()
		saves.Close()
	})
	return g
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (g testGame) guest(name string) Guest {
	return Guest{ID: must(g.saves.EnsureAccount(store.Name{Text: name})).ID, Name: name}
}

func (g testGame) join(name string) *Seat {
	seat := must(g.Join(g.guest(name)))
	if v := <-seat.Views(); v.Kind != view.Welcome {
		g.Fatalf("the first view is %+v", v)
	}
	return seat
}

// play returns a line's reply, and the events that came before it.
func play(seat *Seat, line string) (reply *view.View, events []string) {
	seat.Send(line)
	for v := range seat.Views() {
		if v.Kind == view.Reply {
			return v, events
		}
		events = append(events, v.Event)
	}
	return nil, events
}

func (g testGame) number(query string) (n int) {
	if err := g.db.QueryRow(query).Scan(&n); err != nil {
		g.Fatal(err)
	}
	return n
}

func (g testGame) breakSaving() (mend func()) {
	must(g.db.Exec(`CREATE TRIGGER no_updates BEFORE UPDATE ON players BEGIN SELECT raise(FAIL, 'full'); END;
		CREATE TRIGGER no_inserts BEFORE INSERT ON players BEGIN SELECT raise(FAIL, 'full'); END`))
	return func() { must(g.db.Exec("DROP TRIGGER no_updates; DROP TRIGGER no_inserts")) }
}

func TestAReplyComesAfterItsCommit(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	for i := range 20 {
		reply, _ := play(ada, []string{"n", "s"}[i%2])
		saved := g.number("SELECT moves FROM players")
		if saved != i+1 || reply.State.Moves != i+1 {
			t.Fatalf("after %d moves the reply says %d and the database %d", i+1, reply.State.Moves, saved)
		}
	}
}

func TestAFailedCommitIsUndoneForEveryone(t *testing.T) {
	g := start(t)
	ada, bob := g.join("ada"), g.join("bob")
	play(ada, "go to smithy")
	play(bob, "go to smithy")
	before, _ := play(ada, "look")
	late := g.guest("late")

	mend := g.breakSaving()
	for _, line := range []string{"give 3 coins to bob", "sell stick", "east", "east. say I moved"} {
		reply, _ := play(ada, line)
		if reply.Error != "unsaved" || !reflect.DeepEqual(reply.State, before.State) {
			t.Errorf("%q gave %+v", line, reply)
		}
	}
	if _, err := g.Join(late); err == nil {
		t.Error("a character that could not be saved was let in")
	}
	if reply, events := play(bob, "look"); reply.State.Coins != before.State.Coins || events != nil {
		t.Errorf("bob has %d coins, and heard %v", reply.State.Coins, events)
	}

	mend()
	g.join("late")
	play(ada, "give 3 coins to bob")
	if reply, events := play(bob, "look"); reply.State.Coins != before.State.Coins+3 || !slices.Equal(events, []string{"give"}) {
		t.Errorf("once mended, bob has %d coins, and heard %v", reply.State.Coins, events)
	}
}

func TestRestartClearsFactsUnlessItIsUndone(t *testing.T) {
	g := start(t)
	g.join("ada").Leave()
	g.join("bob") // by now the loop has let ada go
	must(g.db.Exec("INSERT INTO facts VALUES (?, 'boat', 'mended')", g.guest("ada").ID))
	ada := g.join("ada")

	mend := g.breakSaving()
	play(ada, "restart")
	play(ada, "yes")
	mend()
	play(ada, "look")
	if facts := g.number("SELECT count(*) FROM facts"); facts != 1 {
		t.Fatalf("a restart that was not saved left %d facts", facts)
	}

	play(ada, "restart")
	play(ada, "yes")
	if facts := g.number("SELECT count(*) FROM facts"); facts != 0 {
		t.Errorf("a restart left %d facts", facts)
	}
}

func TestQuittingAfterAnUnsavedMoveSaysSo(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	g.breakSaving()
	if reply, _ := play(ada, "n then quit"); reply.Error != "unsaved" || !reply.Last {
		t.Errorf("got %+v", reply)
	}
}

func TestABrokenRuleIsUndone(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	g.do(func(dm *game.DungeonMaster) {
		dm.Line(ada.id, "north", today())
		panic("a bug")
	})
	reply, _ := play(ada, "look")
	if reply.Error == "unsaved" { // it shared the broken batch
		reply, _ = play(ada, "look")
	}
	if reply.Error != "" || reply.State.Moves != 0 || g.number("SELECT moves FROM players") != 0 {
		t.Errorf("got %+v", reply)
	}
}

func TestAnUnreadableDatabaseEndsTheSeatsAndThenRecovers(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	play(ada, "north")
	must(g.db.Exec("ALTER TABLE players RENAME TO away"))
	if reply, events := play(ada, "north"); reply != nil || len(events) != 1 {
		t.Errorf("got %+v after %v", reply, events)
	}
	if _, err := g.Join(g.guest("ada")); err == nil {
		t.Error("joined a game that cannot be read")
	}
	must(g.db.Exec("ALTER TABLE away RENAME TO players"))
	if reply, _ := play(g.join("ada"), "look"); reply.State.Moves != 1 {
		t.Errorf("resumed at %+v", reply.State)
	}
}

// A move, a leave and a join of one character share a batch. Were the join to come last, it would
// load the character from before the move, and the game would then differ from what is saved.
func TestAJoinGoesBeforeTheRestOfItsBatch(t *testing.T) {
	for name, c := range map[string]struct {
		oneLine   bool
		wantMoves int
	}{
		"a takeover drops the move":    {false, 0},
		"a seat for one line keeps it": {true, 1},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			first := g.join("ada")
			guest := first.guest
			guest.OneLine = c.oneLine
			var second *Seat
			g.inOneBatch(func() {
				first.Send("north")
				first.Leave()
				second = g.sendJoin(guest)
			})
			if err := <-second.joined; err != nil {
				t.Fatal(err)
			}
			reply, _ := play(second, "look")
			saved := g.number("SELECT moves FROM players")
			if reply.State.Moves != c.wantMoves || saved != c.wantMoves {
				t.Errorf("the game has %d moves and the database %d, want %d", reply.State.Moves, saved, c.wantMoves)
			}
		})
	}
}

func TestASeatThatNeverReadsLosesOnlyEvents(t *testing.T) {
	g := start(t)
	ada, idle := g.join("ada"), g.join("idle")
	for range 3 * outboxSize {
		if reply, _ := play(ada, "say hello"); reply.Error != "" {
			t.Fatalf("got %+v", reply)
		}
	}
	if reply, events := play(idle, "north"); reply.State.Level != 1 || len(events) > outboxSize {
		t.Errorf("got %+v after %d events", reply, len(events))
	}
}

func TestCloseAnswersWhatWasSent(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	ada.Send("north")
	g.Close("Closing.")
	reply := <-ada.Views()
	last := <-ada.Views()
	_, open := <-ada.Views()
	if reply.State.Level != 1 || !last.Last || open {
		t.Errorf("got %+v and %+v", reply, last)
	}
	if _, err := g.Join(g.guest("bob")); err == nil {
		t.Error("joined a closed game")
	}
}

func TestScoresRankTheDailyMazeByUnassistedMoves(t *testing.T) {
	g := start(t)
	for name, run := range map[string]string{"slow": "50, 1, 0", "quick": "30, 1, 0", "helped": "10, 1, 1", "lost": "5, 0, 0"} {
		g.join(name).Leave()
		must(g.db.Exec("INSERT INTO visits (player, level, layout, moves, finished, assisted) VALUES (?, 'daily-2030-01-01', 0, "+run+")", g.guest(name).ID))
	}
	if got := g.boardText(view.Scores{Day: "2030-01-01"}, "The daily maze"); got != "quick 30, slow 50, helped 10 assisted" {
		t.Errorf("the board is %q", got)
	}
}

// inOneBatch holds the loop up while send queues its inputs.
func (g testGame) inOneBatch(send func()) {
	held := make(chan struct{})
	release := make(chan struct{})
	g.do(func(*game.DungeonMaster) {
		close(held)
		<-release
	})
	<-held
	send()
	close(release)
}

func TestAFailedBatchKeepsOnlyItsKicks(t *testing.T) {
	g := start(t)
	cy, ada, bob := g.join("cy"), g.join("ada"), g.join("bob")
	play(cy, "look")
	play(ada, "look")
	g.breakSaving()
	g.inOneBatch(func() {
		cy.Send("shout Hello")
		ada.Send("go north")
		g.Kick(bob.guest.ID, "Out.")
		bob.Send("north")
	})
	if reply := <-cy.Views(); reply.Error != "unsaved" {
		t.Errorf("cy got %+v", reply)
	}
	reply := <-ada.Views()
	describesTheLine := reply.Verb == "go" && reply.Direction == "north" && !reply.Secret
	if reply.Error != "unsaved" || !describesTheLine {
		t.Errorf("ada got %+v", reply)
	}
	if last := <-bob.Views(); last.Event != "kick" {
		t.Errorf("bob got %+v", last)
	}
	if _, events := play(ada, "look"); events != nil {
		t.Errorf("ada heard %v", events)
	}
}

func TestARollbackThatBreaksLeavesNobodyWaiting(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	play(ada, "north")
	g.inOneBatch(func() {
		g.do(func(dm *game.DungeonMaster) {
			*dm = game.DungeonMaster{} // so that reloading panics too
			panic("a bug")
		})
		ada.Send("north")
	})
	if last := <-ada.Views(); !last.Last {
		t.Errorf("got %+v", last)
	}
	if reply, _ := play(g.join("ada"), "look"); reply.State.Moves != 1 {
		t.Errorf("resumed at %+v", reply.State)
	}
}

func TestNotifyTellsOfAViewAndOfTheEnd(t *testing.T) {
	g := start(t)
	seat := g.join("ada")
	woken := make(chan struct{}, outboxSize)
	seat.Notify(func() { woken <- struct{}{} })
	// As a resting session does, this looks only after it has been woken.
	next := func() *view.View {
		for {
			<-woken
			select {
			case v := <-seat.Views():
				return v
			default: // that was for the welcome
			}
		}
	}
	seat.Send("look")
	if v := next(); v == nil || v.Kind != view.Reply {
		t.Errorf("the view is %+v", v)
	}
	seat.Leave()
	if v := next(); v != nil {
		t.Errorf("after leaving came %+v", v)
	}
}
