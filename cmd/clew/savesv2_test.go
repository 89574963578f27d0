package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/show/text"
	"clew/data"
	"clew/game/host"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

// Every later release must pass these tests, on any date, with testdata/saves/v2.sql as it is. Its characters are:
//
//	ada      has two keys, an unused link, a note and a taught mouse, and has done both dailies and two levels
//	bob      has a password and a browser, and has won a race and finished the daily maze
//	cy       has a passphrase, has won and restarted, and is two moves into a puzzle
//	eve      is muted, and her score in the Deep is erased
//	mallory  left a note, removed his key, and is banned
//	root     is the admin

// When the fixture was played, and the secrets that its players were given.
const (
	playedDay, nextDay = "2026-12-31", "2027-01-01"
	adasLink           = "SGF2WBRD7RD5MYGCLOYIUD72DG"
	bobsCookie         = "CRHNOEORWYLL2VECX6R7WDLSSK"
	cysPassphrase      = "zakam-jamar-zuloj-ropul"
	evesPassphrase     = "fapit-savaj-zoson-lituk"
)

// fixtureKey makes again one of the keys that the fixture was played with.
func fixtureKey(t *testing.T, label string) gossh.Signer {
	seed := sha256.Sum256([]byte(label))
	key, err := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	sshtest.Check(t, err)
	return key
}

func TestSavesOfVersion2OpenWholeAndPlayOn(t *testing.T) {
	t.Parallel()
	db, path := restore(t, "v2.sql")
	wantEveryTableFilled(t, db)
	// Tokens lapse, so they are given the time that they had left when play ended.
	_, err := db.Exec("UPDATE tokens SET expires = expires + unixepoch() - (SELECT max(last_seen) FROM players)")
	sshtest.Check(t, err)

	report, err := runClewOn("", "progress", "--db", path)
	sshtest.Check(t, err)
	wantWords(t, singleSpaced(string(report)), "ada grotto level 3 2 252 71 2", "mallory banned", "8 levels and 8 riddles")

	s := serveWith(t, filepath.Dir(path), nil, "--db", path, "--web=127.0.0.1:0", "--require-passwords", "--rate=0")
	t.Run("ada", func(t *testing.T) { checkAdaOfVersion2(t, s) })
	t.Run("bob", func(t *testing.T) { checkBobOfVersion2(t, s) })
	t.Run("cy", func(t *testing.T) { checkCyOfVersion2(t, s) })
	t.Run("moderation", func(t *testing.T) { checkModerationOfVersion2(t, s) })
	checkIntegrity(t, path)
}

// wantReply plays a line. Any run of spaces in its reply, as in a table, counts as one.
func wantReply(t *testing.T, player *sshtest.Bot, line string, words ...string) (reply string) {
	t.Helper()
	reply = singleSpaced(player.Do(t, line).Text)
	wantWords(t, reply, words...)
	return reply
}

func singleSpaced(words string) string { return strings.Join(strings.Fields(words), " ") }

func wantNoWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			t.Errorf("%q is in:\n%s", word, text)
		}
	}
}

func checkAdaOfVersion2(t *testing.T, s *testServer) {
	if name := browserOf(t, s).Follow(t, "/#link="+adasLink).OK(t).Name; name != "ada" {
		t.Errorf("ada's link opens %q", name)
	}
	if _, _, err := s.as("ada", fixtureKey(t, "root")).Dial(); err == nil {
		t.Error("ada's name opened to another's key")
	}
	ada := s.as("ada", fixtureKey(t, "spare")).Play(t)
	wantWords(t, ada.Welcome.Text, "Welcome back", "Waterfall", "Your crumbs are scattered here.", "north (new), east, west")
	wantReply(t, ada, "keys", gossh.FingerprintSHA256(fixtureKey(t, "ada").PublicKey()))
	wantReply(t, ada, "status", "Health 24 of 24", "Coins 64, and 7 in the bank", "dagger", "jerkin", "Moves 252", "Riddles 2 of")
	wantReply(t, ada, "inventory", "signet ring", "stick", "The mouse rides in your pocket.")
	wantReply(t, ada, "map", "· @ ·")
	wantReply(t, ada, "medals", "The Cellar 9 mouse, route", "The Drains 16 mouse")
	wantReply(t, ada, "program", "while not at_goal(): if right_is_clear():")
	// Her mouse's result was saved, and the built-in one runs anew in the mazes of the saved secret.
	wantReply(t, ada, "league", "12 1318 ada", "12 1318 right-hand")

	ada.Do(t, "go to level 2")
	wantReply(t, ada, "go to sluice gate", "open sluice gate")
	// The tip about taking things has been given.
	wantNoWords(t, wantReply(t, ada, "south then east then north then take topaz", "You take a topaz"), "Tip:")
	ada.Do(t, "go to level 1")
	wantReply(t, ada, "north then west then south then take garnet", "You take a garnet")
	ada.Do(t, "go home")
	wantNoWords(t, wantReply(t, ada, "read chalk", "mind the crabs"), "buy my coins")
	wantReply(t, ada, "go to jewelry shop", "jade")
	// The set's amber was sold before.
	wantReply(t, ada, "sell topaz then sell garnet", "That completes the sunset set!")
	ada.Do(t, "go to level 3")
	wantReply(t, ada, "north then north", "A bat is here")
}

