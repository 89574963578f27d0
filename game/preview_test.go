package game

import (
	"fmt"
	"reflect"
	"testing"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
)

// TestOnlyDoChangesAnything takes a command through its steps, one at a time. Reading it, previewing it and
// narrating it must leave the game as it is, and the preview must be what then happens.
func TestOnlyDoChangesAnything(t *testing.T) {
	t.Parallel()
	playAtRandom(t, func(g *savedGame, name, text string) {
		before := g.dump()
		line := g.read(name, text)
		action := line.Next().Action
		g.mustBe(before, "reading a command")

		foreseen, foretold := rules.Preview(line.State, action)
		g.mustBe(before, "a preview")

		wasOnCourse := line.OnCourse()
		events := rules.Do(line.State, action)
		if rules.IsShared(action) || wasOnCourse && !line.OnCourse() {
			// Of what players share, a preview only says whether it would be refused.
			if got, want := refusalIn(events), refusalIn(foretold); !reflect.DeepEqual(got, want) {
				g.t.Fatalf("the preview gave the refusal %+v, and then came %+v", want, got)
			}
			g.dm.serveNotices()
			return
		}
		if !reflect.DeepEqual(events, foretold) {
			g.t.Fatalf("the preview gave %+v, and then came %+v", foretold, events)
		}
		if got, want := dumpPlayer(line.Player), dumpPlayer(foreseen.Player); got != want {
			g.t.Fatalf("the preview left\n%s\nand the action\n%s", want, got)
		}

		after := g.dump()
		reply := g.dm.narrator.Begin(view.Reply, line.State)
		reply.Narrate(events...)
		reply.Finish()
		g.mustBe(after, "narrating")
		g.dm.serveNotices()
	})
}

func refusalIn(events []event.Event) *event.Refused {
	for _, e := range events {
		if refused, is := e.(*event.Refused); is {
			return refused
		}
	}
	return nil
}

// dump writes down every character in memory, who is with them, and the shelves.
func (g *savedGame) dump() (text string) {
	for _, name := range testPlayers {
		if s := g.seat(name); s != nil {
			text += dumpPlayer(s.player.Player)
			text += fmt.Sprintln(g.dm.game.Roster.At(s.player.Here))
		}
	}
	for _, shop := range g.world.Shops {
		text += fmt.Sprintln(g.dm.game.Shelf(shop))
	}
	return text
}

func (g *savedGame) mustBe(want, step string) {
	if got := g.dump(); got != want {
		g.t.Fatalf("%s changed\n%s\nto\n%s", step, want, got)
	}
}
