package console

import "clew/game/view"

// tellsStanding reports whether a view says where the character stands, and what they have and see.
func tellsStanding(v *view.View) bool { return v.Kind != view.Event || v.Moved }

// follow keeps the session's standing up to date. It takes every view from the game, before that is shown.
func (s *session) follow(v *view.View) {
	switch {
	case tellsStanding(v):
		s.standing = *v
		s.standing.Blocks = nil
		s.standing.Request = nil
	case v.Event == view.RaceEvent:
		s.standing.Race = v.Race
	case v.Event == view.UnwatchEvent:
		s.standing.Watching = ""
	}
	s.wasMoved = s.wasMoved || v.Moved
}

// upToDate is for a reply that is shown again after a wait for the player, during which events may have moved them.
func (s *session) upToDate(reply *view.View) *view.View {
	now := *reply
	now.Settings = s.standing.Settings
	now.State = s.standing.State
	now.Words = s.standing.Words
	now.Places = s.standing.Places
	now.Board = s.standing.Board
	now.Surroundings = s.standing.Surroundings
	now.Race = s.standing.Race
	now.Watching = s.standing.Watching
	return &now
}

// wordless is upToDate for a reply whose own words have been shown.
func (s *session) wordless(reply *view.View) *view.View {
	now := s.upToDate(reply)
	now.Blocks = nil
	return now
}
