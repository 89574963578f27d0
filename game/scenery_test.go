package game

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/testdata/suite"
)

// inEveryRoom stands ada in each room of the shipped world, and of a day's maze, with no monster about.
func inEveryRoom(t *testing.T, visit func(s *script, where world.Location)) {
	s := newScript(t)
	s.setUp("new ada")
	for _, level := range append(slices.Clone(s.world.Levels), s.world.Town, s.dm.game.Level(world.DailyID(s.day))) {
		for square := range level.Maze.Reach(level.Maze.Start()) {
			s.place("ada", level.At(square))
			s.state("ada").Visiting.Foes.Clear()
			s.dm.Outcome()
			visit(s, level.At(square))
		}
	}
}

// unsavedReply is for the many lines that change nothing, and need no commit.
func (s *script) unsavedReply(line string) *view.View {
	s.dm.Line(s.seats["ada"], line, s.day)
	return replyIn(s.dm.Outcome().Views)
}

func textOf(reply *view.View) string { return strings.Join(blockLines(reply.Blocks), "\n") }

var (
	commandInProse = regexp.MustCompile("`[^`]*`")
	wordInProse    = regexp.MustCompile(`[a-z]+(?:['-][a-z]+)*`)
)

func wordsIn(text string) []string {
	return wordInProse.FindAllString(strings.ToLower(commandInProse.ReplaceAllString(text, "")), -1)
}

// proseHere is all that the room says of itself.
func (s *script) proseHere() string {
	ada := s.state("ada")
	prose := append([]string{ada.Description()}, ada.Signs()...)
	if chamber := ada.ChamberHere(); chamber != nil {
		prose = append(prose, chamber.Description)
	}
	return strings.Join(prose, " ")
}

// namesSomething reports whether a word belongs to something in sight, and does not merely resemble one that does.
func (s *script) namesSomething(word string) bool {
	if word == "floor" || word == "room" {
		return true // the game answers for these everywhere
	}
	return slices.ContainsFunc(s.read("ada", "").Things("examine"), func(thing parser.Thing) bool {
		if thing.Scope == parser.Place {
			return strings.EqualFold(thing.Name, word)
		}
		own := wordsIn(thing.Name + " " + strings.Join(thing.Words, " "))
		return thing.Scope == parser.Fixture && slices.ContainsFunc(own, func(other string) bool {
			return other == word || other+"s" == word || other == word+"s"
		})
	})
}

func TestEveryDescribedNounHasAnAnswer(t *testing.T) {
	t.Parallel()
	content, err := os.ReadFile(filepath.Join("testdata", "words", "not-nouns.txt"))
	if err != nil {
		t.Fatal(err)
	}
	notNouns := wordsIn(regexp.MustCompile(`(?m)^#.*`).ReplaceAllString(string(content), ""))
	unanswered := map[string]string{}
	inEveryRoom(t, func(s *script, where world.Location) {
		for _, word := range wordsIn(s.proseHere()) {
			if slices.Contains(notNouns, word) {
				continue
			}
			reply := s.unsavedReply("x " + word)
			isRepaired := strings.HasPrefix(textOf(reply), "(")
			if reply.Error != "" || isRepaired || !s.namesSomething(word) {
				unanswered[word] = where.ID() + ": " + textOf(reply)
			}
		}
	})
	for _, word := range slices.Sorted(maps.Keys(unanswered)) {
		t.Errorf("x %s, at %s", word, unanswered[word])
	}
	if len(unanswered) > 0 {
		t.Log("Give each some scenery, or if it names nothing, add it to testdata/words/not-nouns.txt.")
	}
}

// Something else of the same name may answer instead, such as a thing on the floor, but the game may not refuse or ask which.
func TestSceneryAnswersToAllItsNames(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	inEveryRoom(t, func(s *script, where world.Location) {
		s.state("ada").Visiting.Piles.Clear()
		for _, feature := range s.state("ada").Features() {
			for _, name := range append([]string{feature.Name}, feature.Words...) {
				if reply := s.unsavedReply("x " + name); reply.Error != "" {
					t.Errorf("x %s, at %s: %s", name, where.ID(), textOf(reply))
				}
			}
		}
	})
}
