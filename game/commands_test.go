package game

import (
	"slices"
	"strings"
	"testing"

	"clew/data"
	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// TestEveryVerbWithEveryNoun fills each grammar line with one thing of each scope, whatever the verb prefers. No rule may panic.
func TestEveryVerbWithEveryNoun(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	for _, where := range []world.Location{w.Town.At(maze.Square{}), w.Town.At(maze.Square{Row: 1, Col: 2}), w.Levels[1].At(w.Levels[1].Doors[0].Square)} {
		s := newSitting(t, w)
		defer s.saves.Close()
		for _, name := range []string{"bob", "ada"} {
			s.join(Guest{Name: name})
			s.endow(name)
			s.place(name, where.Level, where.Square)
		}
		ada := s.character("ada")
		ada.visit.Lay(ada.Square, "pearl", world.Pile{Count: 1})
		ada.visit.Foes.Set(world.Slot{Square: ada.Square, Name: "rat"}, world.Foe{Square: ada.Square, Health: 6})
		s.commit()
		for _, line := range everyLine(list("pearl, sling, iron key, espresso, cocoa, rat, gate, wheel, owner, clerk, quay, bob, me, all")) {
			s.dm.Line(s.seats["ada"], line, s.day)
			outcome := s.dm.Outcome()
			if reply := replyIn(outcome.Views); len(reply.Blocks) == 0 && reply.Request == nil {
				t.Errorf("%s: %q has no answer", where.ID(), line)
			}
			if len(outcome.Changes) > 0 {
				s.undo(outcome)
			}
		}
	}
}

// undo goes back to what was last saved.
func (s *sitting) undo(outcome Outcome) {
	for _, id := range outcome.Touched {
		saved, err := s.saves.Player(id)
		s.check(err)
		if s.dm.Holds(id) {
			s.dm.Reload(saved)
		}
	}
}

func everyLine(nouns []string) (all []string) {
	for _, verb := range Grammar() {
		for _, line := range verb.Grammar {
			all = append(all, fillings(verb, strings.Fields(line), nouns)...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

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

// TestHelpExamples plays each example in the first of some situations where it succeeds.
func TestHelpExamples(t *testing.T) {
	t.Parallel()
	situations := []string{
		"at town 0,1", "at town 0,0", "at town 0,2", "at town 1,2", "at cellar 3,1", "at cellar 3,3", "at drains 0,2", "at drains 4,0; foe rat 4,0",
		"at drains 4,2; calm", "at garden 6,0; calm",
	}
	const luggage = "coins 50; has garnet, dagger, espresso, breadcrumbs, iron key; "
	before := map[string]string{
		"take": "drop garnet", "lock": "unlock door", "close": "unlock door", "withdraw": "deposit 9", "unignore": "ignore bob", "back": "south",
	}
	p := newPerformance(t)
	p.open()
	for name, v := range table().byName {
		if v.help != "" && len(v.examples) == 0 {
			t.Errorf("%s has no example", name)
		}
		for _, example := range v.examples {
			var reply *view.View
			if !slices.ContainsFunc(situations, func(situation string) bool {
				p.stage("new bob; " + situation + "; join ada admin")
				p.line("ada", "restart")
				p.line("ada", "yes")
				p.stage(luggage + situation)
				p.line("ada", before[name])
				reply = replyIn(p.line("ada", example))
				return reply.Verb == v.reported() && (reply.Error == "" || name == "restart")
			}) {
				t.Errorf("%s: %q never succeeds, and lastly gives %s %v", name, example, reply.Verb, blockLines(reply.Blocks))
			}
		}
	}
}

func BenchmarkStep(b *testing.B) {
	w, err := world.Load(data.Files, "data")
	if err != nil {
		b.Fatal(err)
	}
	dm := New(w, nil)
	dm.Join(1, Arrival{Guest: Guest{ID: 1, Name: "ada"}})
	dm.Line(1, "n", "")
	for step := 0; b.Loop(); step++ {
		dm.Line(1, "ns"[step%2:][:1], "")
		dm.Outcome()
	}
}
