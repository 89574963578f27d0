package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func shippedSite(t *testing.T) string {
	sharedBrowser(t) // skips before a server is started for nothing
	return firstSite(serveBothDoors(t, t.TempDir()).banner)
}

func TestBrowserFirstVisitToLevelTwoByTapsAlone(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := visit(t, d, shippedSite(t))
		v.waitForText("What is your name?")
		v.inspect("entry")
		v.giveName("ada")
		v.waitForText("keep this passphrase")
		v.inspect("park")
		const colour = `getComputedStyle(document.documentElement).getPropertyValue("--level")`
		town := evaluate[string](v, colour)

		v.tap("examine fountain", "A stone basin")
		v.tap("go north", "Cellar Steps")
		v.waitForMap("with 1 known")
		for _, way := range strings.Fields("north west north north east south east north") {
			v.tap("go "+way, "Exits:")
		}
		v.tap("go east", "You have solved The Cellar!")
		v.waitForMap("with 10 known. You are at Trapdoor")
		v.inspect("cellar")
		v.tap("go down", "Foot of the Ladder")
		v.waitForTextIn("#level", "Level 2")
		if evaluate[string](v, colour) == town {
			t.Errorf("level 2 has the town's colour, %s", town)
		}
	})
}

// townSquare is the middle of a square of the town, which is 3 x 3 and drawn whole.
func (v *visitor) townSquare(row, col float64) point {
	middle := v.middleOf("#drawing")
	side := evaluate[float64](v, `Math.min(drawing.clientWidth, drawing.clientHeight, 500) / 3.9`)
	return point{middle.X + (col-1)*side, middle.Y + (row-1)*side}
}

func TestBrowserShopsAndTalks(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := arrive(t, d, shippedSite(t))
		v.tapAt(v.townSquare(1, 0))
		v.awaitReply("go to smithy", "Heat rolls off the forge")
		v.tapAt(v.townSquare(0, 0))
		v.awaitReply("go to coffee shop", "For sale")
		v.click(`#story [data-offer="breadcrumbs"]`)
		v.awaitReply("examine breadcrumbs", "readcrumbs")
		v.tap("buy breadcrumbs", "have 2 left")
		v.waitForTextIn("#coins", "2")
		v.waitForTextIn("#pack", "breadcrumbs")
		v.inspect("shop")

		v.tap("talk to owner", "Worth asking about")
		v.click(`#story [data-command="ask owner about the maze"]`)
		v.awaitReply("ask owner about the maze", `"`)
		v.click(`#pack [data-subject="breadcrumbs"]`)
		v.tap("drop breadcrumbs", "You drop")
		v.tap("take breadcrumbs", "You take")
		v.say("restart", "Start again?")
		v.tap("no", "")

		v.clickButton("Menu")
		v.inspect("menu")
		v.tap("go to bank", "Bank")
		if stale := v.text(`#story [data-offer="cocoa"]`); stale != "" {
			t.Errorf("%q can still be tapped, from the bank", stale)
		}
	})
}

// move swipes on a phone, and otherwise presses an arrow.
func (v *visitor) move(way string) {
	v.t.Helper()
	i := slices.Index(strings.Fields("north east south west"), way)
	if !v.device.touch {
		v.press([]string{kb.ArrowUp, kb.ArrowRight, kb.ArrowDown, kb.ArrowLeft}[i])
		return
	}
	from := v.middleOf("#drawing")
	by := []point{{0, -60}, {60, 0}, {0, 60}, {-60, 0}}[i]
	v.swipe(from, point{from.X + by.X, from.Y + by.Y})
}

// hintedMove asks for hints until one gives a move.
func (v *visitor) hintedMove() string {
	v.t.Helper()
	for v.text("#offers .answer") == "" {
		replies := evaluate[int](v, `document.querySelectorAll("#story .reply").length`)
		v.click(`#staples [data-command="hint"]`)
		v.waitFor(fmt.Sprint(`document.querySelectorAll("#story .reply").length > `, replies))
	}
	return v.text("#offers .answer")
}

func TestBrowserSolvesALogicMaze(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := arrive(t, d, shippedSite(t))
		v.tap("puzzles", "The Deep")
		v.tap("enter the deep", "Moves: 0.")
		v.inspect("puzzle")
		start := v.picture()
		way := v.hintedMove()
		v.move(way)
		v.awaitReply("go "+way, "Moves: 1.")
		if v.picture() == start {
			t.Error("the board did not change")
		}
		v.tap("undo", "Moves: 0.")
		for v.text("#level") == "The Deep, depth 1" {
			way := v.hintedMove()
			v.move(way)
			v.awaitReply("go "+way, "Moves:")
		}
		v.waitForMap("The board of The Deep, depth 2")
	})
}

