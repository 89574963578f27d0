package console

import (
	"strings"

	"clew/cmd/internal/show/search"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
)

// jsonPuzzle is how a character stands in a logic maze. Scripts depend on these names.
type jsonPuzzle struct {
	Name  string `json:"name"`
	Rules string `json:"rules"`
	Moves int    `json:"moves"`
	// Par is null if no route wins.
	Par      *int        `json:"par"`
	Solved   bool        `json:"solved"`
	Stuck    bool        `json:"stuck"`
	Assisted bool        `json:"assisted"`
	Route    []string    `json:"route"`
	You      [2]int      `json:"you"`
	Goal     [2]int      `json:"goal"`
	Heading  string      `json:"heading,omitempty"`
	Board    []string    `json:"board"`
	Pieces   []jsonPiece `json:"pieces"`
}

type jsonPiece struct {
	Name   string `json:"name"`
	Square [2]int `json:"square"`
	// Side is for a piece in a wall.
	Side string `json:"side,omitempty"`
}

func newJSONPuzzle(p *view.Puzzle) *jsonPuzzle {
	if p == nil {
		return nil
	}
	board := p.Puzzle.Board(p.Position)
	object := &jsonPuzzle{
		Name:     p.Name,
		Rules:    p.Puzzle.Rule().Name,
		Moves:    len(p.Route),
		Solved:   p.Solved,
		Stuck:    p.Stuck,
		Assisted: p.Assisted,
		Route:    search.MoveNames(p.Route),
		You:      jsonSquare(board.You),
		Goal:     jsonSquare(board.Walls.Ends().Goals[0]),
		Board:    strings.Split(strings.TrimSuffix(board.String(), "\n"), "\n"),
		Pieces:   make([]jsonPiece, len(board.Pieces)),
	}
	if p.Par >= 0 {
		object.Par = new(p.Par)
	}
	if board.Heading != logic.Wait {
		object.Heading = board.Heading.String()
	}
	for i, piece := range board.Pieces {
		object.Pieces[i] = jsonPiece{Name: piece.Name, Square: jsonSquare(piece.Square)}
		if piece.InWall {
			object.Pieces[i].Side = piece.Side.String()
		}
	}
	return object
}

func jsonSquare(s maze.Square) [2]int { return [2]int{s.Row, s.Col} }
