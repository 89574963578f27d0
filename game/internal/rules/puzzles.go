package rules

import (
	"clew/game/internal/event"
	"clew/world"
	"clew/world/logic"
)

// spareMoves is how far past par a route may go. It bounds the row that each move saves.
const spareMoves = 1000

// Play makes one move of a logic maze, Times times over. These moves are not counted among a character's steps.
type Play struct {
	Move  logic.Move
	Times int
}

func (a Play) do(t *turn) *event.Refused {
	for range a.Times {
		if refused := t.play(a.Move); refused != nil {
			return refused
		}
		if t.Puzzle().Solved(t.played.now()) {
			t.solvePuzzle()
			break
		}
	}
	return nil
}

func (t *turn) play(m logic.Move) *event.Refused {
	if limit := t.Here.Level.Par.Fewest + spareMoves; len(t.played.route) >= limit {
		return &event.Refused{Reason: event.RouteTooLong, Count: limit}
	}
	from := t.played.now()
	played := t.Puzzle().Play(from, m)
	switch {
	case played.Refusal == logic.Walled:
		return &event.Refused{Reason: event.MoveWalled, Text: string(played.Refusal)}
	case played.Refusal != "":
		return &event.Refused{Reason: event.MoveForbidden, Text: string(played.Refusal)}
	case played.Caught:
		t.emit(event.Played{From: from, Move: m, Turn: played, Now: t.Standing()})
		return event.Refuse(event.Caught)
	}
	t.played.add(m, played.End())
	t.saveHistory()
	t.emit(event.Played{From: from, Move: m, Turn: played, Now: t.Standing()})
	return nil
}

// saveHistory saves the route, and stands the character at its end.
func (t *turn) saveHistory() {
	t.editAttempt(func(a *world.Attempt) { a.Route = t.played.String() })
	t.standAt(t.Here)
	t.moved = true
}

// Undo takes back up to so many moves of a logic maze.
type Undo struct{ Moves int }

func (a Undo) do(t *turn) *event.Refused {
	made := len(t.played.route)
	if made == 0 {
		return event.Refuse(event.NothingToUndo)
	}
	t.takeBack(min(a.Moves, made))
	return nil
}

// Redo makes again the move of a logic maze that was last taken back.
type Redo struct{}

func (Redo) do(t *turn) *event.Refused {
	if len(t.played.undone) == 0 {
		return event.Refuse(event.NothingToRedo)
	}
	return Play{Move: t.played.undone[0], Times: 1}.do(t)
}

// Reset takes back every move of a logic maze.
type Reset struct{}

func (Reset) do(t *turn) *event.Refused {
	t.takeBack(len(t.played.route))
	return nil
}

func (t *turn) takeBack(moves int) {
	t.played = t.played.first(len(t.played.route) - moves)
	t.saveHistory()
	t.emit(event.TakenBack{Moves: moves, Now: t.Standing()})
}

// Nudge gives the one hint of a logic maze that is free.
type Nudge struct{ Hint event.Nudged }

func (a Nudge) do(t *turn) *event.Refused {
	t.editAttempt(func(attempt *world.Attempt) { attempt.Nudged = true })
	t.emit(a.Hint)
	return nil
}

// markHelped lasts through a reset and a second try, since the way cannot be unseen.
func (t *turn) markHelped() {
	if t.Attempt(t.Level).Helped {
		return
	}
	t.editAttempt(func(a *world.Attempt) { a.Helped = true })
	t.emit(event.Assisted{})
}
