package host

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/data"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

func TestEachLineIsTimedAndPutDownToItsSeat(t *testing.T) {
	w := must(world.Load(data.Files, "data"))
	saves := must(store.Open("", w.ID))
	defer saves.Close()
	var onLoop, inAll []time.Duration
	answered := func(loop, all time.Duration) {
		onLoop = append(onLoop, loop)
		inAll = append(inAll, all)
	}
	g := testGame{T: t, Host: must(Start(w, saves, Options{Answered: answered}))}
	defer g.Close("")
	ada := g.join("ada")
	ada.Work()
	reply, _ := play(ada, "n. s. hint")
	work := ada.Work()
	if len(onLoop) != 1 || onLoop[0] != work || inAll[0] < work || reply.Commands != 3 || ada.Work() != 0 {
		t.Errorf("%d commands took %v, and were reported as %v of %v", reply.Commands, work, onLoop, inAll)
	}
}

func TestSlowLinesCannotFloodTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		l := &loop{Options: Options{Log: slog.New(slog.NewTextHandler(&log, nil))}}
		reply := &view.View{Verb: "hint", Commands: 7}
		l.reportLine(&Seat{guest: Guest{Name: "ada"}, onLoop: slowLine - 1}, reply)
		for range 101 {
			l.reportLine(&Seat{guest: Guest{Name: "eve"}, onLoop: slowLine}, reply)
			time.Sleep(slowLogEvery / 100)
		}
		lines := strings.Split(strings.TrimSpace(log.String()), "\n")
		if len(lines) != 2 || !strings.HasSuffix(lines[1], `msg="slow line" name=eve verb=hint commands=7 ms=50 unlogged=99`) {
			t.Errorf("the log:\n%s", log.String())
		}
	})
}
