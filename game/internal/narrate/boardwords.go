package narrate

import (
	"strconv"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
)

// describePuzzle is the whole board in words, for a screen reader.
func (r *Reply) describePuzzle(now event.Standing) {
	puzzle := now.Level.Solution.Puzzle()
	board := puzzle.Board(now.Position)
	walls := board.Walls
	r.s.Game.Exert(rules.WordingEffort, walls.Rows()*walls.Cols()+len(board.Pieces))
	r.add(view.Text{title(levelTitle(now.Level))})
	r.say(puzzle.Rule().How)
	r.say("The board has {} and {}, counted from 1 at the north-west corner. The goal is at {}.",
		counted(walls.Rows(), "row"), counted(walls.Cols(), "column"), onBoard(walls.Ends().Goals[0]))
	for row := range walls.Rows() {
		r.add(rowInWords(board, row))
	}
	r.add(r.commandsLine(puzzle.Rule()))
	r.tellBoard(now, nil)
}

// tellBoard is what a screen reader needs after each move: what happened, where that leaves things, and the choices.
func (r *Reply) tellBoard(now event.Standing, happened []view.Text) {
	for _, text := range happened {
		r.add(text)
	}
	puzzle := now.Level.Solution.Puzzle()
	if puzzle.Solved(now.Position) {
		return
	}
	board := puzzle.Board(now.Position)
	r.s.Game.Exert(rules.SquareEffort, board.Walls.Rows()+len(board.Pieces))
	r.add(join(whereOnBoard(board), view.Text{plain(" ")}, scoreLine(now)))
	if now.Stuck() {
		r.add(stuckLine(now))
		return
	}
	r.add(choicesLine(now))
}

func whereOnBoard(board logic.Board) view.Text {
	text := view.Format("You are at {}", onBoard(board.You))
	if board.Heading != logic.Wait {
		text = join(text, view.Format(", facing {}", exit(board.Heading.String())))
	}
	var chasers view.Text
	for _, piece := range board.Pieces {
		if piece.Look == logic.Chaser {
			chasers = join(chasers, view.Format(" The {} is at {}.", danger(piece.Name), onBoard(piece.Square)))
		} else if !piece.InWall && piece.Square == board.You {
			text = join(text, view.Format(", on {}", thing(piece.Name)))
		}
	}
	return join(text, view.Text{plain(".")}, chasers)
}

// choicesLine lists the moves that the rule allows, and where each would put the player.
func choicesLine(now event.Standing) view.Text {
	puzzle := now.Level.Solution.Puzzle()
	text := view.Text{plain("Moves allowed: ")}
	moves := allowedMoves(now)
	for i, m := range moves {
		if i > 0 {
			text = append(text, plain("; "))
		}
		text = append(text, exit(m.String()))
		end := puzzle.Where(puzzle.Play(now.Position, m).End())
		if rules.Apart(puzzle.Where(now.Position), end) > 1 {
			text = append(text, plain(" to "), onBoard(end))
		}
	}
	if moves == nil {
		text = append(text, plain("none"))
	}
	return append(text, plain("."))
}

func rowInWords(board logic.Board, row int) view.Text {
	text := view.Format("Row {}.", number(row+1))
	for _, side := range []maze.Direction{maze.East, maze.South} {
		if columns := walledColumns(board.Walls, row, side); columns != nil {
			text = append(text, listing(" Walls "+side.String()+" of column ", columns, ".")...)
		}
	}
	for _, piece := range board.Pieces {
		if piece.Square.Row != row {
			continue
		}
		where := "in"
		if piece.InWall {
			where = piece.Side.String() + " of"
		}
		text = append(text, view.Format(" {} {} column {}.", capital(thing(piece.Name)), plain(where), number(piece.Square.Col+1))...)
	}
	return text
}

// walledColumns leaves out the outer wall, which is always whole.
func walledColumns(walls *maze.Maze, row int, side maze.Direction) (columns []view.Span) {
	for col := range walls.Cols() {
		square := maze.Square{Row: row, Col: col}
		if walls.Contains(square.Step(side)) && !walls.Open(square, side) {
			columns = append(columns, number(col+1))
		}
	}
	return columns
}

// onBoard counts from 1, as people do.
func onBoard(s maze.Square) view.Span {
	return plain("row " + strconv.Itoa(s.Row+1) + ", column " + strconv.Itoa(s.Col+1))
}
