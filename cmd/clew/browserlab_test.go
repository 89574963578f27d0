package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"clew/cmd/internal/door/sshtest"
)

// This file has the lab's mazes and races. browserlabedit_test.go draws on them, and browserlabfiles_test.go brings them in and out.

// visitLab starts a server, and waits for a maze to be shown.
func visitLab(t *testing.T, d device, fragment string) *visitor {
	t.Helper()
	sharedBrowser(t)
	server := runOwnWeb(t, t.TempDir(), "--listen", "127.0.0.1:0")
	v := visit(t, d, firstSite(server.banner)+"/lab"+fragment)
	v.waitFor(`document.querySelector("#facts").textContent`)
	return v
}

// clewSays runs the program, which the lab must agree with.
func clewSays(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("clew", args...).Output()
	if len(out) == 0 {
		t.Fatalf("clew %v: %v", args, err)
	}
	return string(out)
}

func labFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	sshtest.Check(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (v *visitor) chooseOption(selector, value string) {
	v.t.Helper()
	const script = `{ const list = document.querySelector(%s); list.value = %s; list.dispatchEvent(new Event("change", {bubbles: true})) }`
	v.run(fmt.Sprintf(script, jsString(selector), jsString(value)))
}

func (v *visitor) retype(selector, text string) {
	v.t.Helper()
	v.click(selector)
	v.run("document.activeElement.select()")
	v.typeText(text + kb.Enter)
}

// saveFromLab gives the path of what one button of the dialog downloads.
func (v *visitor) saveFromLab(button string) string {
	v.t.Helper()
	v.click("#save")
	path := v.download(func() { v.clickButton(button) })
	v.click("#saver-close")
	return path
}

func (v *visitor) wantMazeFile(format, want string) {
	v.t.Helper()
	saved, err := os.ReadFile(v.saveFromLab(format))
	sshtest.Check(v.t, err)
	if string(saved) != want {
		v.t.Errorf("the maze is\n%s\nand not\n%s", saved, want)
	}
}

func (v *visitor) skipToTheEnd() {
	v.t.Helper()
	v.clickButton("Skip to the end")
	v.waitFor(`document.querySelector("#verdict").textContent`)
}

// standings gives the race's table, with a space between cells.
func (v *visitor) standings() string {
	v.t.Helper()
	return strings.ReplaceAll(v.text("#details tbody tr"), "\t", " ")
}

func TestBrowserLabRacesMiceFromTheFirstVisit(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := visitLab(t, d, "")
		if !evaluate[bool](v, `document.querySelector("#go").getBoundingClientRect().bottom <= innerHeight`) {
			t.Error("the button that starts a race is out of sight")
		}
		v.inspect("lab-first")
		v.clickButton("Race the mice")
		v.waitFor(`parseInt(document.querySelector(".count").textContent) > 5`)
		v.screenshot("lab-running")
		v.skipToTheEnd()
		v.waitForTextIn("#details tbody tr:first-child", "1st")
		v.inspect("lab-finished")
		v.run("history.back()")
		v.clickButton("Choose all")
		v.clickButton("Race the mice")
		v.skipToTheEnd()
		if lanes := evaluate[int](v, `document.querySelectorAll("#lanes canvas").length`); lanes != 12 {
			t.Errorf("%d mice race", lanes)
		}
		v.screenshot("lab-all")
	})
}

func TestBrowserLabGeneratesWhatGenDoes(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := visitLab(t, d, "")
		v.chooseOption("#kind", "algo=prim")
		v.retype("#rows", "5")
		v.retype("#seed", "7")
		v.waitForTextIn("#title", "prim, seed 7")
		v.waitForTextIn("#facts", "5 × 16 rooms")
		plain := []string{"gen", "--algo", "prim", "--size", "5x16", "--seed", "7", "--loops", "20", "--format"}
		v.wantMazeFile("walls", clewSays(t, append(plain, "walls")...))
		v.chooseOption("[name=walls]", "blocks")
		v.waitForTextIn("#facts", "11 × 33 squares")
		v.wantMazeFile("grid", clewSays(t, append(plain, "grid")...))

		v.chooseOption("#kind", "rules=levers")
		v.waitForText("The rule: levers")
		puzzle := clewSays(t, "gen", "--rules", "levers", "--seed", "7")
		v.wantMazeFile("walls", puzzle)
		v.run("scrollTo(0, 0)")
		v.inspect("lab-logic")
		v.clickButton("Search for the route")
		v.skipToTheEnd()
		solved := strings.Join(strings.Fields(clewSays(t, "solve", labFile(t, "levers.txt", puzzle))), " ")
		if verdict := v.text("#verdict"); !strings.Contains(solved, verdict) {
			t.Errorf("the lab says %q, and clew solve says %q", verdict, solved)
		}
		v.inspect("lab-searched")
	})
}

// islandMaze has a goal that no wall follower finds.
const islandMaze = `+---+---+---+---+---+
| S                 |
+   +   +   +   +   +
|                   |
+   +   +---+   +   +
|       | G |       |
+   +   +   +   +   +
|                   |
+   +   +   +   +   +
|                   |
+---+---+---+---+---+
`

func TestBrowserLabRaceWaitsWithoutMotionAndNamesTheLost(t *testing.T) {
	still := desktop
	still.reducedMotion = true
	v := visitLab(t, still, "#mice=right-hand,astar")
	v.dropFile(labFile(t, "island.txt", islandMaze), v.middleOf("#sheet"))
	v.waitForTextIn("#title", "island.txt")
	v.clickButton("Race the mice")
	v.waitForTextIn("#lanes", "0 moves")
	v.clickButton("Step")
	v.clickButton("Step")
	v.waitFor(shownText(".count") + ` === "2 moves\n2 moves"`)
	v.skipToTheEnd()
	if got, want := v.standings(), "1st astar 6 "; !strings.HasPrefix(got, want) || !strings.Contains(got, "\nlost right-hand 16 ") {
		t.Errorf("the table is\n%s", got)
	}
	for _, words := range []string{"astar wins, in 6 moves.", "The shortest route is 6 moves.", "the goal is not on the wall that it follows"} {
		v.waitForTextIn("#results", words)
	}
	v.inspect("lab-lost")
	v.press(kb.Escape)
	v.waitFor(`document.activeElement.id === "go"`)
}

func TestBrowserLabRacesTheMazeThatWasJustAskedFor(t *testing.T) {
	v := visitLab(t, desktop, "#algo=prim&rows=1&cols=2&seed=1&mice=queue")
	v.click("#cols")
	v.run("document.activeElement.select()")
	v.typeText("9")
	v.clickButton("Race the mice")
	v.skipToTheEnd()
	wantWords(t, v.text("#verdict"), "queue arrives, in 8 moves.")
}

func TestBrowserLabLoadsLittleAtFirst(t *testing.T) {
	v := visitLab(t, desktop, "")
	const loaded = `performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)`
	bytes := evaluate[int](v, loaded)
	t.Logf("the first load is %d bytes", bytes)
	if bytes < 10_000 || bytes > 60_000 {
		t.Errorf("the first load is %d bytes", bytes)
	}
}
