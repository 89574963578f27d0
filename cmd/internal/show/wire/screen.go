package wire

import (
	"slices"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// Standing is what a page keeps in sight beside the story. It has a Chart or a Board.
type Standing struct {
	LevelID    string `json:"levelID"`
	Level      string `json:"level"`
	Colour     string `json:"colour"`
	Square     Square `json:"square"`
	Moves      int    `json:"moves"`
	Coins      int    `json:"coins"`
	Health     int    `json:"health"`
	FullHealth int    `json:"fullHealth"`
	Chart      *Chart `json:"chart,omitzero"`
	Board      *Board `json:"board,omitzero"`
	// IsRacing means that the level is a race's course.
	IsRacing bool `json:"isRacing,omitzero"`
	// Solved is a logic maze that has just been won, to be shown ending before all else.
	Solved *Board  `json:"solved,omitzero"`
	Offers []Offer `json:"offers"`
	// Pack and Places are left out while they stay the same.
	Pack   []Offer  `json:"pack,omitzero"`
	Places []string `json:"places,omitzero"`
}

// Offer is a view.Offer.
type Offer struct {
	Role     string   `json:"role,omitzero"`
	Name     string   `json:"name,omitzero"`
	Note     string   `json:"note,omitzero"`
	Commands []string `json:"commands"`
}

func offerOf(o view.Offer) Offer {
	return Offer{Role: roleNames[o.Role], Name: o.Name, Note: o.Note, Commands: o.Commands}
}

func isSameOffer(a, b view.Offer) bool {
	return a.Name == b.Name && a.Note == b.Note && slices.Equal(a.Commands, b.Commands)
}

// Screen remembers what one page has been sent, so that little is sent twice.
type Screen struct {
	player  string
	own     sentStanding
	watched watchedScreen
}

// sentStanding is what a page has of one character.
type sentStanding struct {
	hasBegun bool
	levelID  string
	chart    *view.Map
	pack     []view.Offer
	places   []string
}

// update gives the standing that a view leaves. It is nil for one with no Surroundings.
func (s *sentStanding) update(v *view.View) *Standing {
	around := v.Surroundings
	if around == nil {
		return nil
	}
	standing := &Standing{
		LevelID:    around.LevelID,
		Level:      text.Clean(around.Level),
		Colour:     around.Colour,
		Square:     SquareOf(v.State.Square),
		Moves:      v.State.Moves,
		Coins:      v.State.Coins,
		Health:     v.State.Health,
		FullHealth: around.FullHealth,
		IsRacing:   v.State.Level == view.RaceLevel,
		Offers:     each(around.Offers, offerOf),
	}
	if around.LevelID != s.levelID {
		s.chart = nil
	}
	if around.Map != nil {
		standing.Chart = chartOf(around, s.chart)
	}
	if v.Board != nil {
		standing.Board = new(BoardOf(v.Board.Puzzle, v.Board.Frames))
	}
	standing.Solved = solvedBoard(v)
	if !s.hasBegun || !slices.EqualFunc(around.Pack, s.pack, isSameOffer) {
		standing.Pack = each(around.Pack, offerOf)
	}
	if !s.hasBegun || !slices.Equal(v.Places, s.places) {
		standing.Places = each(v.Places, text.Clean)
	}
	*s = sentStanding{hasBegun: true, levelID: around.LevelID, chart: around.Map, pack: around.Pack, places: v.Places}
	return standing
}

// solvedBoard is nil unless a view draws a logic maze that the player has solved and left.
func solvedBoard(v *view.View) *Board {
	for _, block := range v.Blocks {
		board, isBoard := block.(*view.Board)
		if isBoard && board != v.Board && board.Puzzle.Solved(board.Frames[len(board.Frames)-1]) {
			return new(BoardOf(board.Puzzle, board.Frames))
		}
	}
	return nil
}
