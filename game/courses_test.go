package game

import (
	"strings"
	"testing"

	"clew/game/view"
)

func TestAFaultInMakingACourseStopsOnlyItsRace(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	s.line("ada", "race")
	s.dm.Line(s.seats["ada"], "start", s.day)
	order := s.dm.Outcome().Courses[0]
	order.order.Plan.Mouse = "no such mouse"
	lay, err := order.Make(nil)
	if err == nil {
		t.Fatal("the fault is not reported")
	}
	lay(s.dm)
	told := textOf(s.dm.Outcome().Views[0].View)
	if stage := s.state("ada").Race().Standing().Stage; stage != view.RaceOpen || !strings.Contains(told, "The start is off") {
		t.Errorf("the race is %s, and the racer is told %q", stage, told)
	}
}
