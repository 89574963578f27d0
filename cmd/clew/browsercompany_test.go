package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"clew/cmd/internal/door/sshtest"
)

// arriveWithBob gives a page that plays as ada, and a bot called bob beside her.
func arriveWithBob(t *testing.T, d device) (*visitor, *sshtest.Bot) {
	t.Helper()
	sharedBrowser(t)
	s := serveBothDoors(t, t.TempDir())
	bob := s.as("bob").Play(t)
	return arrive(t, d, firstSite(s.banner)), bob
}

func (v *visitor) isShown(selector string) bool {
	v.t.Helper()
	return evaluate[bool](v, fmt.Sprintf(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true}) ?? false`, jsString(selector)))
}

func (v *visitor) linesPlayed() int {
	v.t.Helper()
	return evaluate[int](v, `document.querySelectorAll("#story .line").length`)
}

func TestBrowserFollowsALeaderAndKeepsAHalfTypedLine(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v, bob := arriveWithBob(t, d)
		v.click(`#offers [data-command="tell bob "]`)
		v.tap("follow bob", "You follow bob")
		v.click("#command")
		v.insertText("say wait for")
		bob.Do(t, "north")
		bob.Do(t, "north")
		v.waitForTextIn("#level", "The Cellar")
		v.waitForMap("with 2 known")
		v.waitForTextIn("#story .news", "You follow bob north")
		if got := v.typed(); got != "say wait for" {
			t.Errorf("the prompt has %q", got)
		}
		v.inspect("following")
		v.press(kb.Escape)
		v.tap("stop following", "You stop following bob")
	})
}

func TestBrowserShowsANoteAsText(t *testing.T) {
	v, bob := arriveWithBob(t, desktop)
	const note = "<img src=x onerror=alert(1)> `quit` <b>left</b> &amp; {}"
	for _, line := range []string{"north", "north", "west"} {
		v.say(line, "Exits:")
	}
	before := v.picture()
	for _, line := range []string{"north", "north", "chalk " + note, "quit"} {
		bob.Do(t, line)
	}
	v.say("look", "Exits:")
	v.screenshot("chalk")
	if v.picture() == before {
		t.Error("the note is not marked on the map")
	}
	v.say("east", "halk")
	v.say("read chalk", note)
	if v.isShown(`#story :is(img, b, [data-command="quit"])`) {
		t.Error("part of the note became markup, or a command")
	}
}

func TestBrowserWatchesAnotherPlayer(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v, bob := arriveWithBob(t, d)
		theirMap := func(words string) {
			t.Helper()
			v.waitFor(`watched.checkVisibility() && watched.ariaLabel.includes(` + jsString(words) + `)`)
		}
		bob.Do(t, "north")
		v.say("watch bob", "You are watching bob")
		theirMap("with 1 known. bob is at Cellar Steps")
		for _, line := range []string{"north", "west", "hint", "hint", "hint", "tell ada a secret"} {
			bob.Do(t, line)
		}
		theirMap("with 3 known")
		v.waitForTextIn("#story .watched", "bob: hint")
		v.waitForTextIn("#watching", "Watching bob")
		bob.Do(t, "exits")
		v.waitForTextIn("#story .watched", "bob: exits")
		v.waitFor(`[...document.querySelectorAll("#story .watched")].at(-1).getBoundingClientRect().top < story.getBoundingClientRect().bottom`)
		v.inspect("watching")

		lines := v.linesPlayed()
		middle := v.middleOf("#watched")
		v.tapAt(middle)
		v.swipe(middle, point{middle.X + 60, middle.Y})
		if v.isShown("#story .watched :is([data-command], button, a)") || strings.Contains(v.text("#story .watched"), "secret") {
			t.Errorf("bob's words can be tapped, or are private:\n%s", v.text("#story .watched"))
		}
		v.say("east", "Exits:")
		if got := v.linesPlayed() - lines; got != 1 || v.isShown("#watched") || !v.isShown("#drawing") {
			t.Errorf("%d lines were played, want 1, and then ada's own map", got)
		}
		v.clickButton("Their map")
		bob.Do(t, "enter the deep")
		theirMap("The board of")
		v.screenshot("watching-board")

		bob.Do(t, "dismiss ada")
		v.waitForTextIn("#story", "would rather go on without you")
		v.waitFor(`watching.hidden && watched.hidden`)
		v.waitForMap("You are at")
		if v.isShown(`#offers [data-command="stop watching"]`) {
			t.Error("there is still a button to stop")
		}
	})
}

func TestBrowserStopsWatchingByItsButton(t *testing.T) {
	v, bob := arriveWithBob(t, desktop)
	bob.Do(t, "north")
	v.say("watch bob", "You are watching bob")
	v.reload()
	v.waitForTextIn("#story", "Welcome back")
	v.submit("watch bob")
	v.clickButton("Stop watching")
	v.awaitReply("stop watching", "You stop watching bob")
	v.waitFor(`watching.hidden && watched.hidden`)
}

// followHints plays a bot's hints until a reply has some words.
func followHints(t *testing.T, bot *sshtest.Bot, words string) {
	t.Helper()
	for range 5000 {
		line := bot.Do(t, "hint").Try
		if line == "" {
			continue
		}
		if strings.Contains(bot.Do(t, line).Text, words) {
			return
		}
	}
	t.Fatalf("hints never led to %q", words)
}

func TestBrowserPlaysAReplay(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		sharedBrowser(t)
		s := serveBothDoors(t, t.TempDir())
		bob := s.as("bob").Play(t)
		bob.Do(t, "go to daily")
		followHints(t, bob, "solved")
		bob.Do(t, "go home")
		bob.Do(t, "enter the daily puzzle")
		followHints(t, bob, "olved")
		link := strings.Fields(bob.Do(t, "web").Text)
		d.reducedMotion = true
		v := visit(t, d, link[len(link)-1])
		v.waitForTextIn("#story", "Exits:")

		for _, kind := range []string{"maze", "puzzle"} {
			v.submit("replay bob " + kind)
			v.waitForTextIn("#outing-counts", "bob: 0 moves")
			start := v.picture()
			v.clickButton("Step")
			v.waitForTextIn("#outing-counts", "bob: 1 move")
			if v.picture() == start {
				t.Errorf("a step through the %s draws nothing new", kind)
			}
			v.clickButton("Skip to the end")
			moves := strings.TrimPrefix(v.text("#outing-counts :last-child"), "bob: ")
			v.awaitReply("replay bob "+kind, moves)
			v.inspect("replay-" + kind)
			v.clickButton("Back to the map")
		}
		v.say("race ghost", "On your marks")
		v.waitFor(`/[1-9]\d* moves/.test(document.querySelector("#race li.pacer").textContent)`)
		v.screenshot("ghost")
	})
}
