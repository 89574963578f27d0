package host

import (
	"slices"
	"testing"

	"clew/game/view"
)

// breakEveryWrite stands in for a full disk.
func (g testGame) breakEveryWrite() (mend func()) {
	mendPlayers := g.breakSaving()
	must(g.db.Exec(`CREATE TRIGGER no_tips BEFORE INSERT ON tips BEGIN SELECT raise(FAIL, 'full'); END;
		CREATE TRIGGER no_visits BEFORE INSERT ON visits BEGIN SELECT raise(FAIL, 'full'); END`))
	return func() {
		mendPlayers()
		must(g.db.Exec("DROP TRIGGER no_tips; DROP TRIGGER no_visits"))
	}
}

func (g testGame) admin(name string) Guest {
	guest := g.guest(name)
	guest.Admin = true
	return guest
}

func replyTo(seat *Seat) *view.View {
	for v := range seat.Views() {
		if v.Kind == view.Reply {
			return v
		}
	}
	return nil
}

func (g testGame) wantError(reply *view.View, want string) {
	g.Helper()
	if reply == nil || reply.Error != want {
		g.Errorf("got %+v, want the error %q", reply, want)
	}
}

func TestAnAdminIsNotUndoneByTheFirstBatchThatFails(t *testing.T) {
	g := start(t)
	root, ada, bob := must(g.Join(g.admin("root"))), g.join("ada"), g.join("bob")
	newcomer := g.admin("newcomer")
	g.breakEveryWrite()
	var late *Seat
	g.inOneBatch(func() {
		ada.Send("north")
		root.Send("announce Hello")
		late = g.sendJoin(newcomer)
		bob.Send("north")
	})
	if err := <-late.joined; err != nil {
		t.Fatal(err)
	}
	g.wantError(replyTo(root), "")
	g.wantError(replyTo(ada), "unsaved")
	g.wantError(replyTo(bob), "unsaved")
	if _, events := play(ada, "look"); !slices.Contains(events, "announce") {
		t.Errorf("ada heard %v", events)
	}
}

func TestWhileNothingCanBeSavedWhatChangesNothingGoesOn(t *testing.T) {
	g := start(t)
	for _, name := range []string{"bob", "cy"} {
		seat := g.join(name)
		play(seat, "north")
		seat.Leave()
	}
	ada := g.join("ada")
	// Each line is now due a tip, and joining has a visit to bring up to date, as after an upgrade.
	must(g.db.Exec("DELETE FROM tips; UPDATE visits SET contents = ''"))
	mend := g.breakEveryWrite()
	play(ada, "north") // the first failure
	bob, cy := g.join("bob"), g.join("cy")
	for _, line := range []string{"who", "look", "say hello", "inventory"} {
		g.inOneBatch(func() {
			cy.Send("south")
			bob.Send(line)
			ada.Send("north")
		})
		g.wantError(replyTo(cy), "unsaved")
		g.wantError(replyTo(bob), "")
		g.wantError(replyTo(ada), "unsaved")
	}

	mend()
	for _, seat := range []*Seat{bob, cy} {
		reply, _ := play(seat, "look")
		if reply.State.Moves != 1 {
			t.Errorf("got %+v", reply.State)
		}
	}
	play(ada, "look")
	if stale := g.number("SELECT count(*) FROM visits WHERE contents = ''"); stale != 0 {
		t.Errorf("%d visits were never brought up to date", stale)
	}
}

func TestAnAdminWhoWasLetInUnsavedIsSavedWholeLater(t *testing.T) {
	g := start(t)
	g.join("ada")
	guest := g.admin("root")
	mend := g.breakEveryWrite()
	root := must(g.Join(guest))
	for line, want := range map[string]string{"who": "", "drop stick": "unsaved", "north": "unsaved"} {
		reply, _ := play(root, line)
		g.wantError(reply, want)
	}
	mend()
	moved, _ := play(root, "north")
	root.Leave()
	g.join("bob") // by now the loop has let root go
	back, _ := play(g.join("root"), "look")
	if back.State.Moves != 1 || len(back.State.Inventory) == 0 || !slices.Equal(back.State.Inventory, moved.State.Inventory) {
		t.Errorf("left with %+v, and came back with %+v", moved.State, back.State)
	}
}

func TestAnAdminWithNoAccountStaysUntilSavingWorks(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	mend := g.breakEveryWrite()
	root := must(g.Join(Guest{ID: -1, Name: "root", Admin: true}))
	for line, want := range map[string]string{"who": "", "announce Hello": "", "north": "unsaved"} {
		reply, _ := play(root, line)
		g.wantError(reply, want)
	}
	mend()
	gift, _ := play(ada, "give 1 coin to root")
	g.wantError(gift, "unsaved")
	moved, _ := play(ada, "north")
	g.wantError(moved, "")
	if reply, _ := play(root, "who"); reply != nil {
		t.Errorf("root is still in: %+v", reply)
	}
	if players := g.number("SELECT count(*) FROM players"); players != 1 {
		t.Errorf("%d characters are saved", players)
	}
}
