package game

import (
	"slices"
	"strings"
	"testing"

	"clew/game/internal/verbs"
	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

// TestEveryVerbWithEveryNoun fills each grammar line with one thing of each scope, whatever the verb prefers. No rule may panic.
func TestEveryVerbWithEveryNoun(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	places := []world.Location{
		w.Town.At(maze.Square{}),
		w.Town.At(maze.Square{Row: 1, Col: 2}),
		w.Levels[1].At(w.Levels[1].Doors[0].Square),
		w.Level("chamber/the-crypt/1").Entrance(),
	}
	lines := everyLine(list("pearl, sling, iron key, espresso, cocoa, rat, gate, wheel, owner, clerk, quay, deep, board, bob, me, all"))
	for _, where := range places {
		g := newSavedGame(t, w)
		defer g.saves.Close()
		for _, name := range []string{"bob", "ada"} {
			g.join(Guest{Name: name})
			g.endow(name)
			g.place(name, where)
		}
		ada := g.state("ada")
		if !ada.InPuzzle() {
			ada.Visiting.Lay(ada.Square, "pearl", world.Pile{Count: 1})
			ada.Visiting.Foes.Set(world.Slot{Square: ada.Square, Name: "rat"}, world.Foe{Square: ada.Square, Health: 6})
		}
		g.commit()
		for _, line := range lines {
			g.dm.Line(g.seats["ada"], line, g.day)
			outcome := g.dm.Outcome()
			if reply := replyIn(outcome.Views); len(reply.Blocks) == 0 && reply.Request == nil {
				t.Errorf("%s: %q has no answer", where.ID(), line)
			}
			if len(outcome.Changes) > 0 {
				g.discard(outcome)
			}
		}
	}
}

func everyLine(nouns []string) (all []string) {
	for _, verb := range Grammar() {
		for _, line := range verb.Grammar {
			filled := fillings(verb, strings.Fields(line), nouns)
			all = append(all, suite.Sample(filled, 101)...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// fillings lists the lines that fit the elements of a grammar line.
func fillings(verb parser.Verb, elements, nouns []string) (lines []string) {
	if len(elements) == 0 {
		return []string{""}
	}
	element := strings.Trim(elements[0], "[]")
	choices := strings.Split(element, "/")[:1]
	switch {
	case element == "_":
		choices = verb.Words[:1]
	case strings.Contains(element, ":"):
		choices = nouns
	case element == "<direction>":
		choices = []string{"south", "up"}
	case element == "<count>", element == "<amount>":
		choices = []string{"2"}
	case element[0] == '<':
		choices = []string{"all"}
	}
	for _, rest := range fillings(verb, elements[1:], nouns) {
		for _, choice := range choices {
			lines = append(lines, choice+" "+rest)
		}
	}
	return lines
}

// An example must succeed in one of these situations, with this kit, and after its verb's preparation.
var (
	exampleSituations = []string{
		"at town 0,1", "at town 0,0", "at town 0,2", "at town 1,2", "at cellar 3,1", "at cellar 3,3", "at drains 0,2",
		"at drains 4,0; foe rat 4,0", "at drains 4,2; calm", "at garden 6,0; calm", "facts the crossword; at cellar 3,1",
	}
	exampleKit   = "coins 50; has garnet, dagger, espresso, breadcrumbs, iron key"
	preparations = map[string]string{
		"take":           "drop garnet",
		"lock":           "unlock door",
		"close":          "unlock door",
		"withdraw":       "deposit 9",
		"unignore":       "ignore bob",
		"back":           "south",
		"undo":           "enter deep, reset",
		"reset":          "enter deep, reset",
		"share":          "enter daily puzzle",
		"rub-out":        "bob> chalk first; chalk second",
		"stop-following": "follow bob",
		"stop-watching":  "watch bob",
		"rematch":        "race; start; ! wait 4; end race",
		"leave-race":     "race",
		"catch-up":       "follow bob; ! at cellar 3,1; bob> n; bob> n; ! at town 0,1",
		"stop":           "watch bob",
		"dismiss":        "bob> follow ada",
		"join":           "bob> race",
		"start":          "race",
		"end-race":       "race; start; ! wait 4",
		"race":           "go to daily; ! goal",
	}
)

func TestHelpExamples(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.open()
	for _, verb := range Grammar() {
		if verb.Lacking {
			continue
		}
		examples, reported := verbs.Examples(verb.Name)
		if len(examples) == 0 {
			t.Errorf("%s has no example", verb.Name)
		}
		for _, example := range examples {
			var reply *view.View
			succeedsIn := func(situation string) bool {
				reply = s.tryExample(situation, preparations[verb.Name], example)
				return reply.Verb == reported && (reply.Error == "" || verb.Name == "restart")
			}
			succeeded := slices.ContainsFunc(exampleSituations, succeedsIn)
			if !succeeded {
				t.Errorf("%s: %q succeeds in none of exampleSituations, and lastly gives %s %v",
					verb.Name, example, reply.Verb, blockLines(reply.Blocks))
			}
		}
	}
}

// tryExample has a new character, with another beside them, type one line.
func (s *script) tryExample(situation, preparation, example string) *view.View {
	s.setUp("new bob; " + situation + "; join ada admin")
	s.line("ada", "leave race")
	s.line("ada", "stop")
	s.line("ada", "restart game")
	s.line("ada", "yes")
	s.setUp(exampleKit + "; " + situation)
	s.line("bob", "say hello")
	for step := range strings.SplitSeq(preparation, "; ") {
		if line, isBobs := strings.CutPrefix(step, "bob> "); isBobs {
			s.line("bob", line)
		} else if directions, areDirections := strings.CutPrefix(step, "! "); areDirections {
			s.setUp(directions)
		} else {
			s.line("ada", step)
		}
	}
	if ada := s.state("ada"); ada.InPuzzle() {
		s.line("ada", bestRoute(ada)[0])
	}
	if example == "share" {
		s.solve("ada")
	}
	return replyIn(s.line("ada", example))
}

func BenchmarkStep(b *testing.B) {
	dm := New(shippedWorld(b), nil)
	dm.Join(1, Arrival{Guest: Guest{ID: 1, Name: "ada"}})
	dm.Line(1, "n", "")
	steps := [2]string{"n", "s"}
	for i := 0; b.Loop(); i++ {
		dm.Line(1, steps[i%2], "")
		dm.Outcome()
	}
}
