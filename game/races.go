package game

import (
	"fmt"
	"runtime/debug"

	"clew/game/internal/race"
	"clew/game/view"
	"clew/world"
)

// Advance gives the DungeonMaster the time, in milliseconds from any moment in the past, and does what has come due.
// It goes before the inputs of that moment. Only races and watching need it.
func (dm *DungeonMaster) Advance(now int64, day string) {
	dm.day = day
	dm.game.Races.Advance(now)
	dm.serveNotices()
	dm.relay()
}

// Due gives the time at which to call Advance, if no input has come by then.
func (dm *DungeonMaster) Due() (when int64, isDue bool) {
	when = dm.game.Races.Due()
	isDue = when != 0
	if len(dm.unrelayed) > 0 && (!isDue || dm.relayDue < when) {
		return dm.relayDue, true
	}
	return when, isDue
}

// Race is how the race with a code stands, or nil if there is none.
func (dm *DungeonMaster) Race(code string) *view.Race {
	if r := dm.game.Races.Coded(code); r != nil {
		return r.Standing()
	}
	return nil
}

// CourseOrder asks for a race's course, which is too slow to make while everyone waits.
type CourseOrder struct {
	// For is the seat that asked for it.
	For SeatID
	// Ghost, if set, is the ID of the daily maze whose best run is wanted, leaving out the names that are Ignored.
	Ghost   string
	Ignored []string

	order race.Order
	world *world.World
}

// Make is safe on any goroutine. Ghost is the run that was asked for, or nil. What it returns is an input for the DungeonMaster,
// even with an error: the racers are then told that there is no course.
func (o CourseOrder) Make(ghost *view.Run) (lay func(*DungeonMaster), err error) {
	var course *race.Course
	lay = func(dm *DungeonMaster) {
		dm.game.Races.Lay(o.order, course)
		dm.serveNotices()
	}
	// The loop's own guard does not reach here, and one race must not end the game for all.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	course = o.order.Make(o.world, ghost)
	return lay, nil
}

func (dm *DungeonMaster) orderCourses() {
	for _, order := range dm.game.Races.TakeOrders() {
		ordered := CourseOrder{Ghost: order.Plan.Ghost, order: order, world: dm.game.World}
		if s := dm.mainSeat(order.Starter); s != nil {
			ordered.For = s.id
			ordered.Ignored = s.player.IgnoreList()
		}
		dm.courses = append(dm.courses, ordered)
	}
}
