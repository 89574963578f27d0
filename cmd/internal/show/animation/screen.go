package animation

import (
	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
)

// Wrapping is off so that a character in the last corner cannot scroll the screen.
const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap
	leaveScreen = ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// screen remembers what the terminal shows, to send it only the difference.
type screen struct {
	terminal    *terminal.Terminal
	style       text.Style
	meter       *pace.Meter
	shown, next cells.Canvas
	out         []byte
	entered     bool
}

// forget makes the next frame a whole one.
func (s *screen) forget() { s.shown = cells.Canvas{} }

func (s *screen) show(source Source, c *controls) error {
	s.out = s.out[:0]
	if !s.entered {
		s.out = append(s.out, enterScreen...)
		s.entered = true
	}
	size := s.terminal.Size()
	if size.Width != s.shown.Width || size.Height != s.shown.Height {
		s.shown = cells.NewCanvas(size.Width, size.Height)
		s.next = cells.NewCanvas(size.Width, size.Height)
		s.style.Width, s.style.Height = size.Width, size.Height
		s.out = append(s.out, ansi.EraseEntireScreen...)
	}
	s.next.Clear()
	lastLine := size.Height - 1
	source.Draw(Frame{Canvas: s.next.Part(0, 0, size.Width, lastLine), Style: s.style, Paused: c.paused})
	c.draw(s.next.Part(0, lastLine, size.Width, 1))
	s.out = s.next.AppendChanges(s.out, s.shown, s.style.Colour)
	s.shown, s.next = s.next, s.shown
	if len(s.out) == 0 {
		return nil
	}
	resume := s.meter.Pause() // a slow client costs nothing
	_, err := s.terminal.Write(s.out)
	resume()
	return err
}

func (s *screen) restore() {
	_, _ = s.terminal.Write([]byte(leaveScreen)) // a terminal that has gone needs no restoring
}

// suspend gives the shell its own screen, until the next frame.
func (s *screen) suspend() {
	if !s.terminal.CanSuspend() {
		return
	}
	s.restore()
	s.terminal.Suspend()
	s.entered = false
	s.forget()
}
