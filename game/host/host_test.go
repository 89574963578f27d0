package host

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"clew/data"
	"clew/game"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a running game, with a second connection to its database to look at it and to break it.
type rig struct {
	*testing.T
	*Host
	db *sql.DB
}

func start(t *testing.T) rig {
	path := filepath.Join(t.TempDir(), "game.db")
	w := must(world.Load(data.Files, "data"))
	saves := must(store.Open(path, w.ID))
	r := rig{t, must(Start(w, saves, Options{Seed: new(uint64(1))})), must(sql.Open("sqlite3", path+"?_busy_timeout=5000"))}
	t.Cleanup(func() {
		r.Close("")
		r.db.Close()
		saves.Close()
	})
	return r
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r rig) guest(name string) Guest {
	return Guest{ID: must(r.saves.EnsureAccount(store.Name{Text: name})).ID, Name: name}
}

func (r rig) join(name string) *Seat {
	seat := must(r.Join(r.guest(name)))
	if v := <-seat.Views(); v.Kind != view.Welcome {
		r.Fatalf("the first view is %+v", v)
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

func (r rig) number(query string) (n int) {
	if err := r.db.QueryRow(query).Scan(&n); err != nil {
		r.Fatal(err)
	}
	return n
}

func (r rig) breakSaving() (mend func()) {
	must(r.db.Exec(`CREATE TRIGGER no_updates BEFORE UPDATE ON players BEGIN SELECT raise(FAIL, 'full'); END;
		CREATE TRIGGER no_inserts BEFORE INSERT ON players BEGIN SELECT raise(FAIL, 'full'); END`))
	return func() { must(r.db.Exec("DROP TRIGGER no_updates; DROP TRIGGER no_inserts")) }
}

func TestAReplyComesAfterItsCommit(t *testing.T) {
	r := start(t)
	ada := r.join("ada")
	for i := range 20 {
		reply, _ := play(ada, []string{"n", "s"}[i%2])
		if saved := r.number("SELECT moves FROM players"); saved != i+1 || reply.State.Moves != i+1 {
			t.Fatalf("after %d moves the reply says %d and the database %d", i+1, reply.State.Moves, saved)
		}
	}
}

func TestAFailedCommitIsUndoneForEveryone(t *testing.T) {
	r := start(t)
	ada, bob := r.join("ada"), r.join("bob")
	play(ada, "go to smithy")
	play(bob, "go to smithy")
	before, _ := play(ada, "look")
	late := r.guest("late")

	mend := r.breakSaving()
	for _, line := range []string{"give 3 coins to bob", "sell stick", "east", "east. say I moved"} {
		reply, _ := play(ada, line)
		if reply.Error != "unsaved" || reply.State.Location != before.State.Location || reply.State.Coins != before.State.Coins ||
			!slices.Equal(reply.State.Inventory, before.State.Inventory) || !slices.Equal(reply.State.Wares, before.State.Wares) {
			t.Errorf("%q gave %+v", line, reply)
		}
	}
	if _, err := r.Join(late); err == nil {
		t.Error("a character that could not be saved was let in")
	}
	if reply, events := play(bob, "look"); reply.State.Coins != before.State.Coins || events != nil {
		t.Errorf("bob has %d coins, and heard %v", reply.State.Coins, events)
	}

	mend()
	r.join("late")
	play(ada, "give 3 coins to bob")
	if reply, events := play(bob, "look"); reply.State.Coins != before.State.Coins+3 || !slices.Equal(events, []string{"give"}) {
		t.Errorf("once mended, bob has %d coins, and heard %v", reply.State.Coins, events)
	}
}

func TestRestartClearsFactsUnlessItIsUndone(t *testing.T) {
	r := start(t)
	r.join("ada").Leave()
	r.join("bob") // by now the loop has let ada go
	must(r.db.Exec("INSERT INTO facts VALUES (?, 'boat', 'mended')", r.guest("ada").ID))
	ada := r.join("ada")

	mend := r.breakSaving()
	play(ada, "restart")
	play(ada, "yes")
	mend()
	play(ada, "look")
	if facts := r.number("SELECT count(*) FROM facts"); facts != 1 {
		t.Fatalf("a restart that was not saved left %d facts", facts)
	}

	play(ada, "restart")
	play(ada, "yes")
	if facts := r.number("SELECT count(*) FROM facts"); facts != 0 {
		t.Errorf("a restart left %d facts", facts)
	}
}

func TestQuittingAfterAnUnsavedMoveSaysSo(t *testing.T) {
	r := start(t)
	ada := r.join("ada")
	r.breakSaving()
	if reply, _ := play(ada, "n then quit"); reply.Error != "unsaved" || !reply.Last {
		t.Errorf("got %+v", reply)
	}
}

func TestABrokenRuleIsUndone(t *testing.T) {
	r := start(t)
	ada := r.join("ada")
	r.do(func(dm *game.DungeonMaster) {
		dm.Line(ada.id, "north", today())
		panic("a bug")
	})
	reply, _ := play(ada, "look")
	if reply.Error == "unsaved" { // it shared the broken batch
		reply, _ = play(ada, "look")
	}
	if reply.Error != "" || reply.State.Moves != 0 || r.number("SELECT moves FROM players") != 0 {
		t.Errorf("got %+v", reply)
	}
}

func TestAnUnreadableDatabaseEndsTheSeatsAndThenRecovers(t *testing.T) {
	r := start(t)
	ada := r.join("ada")
	play(ada, "north")
	must(r.db.Exec("ALTER TABLE players RENAME TO away"))
	if reply, events := play(ada, "north"); reply != nil || len(events) != 1 {
		t.Errorf("got %+v after %v", reply, events)
	}
	if _, err := r.Join(r.guest("ada")); err == nil {
		t.Error("joined a game that cannot be read")
	}
	must(r.db.Exec("ALTER TABLE away RENAME TO players"))
	if reply, _ := play(r.join("ada"), "look"); reply.State.Moves != 1 {
		t.Errorf("resumed at %+v", reply.State)
	}
}

func TestAReconnectInTheSameBatchReadsNoStaleRows(t *testing.T) {
	r := start(t)
	guest := r.guest("ada")
	for round := 1; round <= 30; round++ {
		seat := must(r.Join(guest))
		seat.Send([]string{"s", "n"}[round%2])
		seat.Leave()
		again := must(r.Join(guest))
		welcome := <-again.Views()
		answered := false
		for v := range seat.Views() {
			answered = answered || v.Kind == view.Reply
		}
		if !answered {
			play(again, []string{"s", "n"}[round%2])
		} else if welcome.State.Moves != round {
			t.Fatalf("move %d was answered, and the welcome says %d", round, welcome.State.Moves)
		}
		again.Leave()
	}
}

func TestASeatThatNeverReadsLosesOnlyEvents(t *testing.T) {
	r := start(t)
	ada, deaf := r.join("ada"), r.join("deaf")
	for range 3 * outboxSize {
		if reply, _ := play(ada, "say hello"); reply.Error != "" {
			t.Fatalf("got %+v", reply)
		}
	}
	if reply, events := play(deaf, "north"); reply.State.Level != 1 || len(events) > outboxSize {
		t.Errorf("got %+v after %d events", reply, len(events))
	}
}

func TestCloseAnswersWhatWasSent(t *testing.T) {
	r := start(t)
	ada := r.join("ada")
	ada.Send("north")
	r.Close("Closing.")
	reply, last := <-ada.Views(), <-ada.Views()
	if _, open := <-ada.Views(); reply.State.Level != 1 || !last.Last || open {
		t.Errorf("got %+v and %+v", reply, last)
	}
	if _, err := r.Join(r.guest("bob")); err == nil {
		t.Error("joined a closed game")
	}
}

func TestScoresRankTheDailyMazeByUnassistedMoves(t *testing.T) {
	r := start(t)
	for name, run := range map[string]string{"slow": "50, 1, 0", "quick": "30, 1, 0", "helped": "10, 1, 1", "lost": "5, 0, 0"} {
		r.join(name).Leave()
		must(r.db.Exec("INSERT INTO visits (player, level, layout, moves, finished, assisted) VALUES (?, 'daily-2030-01-01', 0, "+run+")", r.guest(name).ID))
	}
	blocks := must(r.Scores(view.Scores{Day: "2030-01-01"}))
	var names []string
	for _, row := range blocks[len(blocks)-1].(view.Table).Rows {
		names = append(names, row[1].Text)
	}
	if got := strings.Join(names, " "); got != "quick slow helped" {
		t.Errorf("the board is %q", got)
	}
}

// inOneBatch holds the loop up while send queues its inputs.
func (r rig) inOneBatch(send func()) {
	held, release := make(chan struct{}), make(chan struct{})
	r.do(func(*game.DungeonMaster) { close(held); <-release })
	<-held
	send()
	close(release)
}

func TestAFailedBatchKeepsOnlyItsKicks(t *testing.T) {
	r := start(t)
	guest := r.guest("root")
	guest.Admin = true
	root, ada, bob := must(r.Join(guest)), r.join("ada"), r.join("bob")
	play(root, "look")
	play(ada, "look")
	r.breakSaving()
	r.inOneBatch(func() {
		root.Send("announce Hello")
		ada.Send("go north")
		r.Kick(bob.guest.ID, "Out.")
		bob.Send("north")
	})
	if reply := <-root.Views(); reply.Error != "unsaved" {
		t.Errorf("root got %+v", reply)
	}
	if reply := <-ada.Views(); reply.Error != "unsaved" || reply.Verb != "go" || reply.Direction != "north" || reply.Secret {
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
	r := start(t)
	ada := r.join("ada")
	play(ada, "north")
	r.inOneBatch(func() {
		r.do(func(dm *game.DungeonMaster) {
			*dm = game.DungeonMaster{} // so that reloading panics too
			panic("a bug")
		})
		ada.Send("north")
	})
	if last := <-ada.Views(); !last.Last {
		t.Errorf("got %+v", last)
	}
	if reply, _ := play(r.join("ada"), "look"); reply.State.Moves != 1 {
		t.Errorf("resumed at %+v", reply.State)
	}
}
