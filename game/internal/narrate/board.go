package narrate

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world/logic"
)

// maxFrames is how many of a long line's last positions are kept, to be animated.
const maxFrames = 200

// showPuzzle is the room's page in a logic maze.
func (r *Reply) showPuzzle() {
	now := r.s.Standing()
	if r.inWords() {
		r.describePuzzle(now)
		return
	}
	r.showBoard(now, nil)
	r.board.Paragraphs = append(r.board.Paragraphs, r.board.Help...)
	r.board.Help = nil
}

// showBoard draws a logic maze after some frames, with what has just happened. All of a line's moves share one board.
func (r *Reply) showBoard(now event.Standing, frames []logic.Position, happened ...view.Text) {
	if r.inWords() {
		r.tellBoard(now, happened)
		return
	}
	board := r.newBoard(now, happened)
	if r.board != nil && r.board.Puzzle == board.Puzzle {
		frames = slices.Concat(r.board.Frames, frames)
		r.remove(r.board)
	}
	frames = slices.Compact(slices.Concat(frames, board.Frames))
	board.Frames = frames[max(len(frames)-maxFrames, 0):]
	r.board = board
	r.add(board)
}

func (r *Reply) newBoard(now event.Standing, happened []view.Text) *view.Board {
	puzzle := now.Level.Solution.Puzzle()
	board := &view.Board{
		Puzzle:     puzzle,
		Frames:     []logic.Position{now.Position},
		Paragraphs: slices.Concat([]view.Text{{title(levelTitle(now.Level))}, scoreLine(now)}, happened),
		Help:       []view.Text{view.Format(puzzle.Rule().How), r.howToMove(puzzle.Rule())},
	}
	if r.isForWatchers {
		board.Help = board.Help[:1] // they do not move in it
	}
	if now.Stuck() {
		board.Paragraphs = append(board.Paragraphs, stuckLine(now))
	}
	return board
}

func (r *Reply) howToMove(rule *logic.Rule) view.Text {
	if r.Drawn {
		return view.Format("Reach the flag, by arrows or swipes.")
	}
	return join(view.Format("Take @ to G. "), r.commandsLine(rule))
}

func (r *Reply) commandsLine(rule *logic.Rule) view.Text {
	others := " Also `undo`, `reset`, `hint`, `leave`."
	if r.s.OnCourse() {
		others = " Also `undo`, `reset`."
	}
	if rule.Waits {
		return view.Format("Arrows or `n` `e` `s` `w` move, and Space or `z` waits." + others)
	}
	return view.Format("Arrows or `n` `e` `s` `w` move." + others)
}

func (r *Reply) remove(board *view.Board) {
	r.View.Blocks = slices.DeleteFunc(r.View.Blocks, func(block view.Block) bool {
		found, _ := block.(*view.Board)
		return found == board
	})
	r.opening = min(r.opening, len(r.View.Blocks))
}

func scoreLine(now event.Standing) view.Text {
	text := view.Format("Moves: {}.", number(len(now.Route)))
	if par := now.Level.Par.Fewest; par >= 0 {
		text = join(text, view.Format(" Par: {}.", number(par)))
	}
	if now.Assisted {
		text = append(text, faint(" Assisted."))
	}
	return text
}

func stuckLine(now event.Standing) view.Text {
	if now.Level.Par.Fewest < 0 {
		return view.Format("{} `leave` goes out.", danger("No route reaches the goal."))
	}
	return view.Format("{} `undo` or `reset`.", danger("The goal can no longer be reached."))
}

// finishPuzzle adds the facts of a logic maze to the view, and the board that is to stay in sight.
func (r *Reply) finishPuzzle() {
	if r.solvedPuzzle != nil {
		r.View.State.Puzzle = puzzleFacts(*r.solvedPuzzle)
	}
	if !r.s.InPuzzle() {
		return
	}
	now := r.s.Standing()
	if r.solvedPuzzle == nil {
		r.View.State.Puzzle = puzzleFacts(now)
	}
	r.View.State.Exits = r.allowedDirections()
	if r.board == nil || r.board.Puzzle != r.s.Puzzle() {
		r.View.Board = r.newBoard(now, nil)
		return
	}
	r.remove(r.board)
	r.add(r.board)
	r.board.Paragraphs[scoreParagraph] = scoreLine(now) // a hint may have followed it
	r.View.Board = r.board
}

// scoreParagraph follows a board's title.
const scoreParagraph = 1

func puzzleFacts(now event.Standing) *view.Puzzle {
	puzzle := now.Level.Solution.Puzzle()
	return &view.Puzzle{
		Name:     now.Level.Name,
		Puzzle:   puzzle,
		Position: now.Position,
		Route:    now.Route,
		Par:      now.Level.Par.Fewest,
		Solved:   puzzle.Solved(now.Position),
		Stuck:    now.Stuck(),
		Assisted: now.Assisted,
	}
}

// allowedDirections lists those that the rule does not forbid. One of them may still lose.
func (r *Reply) allowedDirections() (names []string) {
	for _, m := range allowedMoves(r.s.Standing()) {
		if m != logic.Wait {
			names = append(names, m.String())
		}
	}
	return names
}

func allowedMoves(now event.Standing) (moves []logic.Move) {
	puzzle := now.Level.Solution.Puzzle()
	for _, m := range puzzle.Rule().Moves() {
		if puzzle.Play(now.Position, m).Refusal == "" {
			moves = append(moves, m)
		}
	}
	return moves
}
