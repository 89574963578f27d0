package logic

import "clew/world/maze"

// Move is one of a player's choices. The first four have the values of their maze.Direction.
type Move uint8

// The moves.
const (
	North Move = iota
	East
	South
	West
	Wait
)

func (m Move) String() string {
	if m == Wait {
		return "wait"
	}
	return m.direction().String()
}

func (m Move) direction() maze.Direction { return maze.Direction(m) }

var allMoves = []Move{North, East, South, West, Wait}

// Moves lists those that the rule has. It must not be modified.
func (r *Rule) Moves() []Move {
	if r.Waits {
		return allMoves
	}
	return allMoves[:Wait]
}

// Position is all that moves can change. Positions can be compared, and Puzzle.Board shows one.
type Position struct {
	// chaser is nowhere in a puzzle that has none.
	you, chaser room
	// heading is the last move, under a rule that turns on it, and otherwise Wait.
	heading Move
	// switches has a bit for each thing that has been thrown an odd number of times.
	switches uint8
}

func (at Position) caught() bool { return at.you == at.chaser }

// Refusal is a sentence that says why a move is forbidden. It is empty for one that is allowed.
type Refusal string

// Walled is the refusal that every rule has.
const Walled Refusal = "A wall is in the way."

const nothingMoves Refusal = "Nothing here moves until you do."

// Turn is what comes of a move.
type Turn struct {
	// Refusal is set if the move is forbidden, and then nothing else is.
	Refusal Refusal
	// Frames holds each position that it passes through, and last the one where it ends.
	Frames []Position
	// Caught means that the move loses.
	Caught bool
}

// Stands reports whether the move was allowed, and did not lose.
func (t Turn) Stands() bool { return t.Refusal == "" && !t.Caught }

// End is where a move that was allowed ends.
func (t Turn) End() Position { return t.Frames[len(t.Frames)-1] }

// Play makes one move.
func (p *Puzzle) Play(from Position, m Move) Turn { return p.play(from, m, nil) }

// play is Play with a buffer for the frames, which a search uses again and again.
func (p *Puzzle) play(from Position, m Move, buffer []Position) Turn {
	if m == Wait && !p.rule.Waits {
		return Turn{Refusal: nothingMoves}
	}
	frames, refusal := p.rule.move(p, from, m, buffer[:0])
	if refusal != "" {
		return Turn{Refusal: refusal}
	}
	return Turn{Frames: frames, Caught: frames[len(frames)-1].caught()}
}

// Solved reports whether a move that ends in a position wins.
func (p *Puzzle) Solved(at Position) bool { return at.you == p.goal && !at.caught() }

// After plays a route from the start. It stops at a move that does not stand, and says how many did.
func (p *Puzzle) After(route []Move) (at Position, played int) {
	at = p.Start()
	var buffer [8]Position
	for _, m := range route {
		turn := p.play(at, m, buffer[:])
		if p.Solved(at) || !turn.Stands() {
			break
		}
		at = turn.End()
		played++
	}
	return at, played
}
