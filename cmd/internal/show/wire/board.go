package wire

import (
	"clew/cmd/internal/show/search"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
)

// Board is a logic maze, with the positions that it has just passed through. There is always one.
type Board struct {
	Rule   string  `json:"rule"`
	How    string  `json:"how"`
	Waits  bool    `json:"waits"`
	Grid   Grid    `json:"grid"`
	Goal   Square  `json:"goal"`
	Frames []Frame `json:"frames"`
	// Pieces is those of the first frame.
	Pieces []Piece `json:"pieces"`
}

// Frame is one position.
type Frame struct {
	You Square `json:"you"`
	// Heading is a direction, under a rule that turns on the last move, and otherwise 4.
	Heading logic.Move `json:"heading"`
	// Changed holds the pieces that differ from the frame before, by their places in the list.
	Changed map[int]Piece `json:"changed,omitzero"`
}

// Piece is a mark on a board.
type Piece struct {
	Look   string `json:"look"`
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
	Square Square `json:"square"`
	Side   int    `json:"side"`
	Group  int    `json:"group"`
}

var lookNames = [...]string{
	logic.Arrow:    "arrow",
	logic.Switch:   "switch",
	logic.Number:   "number",
	logic.Chaser:   "chaser",
	logic.OpenGate: "open-gate",
	logic.ShutGate: "shut-gate",
}

func pieceOf(p logic.Piece) Piece {
	return Piece{
		Look:   lookNames[p.Look],
		Name:   p.Name,
		Symbol: string(rune(p.Symbol)),
		Square: SquareOf(p.Square),
		Side:   int(p.Side),
		Group:  p.Group,
	}
}

// Mark is the piece as a file would have it. It reports false for one that no board could have given.
func (p Piece) Mark() (logic.Mark, bool) {
	if len(p.Symbol) != 1 || p.Side < 0 || p.Side > int(maze.West) {
		return logic.Mark{}, false
	}
	mark := logic.Mark{Square: p.Square.InMaze(), Symbol: p.Symbol[0]}
	if p.Look == lookNames[logic.OpenGate] || p.Look == lookNames[logic.ShutGate] {
		mark.InWall = true
		mark.Side = maze.Direction(p.Side)
	}
	return mark, true
}

// mostPiecesCompared bounds the work on one board's frames. Past it, only the last of them are given.
const mostPiecesCompared = 200_000

// BoardOf takes at least one position.
func BoardOf(p *logic.Puzzle, positions []logic.Position) Board {
	mostFrames := mostPiecesCompared / (1 + len(p.Board(positions[0]).Pieces))
	positions = positions[max(0, len(positions)-mostFrames):]
	before := p.Board(positions[0])
	board := Board{
		Rule:   p.Rule().Name,
		How:    p.Rule().How,
		Waits:  p.Rule().Waits,
		Grid:   GridOf(p.Walls()),
		Goal:   SquareOf(p.Walls().Ends().Goals[0]),
		Pieces: each(before.Pieces, pieceOf),
	}
	for _, at := range positions {
		now := p.Board(at)
		board.Frames = append(board.Frames, frameOf(before, now))
		before = now
	}
	return board
}

func frameOf(before, now logic.Board) Frame {
	frame := Frame{You: SquareOf(now.You), Heading: now.Heading}
	for i, piece := range now.Pieces {
		if piece == before.Pieces[i] {
			continue
		}
		if frame.Changed == nil {
			frame.Changed = map[int]Piece{}
		}
		frame.Changed[i] = pieceOf(piece)
	}
	return frame
}

// Search is the search of a logic maze: the rooms that each wave reaches, and then the best route as a board's frames.
type Search struct {
	Waves [][]Square `json:"waves"`
	Board Board      `json:"board"`
}

// SearchOf carries a search out.
func SearchOf(request view.Search) Search {
	tape := search.NewTape(request)
	return Search{Waves: each(tape.Waves, Squares), Board: BoardOf(request.Solution.Puzzle(), tape.Route)}
}
