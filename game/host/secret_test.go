package host

import (
	"testing"
	"time"

	"clew/data"
	"clew/store"
	"clew/world"
)

func TestAServersDailyMazeIsItsOwnFromTomorrow(t *testing.T) {
	public := must(world.Load(data.Files, "data"))
	open := func() *store.Store {
		saves := must(store.Open("", public.ID))
		t.Cleanup(func() { saves.Close() })
		return saves
	}
	run := func(saves *store.Store, alone bool) *world.World {
		h := must(Start(public, saves, Options{Alone: alone}))
		h.Close("")
		return h.world
	}
	now := today()
	saves := open()
	local := run(saves, true)
	served := run(saves, false)
	tomorrow := time.Now().UTC().AddDate(0, 0, 1).Format(time.DateOnly)
	for _, c := range []struct {
		what     string
		a, b     *world.World
		level    string
		wantSame bool
	}{
		{"local play and the public maze", local, public, world.DailyID(tomorrow), true},
		{"a server and the public maze", served, public, world.DailyID(now), true},
		{"a server and the public maze", served, public, world.DailyID(tomorrow), false},
		{"a server and the public puzzle", served, public, world.DailyPuzzleID(tomorrow), true},
		{"two servers", served, run(open(), false), world.DailyID(tomorrow), false},
		{"two starts of a server", served, run(saves, false), world.DailyID(tomorrow), true},
		{"a server and local play on its file", served, run(saves, true), world.DailyID(tomorrow), true},
	} {
		if same := c.a.Level(c.level).Layout == c.b.Level(c.level).Layout; same != c.wantSame {
			t.Errorf("%s, in %s: the same is %v", c.what, c.level, same)
		}
	}
}
