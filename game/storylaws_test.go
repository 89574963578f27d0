package game

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/game/view"
	"clew/world"
	"clew/world/story"
	"clew/world/testdata/suite"
)

// triggersFired lists those whose conditions held, and whose text the player was then shown.
func (g *savedGame) triggersFired(was, is *world.Player, reply *view.View) (fired []*story.Trigger) {
	shown := strings.Join(blockLines(reply.Blocks), " ")
	hasMoved := is.Level != was.Level || is.Moves != was.Moves
	for _, chapter := range g.world.Story.Chapters {
		for _, t := range chapter.Triggers {
			if t.OnlyNotes() || !g.world.Meets(was, t.If...) {
				continue
			}
			text := view.Format(t.Text).String()
			isShown := text != "" && strings.Contains(shown, text)
			isSilentArrival := text == "" && t.On == story.Arrive && t.Level == is.Level && hasMoved
			if isShown || isSilentArrival {
				fired = append(fired, t)
				shown = strings.Replace(shown, text, "", 1) // two triggers may have one text
			}
		}
	}
	return fired
}

// exchanged is what some triggers, and the riddles that are newly solved, give a player, less what they take.
func (g *savedGame) exchanged(fired []*story.Trigger, was, is *world.Player) ledger {
	gains := ledger{}
	for _, t := range fired {
		gains[world.Coins] -= t.Cost
		for _, name := range t.Take {
			gains[name] -= min(was.Has(name), 1)
		}
		for _, name := range t.Give {
			gains[name] += 1 - was.Has(name)
		}
	}
	for _, chapter := range g.world.Story.Chapters {
		for _, riddle := range chapter.Riddles {
			solved := riddle.Goal().Condition
			if g.world.Meets(is, solved) && !g.world.Meets(was, solved) {
				gains.add(riddle.Items, riddle.Coins)
			}
		}
	}
	return gains
}

// banished is the spoils that are gone with the monsters that some triggers sent away.
func (g *savedGame) banished(fired []*story.Trigger, was, is *world.Player) ledger {
	lost := ledger{}
	for _, t := range fired {
		if t.Banish != nil {
			visit := cmp.Or(was.Visit(t.Level), g.furnished(is, t.Level))
			lost.merge(spoils(g.world, was, visit, func(kind string) bool { return slices.Contains(t.Banish, kind) }), 1)
		}
	}
	return lost
}

// TestTheStoryKeepsTheLaws follows the hints to the end, with lines at random between them, since random play alone
// seldom gets into a riddle. It plays one seed, or a quarter of $CLEW_SEEDS.
func TestTheStoryKeepsTheLaws(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	w := shippedWorld(t)
	for seed := range max(seedsToPlay()/4, 1) {
		g := newSavedGame(t, w)
		g.seed = seed + 1
		g.join(Guest{Name: "ada"})
		g.state("ada").Coins += 1000
		g.commit()
		for _, line := range list("east, buy telescope, buy telescope, go to smithy, buy statue, go to bank, buy hand") {
			g.playLawfully("ada", line)
		}
		if !g.state("ada").Meets(story.Conditions{{Name: "telescope bought"}, {Name: "statue bought"}, {Name: "clock mended"}}...) {
			t.Fatal("the story sold less than it offers")
		}
		g.blunderToTheEnd(t, rand.New(rand.NewPCG(seed, 0)))
		g.saves.Close()
	}
}

func (g *savedGame) blunderToTheEnd(t *testing.T, dice *rand.Rand) {
	var lines []string
	defer func() {
		if t.Failed() {
			t.Logf("seed %d ended with %q", g.seed, lines[max(len(lines)-10, 0):])
		}
	}()
	send := func(line string) *view.View {
		lines = append(lines, line)
		return g.replyLawfully("ada", line)
	}
	for range mostHints {
		if try := send("hint").Try; try != "" {
			send(try)
		}
		if g.state("ada").Ending() == "spared" {
			return
		}
		line := fillShape(commandShapes[dice.IntN(len(commandShapes))], g.read("ada", "").Things(""), dice.IntN)
		if dice.IntN(3) == 0 && line != "quit" && !strings.HasPrefix(line, "restart") {
			send(line)
		}
	}
	t.Fatalf("%d hints did not finish the game", mostHints)
}
