package rules

import (
	"strings"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// Edge is one side of a square.
type Edge struct {
	Square maze.Square
	Side   maze.Direction
}

// parts reports whether the edge, which may be nil, lies across a step.
func (e *Edge) parts(from maze.Square, d maze.Direction) bool {
	return e != nil && (*e == Edge{from, d} || *e == Edge{from.Step(d), d.Opposite()})
}

func fenceFact(level *world.Level) world.Slot { return world.Named("fence/" + level.ID) }

// FenceIn is where the character has set the fence in a level, or nil.
func (s *State) FenceIn(level *world.Level) *Edge {
	if level.Story == nil || level.Story.Fence == nil {
		return nil
	}
	at, way, _ := strings.Cut(string(s.Facts.Get(fenceFact(level))), "/")
	square, err := maze.ParseSquare(at)
	side, ok := maze.ParseDirection(way)
	// The level may have been rebuilt since.
	if err != nil || !ok || !level.Maze.Contains(square) || !level.Maze.Open(square, side) {
		return nil
	}
	return &Edge{square, side}
}

// Fence gives the side of a square across which the character has set a fence in this level, if they have.
func (s *State) Fence() (at world.Location, side maze.Direction, isSet bool) {
	fence := s.FenceIn(s.Here.Level)
	if fence == nil {
		return at, side, false
	}
	return s.Here.Level.At(fence.Square), fence.Side, true
}

// MouseMaze is a level's maze as the mouse meets it.
func (s *State) MouseMaze(level *world.Level) *maze.Maze {
	level = level.SeenBy(s.Player)
	if fence := s.FenceIn(level); fence != nil {
		return world.WithWall(level.Maze, fence.Square, fence.Side, true)
	}
	return level.Maze
}

// SetFence sets the level's fence across a side of this room, from wherever it was. Guessed means that no side was named.
type SetFence struct {
	Item    string
	Side    maze.Direction
	Guessed bool
}

func (a SetFence) do(t *turn) *event.Refused {
	if refused := t.checkHeld(a.Item); refused != nil {
		return refused
	}
	if a.Side >= maze.Up || !t.Here.Level.Maze.Open(t.Square, a.Side) {
		return &event.Refused{Reason: event.FenceWalled, Direction: a.Side}
	}
	t.Facts.Set(fenceFact(t.Here.Level), world.Fact(t.Square.String()+"/"+a.Side.String()))
	t.emit(event.FenceSet{Item: t.Item(a.Item), Side: a.Side, Guessed: a.Guessed, Text: t.Chapter().Fence.Text})
	t.cue(story.Happening{Cue: story.Fenced, At: t.Square})
	t.fireCued()
	t.spend()
	return nil
}

// LiftFence takes the level's fence up, wherever it is.
type LiftFence struct{ Item string }

func (a LiftFence) do(t *turn) *event.Refused {
	t.Facts.Set(fenceFact(t.Here.Level), "")
	t.emit(event.FenceLifted{Item: t.Item(a.Item)})
	t.spend()
	return nil
}

// Outing is where a runner would go, from the square that it starts on, and the trigger that would end its run, or nil.
// It slips under doors, and takes a hole only as its first step.
func (s *State) Outing(run *story.Run, fence *Edge) (path []maze.Square, ends *story.Trigger) {
	walls := s.Here.Level.Maze
	isOpen := func(from maze.Square, d maze.Direction) bool { return walls.Open(from, d) && !fence.parts(from, d) }
	at, heading := run.From, run.Side
	path = []maze.Square{at}
	if !isOpen(at, heading) && !s.isHole(at, heading) {
		return path, nil
	}
	for len(path) <= run.Moves && ends == nil {
		at = at.Step(heading)
		path = append(path, at)
		ends = s.Awaiting(story.Happening{Cue: story.Reach, At: at, Who: run.Who})
		next, canGoOn := byRightHand(at, heading, isOpen)
		hasComeRound := at == run.From && next == run.Side
		if !canGoOn || hasComeRound {
			break
		}
		heading = next
	}
	return path, ends
}

// byRightHand is the first open way of right, ahead, left and back.
func byRightHand(at maze.Square, heading maze.Direction, isOpen func(maze.Square, maze.Direction) bool) (maze.Direction, bool) {
	for _, d := range [...]maze.Direction{heading.Right(), heading, heading.Left(), heading.Opposite()} {
		if isOpen(at, d) {
			return d, true
		}
	}
	return heading, false
}

func (s *State) isHole(square maze.Square, side maze.Direction) bool {
	for chapter := range s.Chapters() {
		for _, prop := range chapter.Props {
			if prop.Hole != nil && (&Edge{prop.At[0], *prop.Hole}).parts(square, side) && s.Meets(prop.If...) {
				return true
			}
		}
	}
	return false
}

func (t *turn) startRunner(run *story.Run) {
	path, ends := t.Outing(run, t.FenceIn(t.Here.Level))
	t.mapPath(path)
	t.emit(event.Ran{Who: run.Who, Level: t.Here.Level, Path: path})
	if ends == nil {
		t.emit(event.Told{Text: run.Lost})
		return
	}
	t.cued = append(t.cued, ends)
}

func (t *turn) mapPath(path []maze.Square) {
	for _, square := range path {
		t.mapSquare(square)
	}
}

// MouseRun is the run of the mouse, if the player sent it from a square. The world must have a mouse that can be sent.
func (s *State) MouseRun(from maze.Square, side maze.Direction) *story.Run {
	return &story.Run{Who: story.MouseName, From: from, Side: side, Moves: s.Game.World.Story.Mouse.Moves}
}

// CheckMouse refuses unless the mouse rides along.
func (s *State) CheckMouse() *event.Refused {
	mouse := s.Game.World.Story.Mouse
	if mouse == nil {
		return event.Refuse(event.NoErrands)
	}
	if !s.Meets(mouse.If...) {
		return &event.Refused{Reason: event.MouseNotYours, Text: mouse.Absent}
	}
	return nil
}

// SendMouse sends the mouse on an errand.
type SendMouse struct{ Direction maze.Direction }

func (a SendMouse) do(t *turn) *event.Refused {
	if refused := t.CheckMouse(); refused != nil {
		return refused
	}
	if a.Direction >= maze.Up {
		return event.Refuse(event.SendWhere)
	}
	path, ends := t.Outing(t.MouseRun(t.Square, a.Direction), t.FenceIn(t.Here.Level))
	if len(path) == 1 {
		return &event.Refused{Reason: event.MouseWalled, Direction: a.Direction}
	}
	t.mapPath(path)
	Assist{Help: event.Ran{Who: story.MouseName, Level: t.Here.Level, Path: path}}.do(t)
	if ends != nil {
		t.cued = append(t.cued, ends)
	} else {
		t.emit(event.MouseBack{Item: t.fetch(path[1:])})
	}
	t.fireCued()
	t.spend()
	return nil
}

// fetch takes the first gem or key on a path that the player did not put there, and is nil if there is none.
func (t *turn) fetch(path []maze.Square) *world.Item {
	for _, square := range path {
		for slot, pile := range t.Visiting.Piles.At(square) {
			item := t.Item(slot.Name)
			isSmall := item.Kind == world.Gem || item.Kind == world.Key
			if isSmall && pile.Count > pile.Dropped && t.HasRoomFor(1) {
				t.Visiting.Lay(square, item.Name, world.Pile{Count: -1})
				t.Carry(item.Name, 1)
				return item
			}
		}
	}
	return nil
}
