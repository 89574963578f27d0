package console

import (
	"context"
	"slices"
	"sync"

	"clew/game/view"
)

// maxHeld is how many events wait for an animation to end. Of any more, the oldest are dropped.
const maxHeld = 100

// reportMouse shows a reply, and the run that it asks for as text.
func (s *session) reportMouse(reply *view.View, shown solver) error {
	s.mode.show(reply)
	s.unsent = shown.appendReport(s.ctx, s.unsent, s.style())
	return nil
}

func (m *plainMode) showMouse(reply *view.View, shown solver) error {
	return m.reportMouse(reply, shown)
}

func (m *oneLineMode) showMouse(reply *view.View, shown solver) error {
	return m.reportMouse(reply, shown)
}

func (m *jsonMode) showMouse(reply *view.View, shown solver) error {
	summary, words := shown.summarise(m.ctx)
	object := m.reply(withBlocks(reply, words...))
	object.jsonSummary = summary
	m.unsent = appendJSON(m.unsent, object)
	return nil
}

func (m *terminalMode) showMouse(reply *view.View, shown solver) error {
	if m.style().ScreenReader {
		return m.reportMouse(reply, shown)
	}
	m.show(reply)
	if err := m.flush(); err != nil {
		return err
	}
	return m.animate(shown)
}

// animate plays a run, and then shows its result and the events that came meanwhile.
func (m *terminalMode) animate(shown solver) error {
	ctx, stop := context.WithCancel(m.ctx)
	var held []*view.View
	var holding sync.WaitGroup
	holding.Go(func() {
		held = holdEvents(ctx, m.seat)
		stop()
	})
	drawing, words, err := shown.animate(ctx, m.term, m.style())
	stop()
	holding.Wait()
	if err != nil {
		return err
	}
	m.resetIdleTimer()
	// A run that the game's end broke off has no result to give.
	if m.ctx.Err() == nil && !slices.ContainsFunc(held, endsTheSeat) {
		m.measure()
		m.unsent = append(m.unsent, drawing...)
		m.tell(words...)
	}
	for _, event := range held {
		if err := m.session.show(event); err != nil {
			return err
		}
	}
	return context.Cause(m.ctx)
}

// holdEvents gathers views until the context ends, or the seat does.
func holdEvents(ctx context.Context, seat Seat) (held []*view.View) {
	for {
		select {
		case <-ctx.Done():
			return held
		case v := <-seat.Views():
			if len(held) == maxHeld {
				held = held[1:]
			}
			held = append(held, v)
			if endsTheSeat(v) {
				return held
			}
		}
	}
}

func endsTheSeat(v *view.View) bool { return v == nil || v.Last }
