package lobby

import (
	"errors"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/game/view"
)

func TestModerationReachesEverySession(t *testing.T) {
	for order, want := range map[string]string{
		"mute bob":           "muted",
		"kick bob":           "put you out",
		"ban bob":            "banned you",
		"reset-password bob": "has reset",
		"rename bob rob":     "changed your name to rob",
		"delete bob":         "deleting",
	} {
		l := open(t)
		key := l.newKey()
		sessions := []*Session{
			l.enter(Login{Name: "bob", Key: key, OneLine: true}),
			l.enter(Login{Name: "bob", Key: key}),
			l.enter(Login{Name: "bob", Key: key, OneLine: true}),
		}
		l.expect(l.root, order, "bob")
		for _, s := range sessions {
			l.expect(s, "shout hello", want)
		}
	}
}

func TestRequestThatIsUnderWayAtAResetChangesNothing(t *testing.T) {
	l := open(t)
	intruder := l.enter(Login{Name: "bob"})
	fresh := lastWord(l.expect(l.root, "reset-password bob", "is now"))
	_, keyErr := intruder.ManageKeys(view.Keys{Action: view.AddKey, Key: sshtest.PublicLine(sshtest.NewKey(t))})
	_, passwordErr := intruder.SetPassword(t.Context(), "mine again")
	if !errors.Is(keyErr, errEnded) || !errors.Is(passwordErr, errEnded) || intruder.PassphraseNotice() != nil {
		t.Errorf("%v, %v, %v", keyErr, passwordErr, intruder.PassphraseNotice())
	}
	l.expect(l.enterWith(Login{Name: "bob"}, fresh), "keys", "no keys")
}

func TestResetCanRemoveAStrangersKey(t *testing.T) {
	l := open(t)
	stranger := l.newKey()
	l.enter(Login{Name: "bob", Key: stranger})
	l.enter(Login{Name: "eve", Key: stranger})
	l.expect(l.root, "reset-password bob", "1 key can still open")
	l.enter(Login{Name: "bob", Key: stranger})
	fresh := lastWord(l.expect(l.root, "reset-password bob keys", "No key"))
	l.expectRefusal(Login{Name: "bob", Key: stranger}, "", NameTaken)
	l.expect(l.root, "ban eve", "banned")
	l.enterWith(Login{Name: "bob"}, fresh)
}

func TestBanReachesEveryNameOfAKey(t *testing.T) {
	l := open(t)
	key := l.newKey()
	bob := l.enter(Login{Name: "bob", Key: key})
	rob := l.enter(Login{Name: "rob", Key: key})
	_, err := rob.SetPassword(t.Context(), "open sesame")
	sshtest.Check(t, err)
	l.expect(rob, "keys remove 1", "Removed")
	// An admin's key in a banned name draws in none of the admin's other names.
	l.expect(bob, "keys add "+sshtest.PublicLine(l.rootKey), "Added")
	l.enter(Login{Name: "bob", Key: l.root.key, OneLine: true})

	l.expect(l.root, "ban bob spam", "sharing a key: rob.")
	l.expect(rob, "look", "banned you from this server: spam")
	l.expectRefusal(Login{Name: "rob"}, "open sesame", Banned)
	l.expectRefusal(Login{Name: "new", Key: key}, "", Banned)
	l.expect(l.enter(Login{Name: "root", Key: l.root.key, OneLine: true}), "bans", "2 banned names. Name Reason")
	l.expect(l.root, "delete rob", "unban it first")

	l.expect(l.root, "unban rob", "share a key: bob.")
	l.enter(Login{Name: "bob", Key: key})
	l.expect(l.root, "bans", "No banned names")
}

