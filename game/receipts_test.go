package game

import (
	"testing"

	"clew/game/view"
)

// receiptOnReturn has ada drop and come back, as she was last saved.
func (g *savedGame) receiptOnReturn() string {
	g.dm.Leave(g.seats["ada"])
	g.commit()
	for _, d := range g.join(Guest{Name: "ada", Draws: true}) {
		if d.View.Kind == view.Welcome {
			return d.View.Receipt
		}
	}
	return "no welcome"
}

func TestAWelcomeNamesTheLatestLineThatHadAnEffect(t *testing.T) {
	t.Parallel()
	g := drawnGame(t, shippedWorld(t))
	g.join(Guest{Name: "bob"})
	for _, c := range []struct{ line, want string }{
		{"say hello", "say hello"},
		{"west", "west"},
		{"buy breadcrumbs", "buy breadcrumbs"},
		{"inventory", "buy breadcrumbs"},
		{"buy moon", "buy breadcrumbs"},
		{"tell bob hello", "tell bob hello"},
		{"web", "web"},
		{"east, give 1 coin to bob", "east, give 1 coin to bob"},
	} {
		g.dm.LineWithReceipt(g.seats["ada"], c.line, c.line, g.day)
		g.commit()
		if got := g.receiptOnReturn(); got != c.want {
			t.Errorf("after %q the receipt is %q, want %q", c.line, got, c.want)
		}
	}
}

func TestALineThatWasNotSavedLeavesNoReceipt(t *testing.T) {
	t.Parallel()
	g := drawnGame(t, shippedWorld(t))
	g.dm.LineWithReceipt(g.seats["ada"], "west", "first", g.day)
	g.commit()
	g.dm.LineWithReceipt(g.seats["ada"], "buy breadcrumbs", "second", g.day)
	g.discard(g.dm.Outcome())
	g.line("ada", "east")
	if got := g.receiptOnReturn(); got != "first" {
		t.Errorf("the receipt is %q", got)
	}
}