func TestBrowserSharesTheDailyPuzzle(t *testing.T) {
	sharedBrowser(t)
	s := serveBothDoors(t, t.TempDir())
	bot := s.as("ada").Play(t)
	bot.Do(t, "enter the daily puzzle")
	for !strings.Contains(bot.Last.Text, "share") {
		if try := bot.Do(t, "hint").Try; try != "" {
			bot.Do(t, try)
		}
	}
	line := strings.TrimSpace(bot.Do(t, "share").Text)
	link := strings.Fields(bot.Do(t, "web").Text)

	v := visit(t, phone, link[len(link)-1])
	v.waitForText("Welcome back, ada")
	if address := evaluate[string](v, "location.href"); strings.Contains(address, "link") {
		t.Errorf("the link is still in the address: %s", address)
	}
	v.clickButton("Menu")
	v.click(`#menu [data-command="share"]`)
	v.awaitReply("share", "Copied")
	if got := v.clipboard(); got != line {
		t.Errorf("copied %q, want %q", got, line)
	}
}

func TestBrowserPlaysTheMouse(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := arrive(t, d, shippedSite(t))
		v.tap("go north", "Cellar Steps")
		v.clickButton("Watch the mouse")
		v.awaitReply("mouse", "keeps its right paw on the wall")
		v.awaitReply("mouse", "reached the goal in 15 moves")
		v.waitForTextIn("#outing-counts", "15 moves, 30 turns")
		v.inspect("mouse")

		d.reducedMotion = true
		v.emulate(d)
		v.run(`const choice = document.getElementById("outing-mouse"); choice.value = "left-hand"; choice.dispatchEvent(new Event("change"))`)
		v.awaitReply("mouse left-hand", "left paw")
		still := v.picture()
		if counts := v.text("#outing-counts"); counts != "0 moves, 0 turns" || v.picture() != still {
			t.Errorf("it runs, for one who wants no motion: %s", counts)
		}
		for v.text("#outing-counts") == "0 moves, 0 turns" || v.picture() == still {
			v.clickButton("Step")
		}
		v.run(`document.querySelector("#outing input").value = 0`)
		v.clickButton("Play")
		v.clickButton("Pause")
		v.clickButton("Skip to the end")
		v.awaitReply("mouse left-hand", "The left-hand mouse reached the goal")
		v.clickButton("Back to the map")
		v.tap("go north", "Exits:")
	})
}

func TestBrowserByKeyboardAlone(t *testing.T) {
	v := visit(t, desktop, shippedSite(t))
	v.waitFor(`document.activeElement.id === "name"`)
	v.typeText("ada" + kb.Enter)
	v.waitForText("Exits:")
	v.typeText("go to smi" + kb.Tab + kb.Enter)
	v.awaitReply("go to smithy", "forge")

	v.typeText("half a li" + kb.ArrowUp)
	recalled := v.typed()
	v.press(kb.ArrowDown)
	if recalled != "go to smithy" || v.typed() != "half a li" {
		t.Errorf("Up gives %q, and Down %q", recalled, v.typed())
	}
	v.press(kb.Escape)
	for presses := 0; !evaluate[bool](v, `document.activeElement.id === "drawing"`); presses++ {
		if presses == 5 {
			t.Fatal("Tab does not reach the map")
		}
		v.press(kb.Tab)
	}
	v.press(kb.ArrowRight)
	v.awaitReply("go east", "Market Street")
	v.typeText("set screen-reader on" + kb.Enter)
	v.awaitReply("set screen-reader on", "")
	v.typeText("enter the deep" + kb.Enter)
	v.awaitReply("enter the deep", "row")
}

func TestBrowserLetsTextBeSelected(t *testing.T) {
	v := arrive(t, desktop, shippedSite(t))
	from := v.middleOf(`#story [data-command="examine trees"]`)
	v.swipe(from, v.middleOf(`#story [data-command="examine fountain"]`))
	v.settle()
	if selected := evaluate[string](v, "getSelection().toString()"); !strings.Contains(selected, "shade a") || v.text("#story .line") != "" {
		t.Errorf("selected %q, and played %q", selected, v.text("#story .line"))
	}
	v.typeText("look" + kb.Enter)
	v.awaitReply("look", "Park")
}

func TestBrowserKeepsTheReplyAboveAPhonesKeyboard(t *testing.T) {
	v := arrive(t, phone, shippedSite(t))
	v.say("help", "Moving")
	v.clickButton("more")
	v.say("west", "Coffee Shop")
	withKeyboard := phone
	withKeyboard.height = 330
	v.emulate(withKeyboard)
	const inSight = `[...document.querySelectorAll("#command, #story > .line:not(:has(~ .line)) ~ *")].every((part) => {
		const {left, right, top, bottom} = part.getBoundingClientRect();
		return [top + 4, bottom - 4].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
	})`
	v.say("examine counter", "")
	v.waitFor(inSight)
	v.inspect("keyboard")
	v.emulate(phone)
	v.waitFor(inSight)
}
