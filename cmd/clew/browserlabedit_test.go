package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const emptyRooms = `+---+---+---+---+
| S             |
+   +   +   +   +
|               |
+   +   +   +   +
|             G |
+---+---+---+---+
`

// labSheet finds places in a maze that is shown whole.
type labSheet struct {
	v          *visitor
	rows, cols float64
}

func openSheet(v *visitor, content string, rows, cols float64) labSheet {
	v.t.Helper()
	v.dropFile(labFile(v.t, "drawn.txt", content), v.middleOf("#top"))
	v.waitFor(`document.querySelector("#title").textContent === "drawn.txt"`)
	return labSheet{v, rows, cols}
}

// at takes fractions of a square, with whole numbers at their middles. It has the canvas's margin and largest square.
func (s labSheet) at(row, col float64) point {
	s.v.t.Helper()
	middle := s.v.middleOf("#sheet")
	const fits = `(({width, height}) => Math.min(120, width / %v, height / %v))(document.querySelector("#drawing").getBoundingClientRect())`
	size := evaluate[float64](s.v, fmt.Sprintf(fits, s.cols+0.9, s.rows+0.9))
	return point{middle.X + (col-(s.cols-1)/2)*size, middle.Y + (row-(s.rows-1)/2)*size}
}

func (v *visitor) takeTool(name string) {
	v.t.Helper()
	if v.text(`#tools [aria-pressed="true"]`) != name {
		v.clickButton(name)
	}
}

func TestBrowserLabDrawsThinWallsAndBlocks(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		v := visitLab(t, d, "")
		sheet := openSheet(v, emptyRooms, 3, 4)
		v.takeTool("Draw")
		v.swipe(sheet.at(0.55, -0.5), sheet.at(0.45, 3.5))
		v.waitForTextIn("#facts", "no route")
		v.screenshot("lab-walled")
		v.takeTool("Rub out")
		v.swipe(sheet.at(0, 2), sheet.at(1, 2))
		v.waitForTextIn("#facts", "shortest route 5 moves")
		v.takeTool("Start")
		v.tapAt(sheet.at(0, 3))
		v.takeTool("Goal")
		v.tapAt(sheet.at(1, 0))
		v.takeTool("Draw")
		v.tapAt(sheet.at(2, 1.4))
		v.tapAt(sheet.at(1, 1.4))
		v.waitForTextIn("#facts", "no route")
		v.clickButton("Undo")
		v.wantMazeFile("walls", `+---+---+---+---+
|             S |
+---+---+   +---+
| G             |
+   +   +   +   +
|       |       |
+---+---+---+---+
`)

		sheet = openSheet(v, "#######\n#S    #\n#     #\n#    E#\n#######\n", 5, 7)
		v.swipe(sheet.at(1, 1), sheet.at(1, 4))
		v.takeTool("Rub out")
		v.tapAt(sheet.at(1, 3))
		v.wantMazeFile("grid", "#######\n#S# # #\n#     #\n#    E#\n#######\n")
		v.screenshot("lab-blocks")
		v.clickButton("Rub out every inner wall")
		v.wantMazeFile("grid", "#######\n#S    #\n#     #\n#    E#\n#######\n")
	})
}

func TestBrowserLabKeepsTheMazeStillThroughAnEdit(t *testing.T) {
	v := visitLab(t, desktop, "")
	long := "#####################\n#S        #        E#\n#####################\n"
	for d := desktop; d.width >= phone.width; d.width -= 92 {
		v.emulate(d)
		openSheet(v, long, 3, 21)
		v.waitForTextIn("#facts", "no route")
		const top = `document.querySelector("#sheet").offsetTop`
		before := evaluate[int](v, top)
		v.clickButton("Rub out every inner wall")
		v.waitForTextIn("#facts", "shortest route 18 moves")
		if after := evaluate[int](v, top); after != before {
			t.Errorf("at a width of %d, the maze moved from %d to %d", d.width, before, after)
		}
	}
}

func TestBrowserLabDrawsByKeyboardAlone(t *testing.T) {
	v := visitLab(t, desktop, "")
	openSheet(v, emptyRooms, 3, 4)
	for presses := 0; !evaluate[bool](v, `document.activeElement.id === "sheet"`); presses++ {
		if presses > 10 {
			t.Fatal("Tab does not reach the maze")
		}
		v.press(kb.Tab)
	}
	v.waitForTextIn("#cursor", "Row 0, column 0, the start. Walls: north, west.")
	v.typeText(kb.ArrowUp + kb.ArrowRight + kb.ArrowDown + "s")
	v.press(kb.ArrowRight, chromedp.ModifierShift)
	v.waitForTextIn("#cursor", "Row 1, column 1, the start. Walls: east.")
	v.typeText(kb.ArrowRight + kb.ArrowRight + "g")
	v.press(kb.ArrowRight, chromedp.ModifierShift)
	v.press(kb.ArrowUp, chromedp.ModifierShift)
	v.press("z", chromedp.ModifierCtrl)
	v.waitForTextIn("#facts", "shortest route 4 moves")
	v.inspect("lab-keyboard")
	v.wantMazeFile("walls", `+---+---+---+---+
|               |
+   +   +   +   +
|     S |     G  
+   +   +   +   +
|               |
+---+---+---+---+
`)
}

func TestBrowserLabEditsALogicMaze(t *testing.T) {
	v := visitLab(t, desktop, "")
	sheet := openSheet(v, "rules: ice\n"+emptyRooms, 3, 4)
	v.waitForTextIn("#facts", "best route 2 moves")
	v.takeTool("Goal")
	v.tapAt(sheet.at(1, 1))
	v.waitForTextIn("#facts", "no route")
	v.takeTool("Draw")
	v.tapAt(sheet.at(0, 1.5))
	v.tapAt(sheet.at(1.5, 1))
	v.waitForTextIn("#facts", "best route 2 moves")

	v.expectFailedRequests()
	v.takeTool("Start")
	v.tapAt(sheet.at(1, 1))
	v.waitForTextIn("#problem", "the start and the goal are in the same room")
	v.clickButton("Undo")
	v.waitForTextIn("#facts", "best route 2 moves")
}

func TestBrowserLabZoomsInOnALargeMaze(t *testing.T) {
	v := visitLab(t, phone, "#algo=kruskal&rows=60&cols=60&seed=1")
	v.screenshot("lab-large")
	v.clickButton("Zoom in")
	middle := v.middleOf("#sheet")
	const square = 44
	v.swipe(point{middle.X + square, middle.Y + square}, point{middle.X - 2*square, middle.Y - 2*square})
	v.takeTool("Goal")
	v.tapAt(v.middleOf("#sheet"))
	v.waitForTextIn("#title", "edited")
	v.screenshot("lab-zoomed")
	// The view began with about three squares on each side of its middle, and was dragged three more.
	checked := clewSays(t, "solve", "--json", v.saveFromLab("walls"))
	wantWords(t, checked, `"goals":[[6,6]]`)
}
