package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"clew/cmd/internal/door/sshtest"
	"clew/game/view"
	"clew/world/mouse"
)

const wallFollower = string(view.ExampleProgram)

// wantOutcome runs a line as "ssh HOST 'line' < input" does, and gives its output.
func wantOutcome(t *testing.T, login sshtest.Login, line, input string, status int, words ...string) string {
	t.Helper()
	client := login.Connect(t)
	defer client.Close()
	got := client.Run(t, line, input)
	if got.Status != status {
		t.Errorf("%s: status %d, want %d: %+v", line, got.Status, status, got)
	}
	wantWords(t, got.Stdout, words...)
	return got.Stdout
}

func TestATaughtMouseOutlastsAFaultARestartAndTheServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	db := filepath.Join(dir, "class.db")
	key := sshtest.NewKey(t)
	s := serveWith(t, dir, nil, "--db", db, "--rate=0")
	ada := s.as("ada", key)
	wantOutcome(t, ada, "mouse mine", "", 1, "no program yet", wallFollower)
	wantOutcome(t, ada, "teach mouse", "", 1, "No program was given")
	first := wantOutcome(t, ada, "teach mouse", strings.ReplaceAll(wallFollower, "\n", "\r\n"), 0, "12 of 20", "is ranked")
	wantOutcome(t, ada, "teach mouse", "move()\n.\nquit\n", 1, "Line 2: ", "as it was")
	wantOutcome(t, ada, "teach mouse", strings.Repeat("move()\n", mouse.MaxProgram), 1, "at most 64 KiB")
	bot := ada.Play(t)
	bot.Fail(t, "restart", "Start again?")
	bot.Do(t, "yes")
	s.kill()

	ada = serveWith(t, dir, nil, "--db", db, "--rate=0").as("ada", key)
	if got := wantOutcome(t, ada, "program", "", 0); got != wallFollower {
		t.Errorf("the program came back as %q", got)
	}
	wantOutcome(t, ada, "mouse race mine tremaux", "", 0, "Your mouse reached the goal")
	wantOutcome(t, ada, "teach mouse", wallFollower, 0, first)
	wantWords(t, typeOverSSH(t, ada, "xterm", "teach mouse", "if True:\r\tturn_left()\r\x04"), "  2|     turn_left()", "0 of 20")

	progress, err := exec.Command("clew", "progress", "--json", "--db", db).Output()
	sshtest.Check(t, err)
	var row struct {
		Solved *int `json:"league_solved"`
	}
	sshtest.Check(t, json.Unmarshal(progress, &row))
	if row.Solved == nil || *row.Solved != 0 {
		t.Errorf("progress is %s", progress)
	}
	wantOutcome(t, ada, "forget program", "", 0, "turn_left()", "has forgotten")
	wantOutcome(t, ada, "program", "", 1, "no program yet")
}

func TestBrowserTeachesAMouse(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := arrive(t, d, overLoopback(serveBothDoors(t, t.TempDir()).banner))
		const editor = `document.getElementById("lesson-text")`
		v.say("mouse mine", "no program yet")
		v.submit("teach mouse")
		v.waitFor(`document.getElementById("lesson").open && ` + editor + `.value === ` + jsString(wallFollower))
		v.insertText("pass")
		v.waitFor(editor + `.value === "pass"`)
		v.clickButton("Clear")
		v.typeText("if True: # so")
		v.press(kb.Enter)
		v.typeText("mvoe()")
		v.clickButton("Teach")
		v.waitForTextIn("#lesson-problem", "Line 2: ")
		v.waitFor(`getSelection().toString() === "mvoe()"`)
		v.inspect("lesson")

		v.reload()
		v.waitFor(`document.getElementById("banner").hidden && !document.getElementById("game").hidden`)
		v.submit("teach mouse")
		v.waitFor(editor + `.value === "if True: # so\n    mvoe()"`)
		v.click("#lesson-close")

		// A program that is pasted with its command goes to the editor, and none of it is played.
		v.run(`(() => {
			const clipboardData = new DataTransfer();
			clipboardData.setData("text", ` + jsString("teach mouse\r\n"+wallFollower+"\n# <b>\n.\n") + `);
			document.getElementById("command").dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
		})()`)
		v.waitFor(`document.getElementById("lesson").open && ` + editor + `.value.endsWith("\n\n# <b>\n")`)
		v.clickButton("Teach")
		v.awaitReply("(your program)", "12 of 20")
		v.waitFor(`!document.getElementById("lesson").open`)
		v.say("program", "        turn_left()\n\n# <b>")
		v.inspect("program")
		v.say("league", "ada (you)")
		v.inspect("league")
		v.say("mouse mine", "Your mouse does what you taught it.")
		v.waitForTextIn("#story", "Your mouse reached the goal")
	})
}

func TestBrowserTakesCommandsStraightAfterALesson(t *testing.T) {
	v := arrive(t, desktop, overLoopback(serveBothDoors(t, t.TempDir()).banner))
	for _, button := range []string{"#lesson-teach", "#lesson-close"} {
		v.submit("teach mouse")
		v.waitFor(`document.getElementById("lesson").open`)
		v.click("#lesson-text")
		v.typeText("#")
		v.click(button)
		v.waitFor(`!document.getElementById("lesson").open`)
		v.typeText("look")
		v.waitFor(`document.getElementById("command").value === "look"`)
		v.press(kb.Enter)
	}
}
