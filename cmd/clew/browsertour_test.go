package main

import (
	"strings"
	"testing"
)

// TestBrowserTour is the quick suite's one test in a browser. It takes a single tab through every page.
func TestBrowserTour(t *testing.T) {
	t.Parallel()
	browser := runningBrowser(t)
	s := serveBothDoors(t, t.TempDir())
	site := firstSite(s.banner)
	bob := s.as("bob").Play(t)
	// Animations are most of what a page costs.
	still := desktop
	still.reducedMotion = true
	v := openTab(browser, t, still, site)

	v.tourTheGame()
	bob.Do(t, "tell ada race you")
	v.waitForTextIn("#story .news", "race you")
	code := bob.Do(t, "race 3x3").Race.Code
	v.say("join bob", "You are in the race")
	bob.Do(t, "start")
	v.awaitCourse()
	v.open(site + "/race/" + code)
	v.waitForTextIn("#field", "ada")

	v.open(site + "/lab" + lessonMaze)
	v.tourTheLab()
}

func (v *visitor) tourTheGame() {
	v.t.Helper()
	v.giveName("ada")
	v.waitForText("keep this passphrase")
	v.tap("go west", "For sale")
	v.tap("buy breadcrumbs", "have 2 left")
	v.waitForTextIn("#pack", "breadcrumbs")

	v.say("go to level 1", "Cellar Steps")
	v.waitForMap("with 1 known")
	v.clickButton("Watch the mouse")
	v.clickButton("Skip to the end")
	v.awaitReply("mouse", "reached the goal in 15 moves")
	v.clickButton("Back to the map")

	v.say("enter the deep", "Moves: 0.")
	way := v.hintedMove()
	v.move(way)
	v.awaitReply("go "+way, "Moves: 1.")
	v.say("go home", "Park")
}

func (v *visitor) tourTheLab() {
	v.t.Helper()
	v.waitForTextIn("#facts", "6 × 8 rooms")
	v.clickButton("Race the mice")
	v.skipToTheEnd()
	v.waitForTextIn("#verdict", "tremaux arrives")
	v.run("history.back()")

	v.clickButton("Teach the mouse")
	v.writeProgram(rightHandProgram)
	v.clickButton("Run")
	if outcome := v.runToTheEnd(); !strings.HasPrefix(outcome, "Your mouse reached the goal") {
		v.t.Errorf("the lab says %q", outcome)
	}
}
