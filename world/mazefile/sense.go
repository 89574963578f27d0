package mazefile

import (
	"fmt"
	"slices"

	"clew/world/maze"
)

// A rival is the other way to take a drawing: with its wall and its floor exchanged.
type rival struct {
	draw    func() (*maze.Plan, error)
	legend  Legend
	guesses string
	// wall and floor name what the rival takes for each.
	wall, floor string
	// even is set where custom favours neither way.
	even bool
}

// mostSensible finishes a draft, or its rival if that is the likelier maze.
func mostSensible(d *draft, options Options) (*File, error) {
	usual, err := d.finish(options)
	if d.rival == nil || err == nil && usual.isAboveSuspicion(d.rival) {
		return usual.withWarning(), err
	}
	other, otherErr := d.finishRival(options)
	switch {
	case otherErr != nil && !isFault(otherErr):
		return nil, otherErr
	case other == nil:
		return usual.withWarning(), err
	case usual == nil:
		return other.inPlaceOfUsual(d.rival, "an end is in a wall"), nil
	}
	return d.weigh(usual, other)
}

// weigh chooses between two readings that are both mazes.
func (d *draft) weigh(usual, other *reading) (*File, error) {
	mayWin := other.mayWin(usual, d.rival.even)
	isTie := mayWin && other.weight() == usual.weight()
	switch {
	case mayWin && other.weight() < usual.weight():
		worst := slices.MaxFunc(usual.doubts(), func(a, b *doubt) int { return a.weight - b.weight })
		return other.inPlaceOfUsual(d.rival, worst.says), nil
	case isTie && d.rival.even:
		return nil, faultAt(d.line, "either %s or %s could be the wall: choose with --wall", d.rival.floor, d.rival.wall)
	case isTie:
		usual.warn("read %s as wall, but it makes as much sense with %s as the wall: choose with --wall", d.rival.floor, d.rival.wall)
	case usual.has(noRoute) && !edgeOf(usual.Maze).isWall():
		usual.warn("read %s as wall, which leaves no route: if %s is the wall, say so with --wall", d.rival.floor, d.rival.wall)
	}
	return usual.withWarning(), nil
}

func (r *reading) inPlaceOfUsual(of *rival, why string) *File {
	r.warn("read %s as floor and %s as wall, since the other way round %s: --wall can say otherwise", of.floor, of.wall, why)
	return r.File
}

func (d draft) finishRival(options Options) (*reading, error) {
	plan, err := d.rival.draw()
	if err != nil {
		return nil, err
	}
	d.plan = plan
	d.legend = d.rival.legend
	d.guesses = d.rival.guesses
	return d.finish(options)
}

// A reading is a finished file, with what is needed to judge it.
type reading struct {
	*File
	// isVouchedFor is set where the file gives its own start, or the user has named its walls.
	isVouchedFor bool
	// endsByDefault is set where nothing in the file pointed to its ends.
	endsByDefault bool

	measured *measures
}

func (r *reading) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// walkLimit is the most squares of a maze that is walked just to see if it makes sense.
const walkLimit = 1 << 14

func (r *reading) isSmall() bool { return r.Maze.Rows()*r.Maze.Cols() <= walkLimit }

// isAboveSuspicion spares reading the rival. A large maze is judged by its edge alone, if that is as usual.
func (r *reading) isAboveSuspicion(other *rival) bool {
	switch {
	case other.even:
		return false
	case r.isSmall():
		return len(r.doubts()) == 0
	}
	e := edgeOf(r.Maze)
	if e.floor <= 2 {
		return true
	}
	return !e.isOpenAllRound() && (r.isVouchedFor || endsAtCorners(r.Maze))
}

// mayWin is false of a rival that goes round the outside. One that goes against custom needs a route.
// Against an open field with its ends at the corners, it must be all one maze.
func (r *reading) mayWin(usual *reading, even bool) bool {
	switch {
	case edgeOf(r.Maze).isOpenAllRound():
		return false
	case even:
		return true
	case r.has(noRoute):
		return false
	}
	return !usual.endsByDefault || !endsAtCorners(usual.Maze) || r.measured.reaches(r.Maze, 0.9)
}

// withWarning gives the file, with a warning if it is unlikely. It takes nil.
func (r *reading) withWarning() *File {
	if r == nil {
		return nil
	}
	if r.isVouchedFor || r.Format == MovingAI || len(r.Warnings) > 0 {
		return r.File
	}
	for _, d := range allDoubts() {
		isCheap := r.isSmall() || !d.needsWalk
		if d.advice != "" && isCheap && r.has(d) {
			r.warn("this reading is unlikely, as %s: %s", d.says, d.adviceFor(r.Format))
			break
		}
	}
	return r.File
}

func (r *reading) has(d *doubt) bool {
	if r.measured == nil {
		r.measured = measure(r.Maze)
	}
	return d.holds(r, r.measured)
}

func (r *reading) doubts() []*doubt {
	return slices.DeleteFunc(allDoubts(), func(d *doubt) bool { return !r.has(d) })
}

func (r *reading) weight() (total int) {
	for _, d := range r.doubts() {
		total += d.weight
	}
	return total
}