func checkBobOfVersion2(t *testing.T, s *testServer) {
	browser := browserOf(t, s)
	browser.Header.Set("Cookie", "clew="+bobsCookie)
	page := &pageAsJSON{name: "bob", socket: browser.Open(t).Conn}
	bob := sshtest.NewBot(t, page, page)
	wantWords(t, fmt.Sprint(holdingOf(bob.Welcome), page.savedReceipt), "{town:0,0 177 33 0}", "last-line")

	bob = sshtest.Login{Address: s.address, Name: "bob", Password: "correct horse"}.Play(t)
	wantReply(t, bob, "status", "1 won of 1")
	wantReply(t, bob, "set", "brief on", "followers off")
	wantReply(t, bob, "ignore", "eve")
	wantReply(t, bob, "east then take stick", "You take a stick.")

	browserOf(t, s).LogIn(t, "bob", "").Want(t, http.StatusUnauthorized, "password")
	browserOf(t, s).LogIn(t, "b0b", "").Want(t, http.StatusBadRequest, "bad_name")
}

func checkCyOfVersion2(t *testing.T, s *testServer) {
	cy := sshtest.Login{Address: s.address, Name: "cy", Password: cysPassphrase}.Play(t)
	wantReply(t, cy, "look", "The Deep, depth 2", "Moves: 2.", "Assisted")
	wantReply(t, cy, "undo", "Moves: 1.")
	wantReply(t, cy, "status", "Best win 366 moves", "Riddles 0 of", "Medals 12 of", "The Deep depth 1")
	boards := wantReply(t, cy, "scores", "1 cy 366", "1 cy 8 323", "1 cy 1 0")
	wantNoWords(t, boards, " eve ")
}

func checkModerationOfVersion2(t *testing.T, s *testServer) {
	eve := sshtest.Login{Address: s.address, Name: "eve", Password: evesPassphrase}.Play(t)
	wantReply(t, eve, "status", "The Deep depth 1")
	eve.Fail(t, "say hello", "muted")
	for _, login := range []sshtest.Login{
		{Address: s.address, Name: "mallory", Password: "battery staple"},
		s.as("newcomer", fixtureKey(t, "mallory")),
	} {
		refused := login.Run(t, "look")
		wantWords(t, refused.Heard+refused.Stdout+refused.Stderr, "banned")
	}
}

// A player can ask only for the last week's boards and replays, so this asks the running game for the fixture's day.
func TestDailyRunsOfVersion2AreRankedAndReplayed(t *testing.T) {
	t.Parallel()
	_, original := restore(t, "v2.sql")
	_, path := restore(t, "v2.sql")
	shipped, err := world.Load(data.Files, "data")
	sshtest.Check(t, err)
	saves, err := store.Open(path, shipped.ID)
	sshtest.Check(t, err)
	defer saves.Close()
	running, err := host.Start(shipped, saves, host.Options{})
	sshtest.Check(t, err)
	defer running.Close("")
	wantRowsKept(t, original, path)

	blocks, err := running.Scores(view.Scores{Day: playedDay, Past: true})
	sshtest.Check(t, err)
	wantWords(t, singleSpaced(string(text.Style{}.AppendBlocks(nil, blocks))), "1 ada 104 2 bob 104", "1 ada 13 assisted")

	// A replay is given only if its steps still lead to the goal.
	for level, moves := range map[string]int{world.DailyID(playedDay): 104, world.DailyPuzzleID(playedDay): 13} {
		run, err := running.Replay(view.Replay{Player: "ada", Levels: []string{level}})
		if err != nil || run.Moves != moves {
			t.Errorf("%s: the replay has %d moves, want %d: %v", level, run.Moves, moves, err)
		}
	}

	secret, err := saves.DailySecret()
	sshtest.Check(t, err)
	const nextDaysLayout int64 = 394309844377013405
	if layout := shipped.WithDailySecret(secret).Level(world.DailyID(nextDay)).Layout; layout != nextDaysLayout {
		t.Errorf("the saved secret gives the next day's maze the layout %d, want %d", layout, nextDaysLayout)
	}
}