func TestRenameKeepsTheGameAndFreesTheOldName(t *testing.T) {
	l := open(t)
	key := l.newKey()
	l.expect(l.enter(Login{Name: "bob", Key: key}), "south", "Market Street")
	ada := l.enter(Login{Name: "ada", Key: key})
	l.expect(ada, "ignore bob", "nothing from bob")
	ada.Leave(nil)
	for typed, want := range map[string]string{
		"rename bob":        "new name",
		"rename bob ADA":    "taken",
		"rename bob r00t":   "looks too much like",
		"rename bob a b":    "one word",
		"rename root me":    "from inside",
		"rename nobody bob": "nobody has",
	} {
		l.expect(l.root, typed, want)
	}
	l.expect(l.root, "rename bob Bob", "now Bob")
	l.expect(l.root, "rename bob Robert", "now Robert")
	l.expect(l.enter(Login{Name: "robert", Key: key}), "who", "Robert Market Street")
	l.expect(l.enter(Login{Name: "bob"}), "look", "Park")
	l.expect(l.enter(Login{Name: "ada", Key: key}), "ignore", "robert")
}

func TestDeleteLeavesNothingForTheNextAccount(t *testing.T) {
	l := open(t)
	bob := l.enter(Login{Name: "bob"})
	l.expect(bob, "north", "")
	l.expect(l.root, "scores", "bob")
	l.expect(l.root, "delete bob score", "erase")
	l.expect(l.root, "delete root", "yourself")
	l.expect(l.root, "delete bob", "is deleted")
	// SQLite gives the next account the same ID, and the old session has yet to leave.
	carol := l.enter(Login{Name: "carol"})
	bob.Leave(nil)
	l.expect(carol, "south", "Market Street")
	l.expect(l.root, "accounts bob", "No names")
	l.expect(l.root, "kick carol", "put out")
}

func TestEraseTakesAScoreOffAndLeavesTheGame(t *testing.T) {
	l := open(t)
	bob := l.enter(Login{Name: "bob"})
	place := play(bob, "north")
	l.expect(l.root, "erase bob daily", "wins, riches, maze, puzzle, deep")
	l.expect(l.root, "erase bob wins", "erased from wins")
	l.expect(l.root, "scores", "bob")
	l.expect(l.root, "erase bob", "every board")
	l.expect(l.root, "scores", "Deepest and richest: nobody yet")
	if title := strings.Fields(play(bob, "look"))[0]; !strings.Contains(place, title) || title == "Park" {
		t.Errorf("bob is now in %s", title)
	}
}

func TestEraseTakesNotesOnlyWhenTheyAreNamed(t *testing.T) {
	l := open(t)
	bob := l.enter(Login{Name: "bob"})
	for _, line := range []string{"chalk first", "north", "chalk second"} {
		play(bob, line)
	}
	l.expect(l.root, "erase bob notes darts", `no board is called "darts"`)
	l.expect(l.root, "erase bob wins", "erased from wins")
	l.expect(l.root, "read chalk", "first")
	l.expect(l.root, "erase bob NOTE", "You rub out 2 notes by bob.")
	l.expect(bob, "read chalk", "No player has left a note")
	l.expect(l.root, "scores", "bob")
	l.expect(l.root, "erase bob riches chalk", "bob has no notes. The scores of bob are erased from riches.")
	l.expect(l.root, "scores", "Deepest and richest: nobody yet")
}

func TestAccountsAreListed(t *testing.T) {
	l := open(t)
	l.enter(Login{Name: "Bob"}).Leave(nil)
	l.expect(l.root, "mute bob", "muted")
	l.expect(l.root, "accounts", "2 names. Name Last played")
	l.expect(l.root, "accounts ROO", "connected, 1 key")
	l.expect(l.root, "accounts b", "muted")
	l.expect(l.root, "accounts %", "No names")
}

func TestReportLogsWhatWasSaidToTheReporter(t *testing.T) {
	l := open(t)
	ada, bob := l.enter(Login{Name: "ada"}), l.enter(Login{Name: "bob"})
	l.expect(bob, "tell root a secret", "")
	l.expect(bob, "tell ada you are slow", "")
	bob.Leave(nil)
	for range reportBurst {
		l.expect(ada, "report bob", "host's log")
	}
	l.expect(ada, "report bob", "wait a minute")
	log := l.read("log")
	if !strings.Contains(log, `msg=report by=ada name=bob said="bob tells you, \"you are slow\""`) || strings.Contains(log, "secret") {
		t.Error(log)
	}
	for v := range l.root.Seat.Views() {
		if v.Event == reportEvent {
			break
		}
	}
}
