package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"clew/cmd/internal/door/sshtest"
	"clew/world/maze"
)

// runCourse always steps to the room that it has been in least, until it is off the course.
func (v *visitor) runCourse() {
	v.t.Helper()
	var here maze.Square
	visits := map[maze.Square]int{}
	for v.isShown(".racing") {
		visits[here]++
		compass := maze.Compass()
		open := slices.DeleteFunc(compass[:], func(way maze.Direction) bool {
			return v.isShown(fmt.Sprintf(`#ways [data-command="go %s"][data-note="wall"]`, way))
		})
		way := slices.MinFunc(open, func(a, b maze.Direction) int { return visits[here.Step(a)] - visits[here.Step(b)] })
		here = here.Step(way)
		lines := v.linesPlayed()
		v.move(way.String())
		v.waitFor(fmt.Sprint(`document.querySelectorAll("#story .line").length > `, lines))
		v.awaitReply("go "+way.String(), "")
	}
}

func (v *visitor) awaitCourse() {
	v.t.Helper()
	v.waitFor(`document.body.matches(".racing")`)
}

func TestBrowserRacesByLinkWithAProjector(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		sharedBrowser(t)
		s := serveBothDoors(t, t.TempDir())
		ada := arrive(t, d, firstSite(s.banner))
		ada.say("race 3x3", "To show it on a projector")
		links := strings.Fields(ada.text("#story .reply samp"))
		if got := evaluate[string](ada, `document.querySelector("#story .to-copy a").href`); got != links[1] {
			t.Errorf("%q opens %q", links[1], got)
		}
		projector := visit(t, desktop, links[1])
		projector.waitForTextIn("#field", "ada")
		projector.waitFor(`document.querySelector("#invitation img").naturalWidth > 20`)

		bob := visit(t, d, links[0])
		bob.click("#name")
		bob.insertText("bob")
		bob.clickButton("Join the race")
		bob.waitForTextIn("#story", "You are in the race")
		bob.reload()
		bob.waitForTextIn("#race", "bob (you)")
		if lines, query := bob.linesPlayed(), evaluate[string](bob, "location.search"); lines != 1 || query != "" {
			t.Errorf("after a reload bob has played %d lines, and the address has %q", lines, query)
		}
		projector.waitForText("2 racers so far")
		projector.inspect("projector-open")
		ada.waitForTextIn("#race", "bob")
		ada.inspect("race-open")

		bob.clickButton("Menu")
		ada.run(`window.counts = ""; new MutationObserver(() => counts += countdown.textContent).observe(countdown, {childList: true})`)
		ada.click(`#offers [data-command="start"]`)
		ada.waitFor(`counts.startsWith("3")`)
		ada.screenshot("race-countdown")
		ada.awaitCourse()
		bob.awaitCourse()
		ada.inspect("race-running")
		ada.runCourse()
		ada.waitForTextIn("#story", "You finish 1st!")
		projector.waitForText("1 of 2 finished")
		bob.waitForTextIn("#race .winner", "ada")
		bob.screenshot("race-behind")
		bob.runCourse()
		projector.waitForText("ada wins")
		projector.inspect("projector-over")
		ada.waitForTextIn("#race", "You win!")
		ada.inspect("race-over")
		if ada.isShown("#story .news:empty") {
			t.Error("an event with no words was added to the story")
		}

		ada.click(`#offers [data-command="rematch"]`)
		projector.waitForText("Join at")
		bob.click(`#offers [data-command="rematch"]`)
		bob.awaitCourse()
		bob.tap("leave race", "You leave the race")
		bob.waitFor("race.hidden")
		projector.waitForTextIn("#field", "did not finish")
	})
}

func TestBrowserKeepsYouInSightInALargeRace(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		sharedBrowser(t)
		s := serveBothDoors(t, t.TempDir(), "--max-per-address=0")
		opener := s.as("opener").Play(t)
		code := opener.Do(t, "race ice").Race.Code
		for i := range 44 {
			s.as(fmt.Sprint("racer", i)).Play(t).Do(t, "join "+code)
		}
		site := strings.TrimSuffix(firstSite(s.banner), "/")
		v := arrive(t, d, site)
		v.say("join opener", "You are in the race")
		v.waitForTextIn("#race", "46 racers so far")
		v.screenshot("crowd-open")
		opener.Do(t, "start")
		v.awaitCourse()
		v.inspect("crowd-running")
		lanes := strings.Split(v.text("#race .name"), "\n")
		if want := map[string]int{"desktop": 8, "phone": 3}[d.name]; len(lanes) != want || !slices.Contains(lanes, "ada (you)") {
			t.Errorf("the lanes are %q, want %d with ada's", lanes, want)
		}

		projector := visit(t, d, site+"/race/"+code)
		projector.waitForText("and 4 more")
		projector.inspect("projector-crowd")
		if !d.touch && evaluate[bool](projector, "document.documentElement.scrollHeight > innerHeight") {
			t.Error("the lanes do not fit the window")
		}
	})
}

func TestBrowserProjectorSaysWhatHasBecomeOfItsRace(t *testing.T) {
	sharedBrowser(t)
	dir := t.TempDir()
	s := serveBothDoors(t, dir)
	relayed := newRelay(t, s)
	code := s.as("bob").Play(t).Do(t, "race").Race.Code
	v := visit(t, desktop, relayed.site+"/race/"+code)
	v.expectFailedRequests()
	v.waitForTextIn("#field", "bob")
	s.kill()
	v.waitForText("The server cannot be reached")
	v.inspect("projector-away")
	relayed.leadTo(serveBothDoors(t, dir))
	v.waitForText("No race has this code")
	v.inspect("projector-gone")
	if v.isShown("#invitation") {
		t.Error("the page still invites people to join")
	}
}

func TestBrowserPlaysNothingButAJoinFromALink(t *testing.T) {
	site := strings.TrimSuffix(shippedSite(t), "/")
	v := arrive(t, desktop, site)
	v.open(site + "/?join=x,drop%20stick")
	v.waitFor(`document.getElementById("banner").hidden && !game.hidden`)
	v.say("inventory", "stick")
	if got := v.linesPlayed(); got != 1 {
		t.Errorf("%d lines were played, want only the typed one", got)
	}
	v.open(site + "/?join=bcdfghjk")
	v.awaitReply("join bcdfghjk", "There is no race")
}

func TestBrowserLosesNoNewsWhileItFetchesTheRacePanel(t *testing.T) {
	v, bob := arriveWithBob(t, desktop)
	bob.Do(t, "race")
	slow := []*network.Conditions{{Latency: 500, DownloadThroughput: -1, UploadThroughput: -1}}
	command(v, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: slow})
	v.say("join bob", "You are in the race")
	bob.Do(t, "race large")
	sshtest.Check(t, bob.Send("start"))
	v.awaitCourse()
	v.waitForTextIn("#race", "a large maze")
}
