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
	// A run that was broken off has no result to give.
	if m.ctx.Err() == nil && !slices.ContainsFunc(held, endsAnimation) {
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

// holdEvents gathers views until the context ends, or one of them ends the animation.
func holdEvents(ctx context.Context, seat Seat) (held []*view.View) {
	for {
		select {
		case <-ctx.Done():
			return held
		case v := <-seat.Views():
			held = append(held, v)
			if endsAnimation(v) {
				return held
			}
			held = thinOut(held)
		}
	}
}

// thinOut drops one view if there are too many: the oldest that has no words, or else the oldest.
// It keeps the latest that moved the character, and the latest of a race, which the screen must follow.
func thinOut(held []*view.View) []*view.View {
	if len(held) <= maxHeld {
		return held
	}
	var spare []int
	for i, v := range held {
		isLatestMove := v.Moved && !slices.ContainsFunc(held[i+1:], tellsStanding)
		isLatestOfRace := isOfRace(v) && !slices.ContainsFunc(held[i+1:], isOfRace)
		if !isLatestMove && !isLatestOfRace {
			spare = append(spare, i)
		}
	}
	silent := slices.IndexFunc(spare, func(i int) bool { return isSilent(held[i]) })
	dropped := spare[max(silent, 0)]
	return slices.Delete(held, dropped, dropped+1)
}

func isOfRace(v *view.View) bool { return v.Event == view.RaceEvent }

// endsAnimation is true at the end of the seat, and when a race needs the player's eyes.
func endsAnimation(v *view.View) bool {
	return v == nil || v.Last || isCountingDown(v.Race) || v.Moved && isOnCourse(v)
}
