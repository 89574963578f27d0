package playback

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/game/view"
	"clew/world/mouse"
)

// race is one mouse, or several side by side.
type race struct {
	request view.Mouse
	inGame  bool
	lanes   []*lane
	// lost is the right-hand mouse's run, once Trémaux's has taken over.
	lost *run
}

func newRace(request view.Mouse, inGame bool) *race {
	s := &race{request: request, inGame: inGame}
	for _, m := range miceOf(request) {
		s.lanes = append(s.lanes, newLane(request, m, inGame))
	}
	return s
}

func (s *race) stop() {
	for _, l := range s.lanes {
		l.stop()
	}
}

func (s *race) runs() (runs []*run) {
	if s.lost != nil {
		runs = append(runs, s.lost)
	}
	for _, l := range s.lanes {
		runs = append(runs, &l.run)
	}
	return runs
}

// pace is the steps a second that finish in good time, as far as the eye can follow.
func (s *race) pace() int {
	const seconds, fastest = 15, 1000
	longest := 0
	for _, l := range s.lanes {
		steps, result := s.rehearse(l.mouse, seconds*fastest)
		if r := (run{mouse: l.mouse, result: result}); s.handsOver(&r) {
			more, _ := s.rehearse(mouse.Tremaux(), seconds*fastest)
			steps += more
		}
		longest = max(longest, steps)
	}
	return min(max(animation.DefaultSpeed, (longest+seconds-1)/seconds), fastest)
}

func (s *race) rehearse(m mouse.Mouse, limit int) (steps int, result mouse.Result) {
	b, actions := beats{at: s.request.Maze.Start()}, 0
	result = m.Run(s.request.Maze, mouse.Options{Seed: s.request.Seed, Observe: func(a mouse.Action) bool {
		if actions++; b.count(a) {
			steps++
		}
		return steps < limit && actions < actionsAtOnce
	}})
	return steps, result
}

func (s *race) handsOver(r *run) bool { return s.inGame && r.handsOver(s.request) }

func (s *race) Advance(steps int) animation.Progress {
	if first := s.lanes[0]; s.handsOver(&first.run) {
		s.lost, s.lanes[0] = &first.run, newLane(s.request, mouse.Tremaux(), s.inGame)
	}
	progress := animation.Done
	for _, l := range s.lanes {
		if l.advance(steps); !l.board.finished {
			progress = animation.Going
		}
	}
	if s.handsOver(&s.lanes[0].run) {
		return animation.Resting
	}
	return progress
}

func (s *race) Draw(f animation.Frame) {
	across := s.across(f)
	down := (len(s.lanes) + across - 1) / across
	const gutter = 2
	width, height := (f.Width+gutter)/across, f.Height/down
	for i, l := range s.lanes {
		part := f
		part.Canvas = f.Part(i%across*width, i/across*height, width-gutter, height)
		s.drawLane(part, l)
	}
}

// across is how many lanes stand in a row: all of them, unless only stacking shows the whole maze.
func (s *race) across(f animation.Frame) int {
	n, b := len(s.lanes), s.lanes[0].board
	if n == 1 {
		return 1
	}
	_, beside := b.fit(f.Style, f.Width/n-1, f.Height-3)
	if _, stacked := b.fit(f.Style, f.Width, f.Height/n-3); stacked && !beside {
		return 1
	}
	return n
}

// drawLane draws a heading, the maze and the counts, then a legend where there is room.
func (s *race) drawLane(f animation.Frame, l *lane) {
	s.drawHeading(f, l)
	status := l.status(f.Width)
	if note := s.note(l, f.Style.ASCII); note != "" {
		status = append(status, strings.Split(ansi.Wrap(note, max(f.Width, 1), ""), "\n")...)
	}
	room := max(f.Height-1-len(status), f.Height/2)
	d, _ := l.board.fit(f.Style, f.Width, room)
	l.follow(d, f.Width, room, f.Paused)
	d.Draw(f.Part(0, 1, f.Width, room), l.window)
	_, y := d.Size(l.window)
	for _, line := range status {
		y++
		f.Text(0, y, line, cells.Ink{})
	}
	l.board.drawLegend(f.Part(0, y+1, f.Width, 1), f.Style)
}

func (s *race) drawHeading(f animation.Frame, l *lane) {
	heading, extras := title(l.mouse, f.Style.ASCII), []string{" " + l.mouse.How}
	if len(s.lanes) > 1 || cells.Width(heading) > f.Width {
		heading, extras = l.mouse.Name, nil
	}
	if s.request.Title != "" && l == s.lanes[0] {
		extras = append(extras, " ("+s.request.Title+")")
	}
	x := f.Text(0, 0, heading, cells.Ink{Bold: true})
	for _, extra := range extras {
		if x+cells.Width(extra) <= f.Width {
			x = f.Text(x, 0, extra, faint)
		}
	}
}

// status is the action and the counts, on as many lines as the width calls for, whatever they say.
func (l *lane) status(width int) []string {
	const actionWidth, countsWidth = 19, 21
	doing, moves, turns := l.doing(), count(l.board.moves, "move"), count(l.board.turns, "turn")
	switch {
	case width >= actionWidth+countsWidth:
		return []string{doing + strings.Repeat(" ", max(1, actionWidth-len(doing))) + moves + ", " + turns}
	case width >= countsWidth:
		return []string{doing, moves + ", " + turns}
	}
	return []string{doing, moves}
}

// note says why a mouse gave up.
func (s *race) note(l *lane, ascii bool) string {
	switch {
	case s.handsOver(&l.run):
		return sentence(l.result.Reason) + " " + takesOver(ascii)
	case l.board.finished && !l.board.solved:
		return sentence(l.result.Reason)
	case s.lost != nil:
		_, why, _ := strings.Cut(s.lost.result.Reason, ": ")
		return title(s.lost.mouse, ascii) + " gave up: " + why + "."
	}
	return ""
}
