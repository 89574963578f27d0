package game

import (
	"fmt"
	"strings"
	"testing"

	"clew/store"
	"clew/world"
	"clew/world/testdata/suite"
)

// board gives one as "ada 12, bob 30", with the moves, or the coins of the richest, or the depth of the Deep.
func (s *script) board(which store.Board) string {
	scores, err := s.saves.Scores(world.DailyID(s.day), 5)
	s.check(err)
	puzzle, err := s.saves.PuzzleScores(world.DailyPuzzleID(s.day), 5)
	s.check(err)
	deep, err := s.saves.DeepScores(5)
	s.check(err)
	league, err := s.saves.LeagueScores()
	s.check(err)
	var lines []string
	add := func(board store.Board, name string, figure int) {
		if board == which {
			lines = append(lines, fmt.Sprint(name, " ", figure))
		}
	}
	byMoves := map[store.Board][]store.Score{"wins": scores.Winners, "maze": scores.Daily, "puzzle": puzzle}
	for _, score := range byMoves[which] {
		add(which, score.Name, score.Moves)
	}
	for _, score := range scores.Explorers {
		add("riches", score.Name, score.Coins)
	}
	for _, score := range deep {
		add("deep", score.Name, score.Depth)
	}
	for _, score := range league {
		add("league", score.Name, score.Moves)
	}
	return strings.Join(lines, ", ")
}

func (s *script) wantBoard(which store.Board, want string) {
	s.test.Helper()
	if got := s.board(which); got != want {
		s.test.Errorf("the %s board is %q, want %q", which, got, want)
	}
}

// wantRanked checks the names alone.
func (s *script) wantRanked(which store.Board, want string) {
	s.test.Helper()
	if got := strings.Join(strings.FieldsFunc(s.board(which), func(r rune) bool { return r < 'a' }), " "); got != want {
		s.test.Errorf("the %s board has %q, want %q", which, got, want)
	}
}

func (s *script) restart(name string) {
	s.line(name, "restart")
	s.line(name, "yes")
}

var enterDaily = map[store.Board]string{"maze": "go to daily", "puzzle": "enter daily puzzle"}

// finish ends the maze or the puzzle that a player is in.
func (s *script) finish(name string) {
	if s.state(name).InPuzzle() {
		s.solve(name)
		return
	}
	level := s.state(name).Here.Level
	s.place(name, level.At(level.Maze.Ends().Goals[0]))
	s.line(name, "down")
}

// playEveryBoard is for a world of one maze, and a player who is in it.
func (s *script) playEveryBoard(name string) {
	s.finish(name)
	for _, line := range []string{"go to daily", "enter daily puzzle", "enter the deep"} {
		s.line(name, line)
		s.finish(name)
	}
	s.line(name, "leave")
	s.check(s.saves.SetProgram(s.state(name).ID, store.Program{Source: "move()", Solved: 1, Moves: 1}))
}

// addKey gives everyone the same one.
func (s *script) addKey(name string, signed bool) {
	s.check(s.saves.SaveKey(s.state(name).ID, store.Key{Fingerprint: "SHA256:one", Signed: signed}))
}

func TestAKeyRanksOneNameOnEveryBoard(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("line 3; new ada bob cy")
	for _, name := range []string{"ada", "bob", "cy"} {
		s.playEveryBoard(name)
		s.addKey(name, name == "ada")
	}
	wantOnAll := func(names string) {
		t.Helper()
		for _, board := range store.Boards() {
			s.wantRanked(board, names)
		}
	}
	wantOnAll("ada bob cy")
	s.addKey("bob", true)
	wantOnAll("ada cy")
	s.check(s.saves.RemoveKey(s.state("bob").ID, "SHA256:one"))
	wantOnAll("ada cy")
}

func TestOneNameCannotScoutADailyForAnother(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	for _, c := range []struct{ steps, want string }{
		{"ada enters, ada finishes, bob enters, bob finishes", "ada"},
		{"bob enters, bob finishes, ada enters, ada finishes", "bob"},
		{"ada enters, bob enters, bob finishes", ""},
		{"ada enters, bob enters, ada finishes", ""},
		{"bob peeks, bob restarts, ada enters, ada finishes", ""},
		{"cy enters, ada enters, ada finishes, bob peeks", "ada"},
		{"bob peeks, bob sleeps, ada enters, ada finishes", "ada"},
	} {
		for board, enter := range enterDaily {
			t.Run(string(board)+": "+c.steps, func(t *testing.T) {
				s := newScript(t)
				s.setUp("no-story; new ada bob cy")
				s.addKey("ada", true)
				s.addKey("bob", true)
				do := map[string]func(name string){
					"enters":   func(name string) { s.line(name, enter) },
					"peeks":    func(name string) { s.line(name, enter+", up") },
					"sleeps":   func(string) { s.day = "2030-01-02" },
					"finishes": s.finish,
					"restarts": s.restart,
				}
				for step := range strings.SplitSeq(c.steps, ", ") {
					name, verb, _ := strings.Cut(step, " ")
					do[verb](name)
				}
				s.wantRanked(board, c.want)
			})
		}
	}
}

func TestAnErasedResultStaysOffAndALaterOneRanks(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("line 3; new ada")
	s.playEveryBoard("ada")
	ada := s.state("ada").ID
	s.check(s.saves.EraseScores(ada, "deep"))
	s.wantBoard("deep", "")
	s.wantRanked("wins", "ada")

	s.check(s.saves.EraseScores(ada))
	s.line("ada", "go home, south, north")
	for _, board := range store.Boards() {
		s.wantBoard(board, "")
	}
	s.restart("ada")
	s.wantBoard("wins", "")
	s.wantBoard("riches", "ada 5")

	// A slower win than the erased one ranks, and outlasts its game too.
	s.line("ada", "east, west")
	s.day = "2030-01-02"
	s.playEveryBoard("ada")
	s.restart("ada")
	for _, board := range store.Boards() {
		s.wantRanked(board, "ada")
	}
	s.wantBoard("wins", "ada 3")
	s.wantBoard("deep", "ada 1")
	s.check(s.saves.EraseScores(ada, "wins"))
	s.wantBoard("wins", "")
	if err := s.saves.EraseScores(ada, "darts"); err == nil {
		t.Error("a board that does not exist was erased")
	}
}

func TestGiftsDoNotCountOnTheBoards(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("no-story; new ada")
	s.line("ada", "north, south, go to jewelry shop")
	for _, name := range []string{"bob", "cy"} {
		s.setUp("new " + name + "; has opal")
		s.line(name, "go to jewelry shop, give ada 5 coins, give opal to ada")
	}
	s.wantBoard("riches", "ada 5")
	s.setUp("join ada; has opal")
	s.line("ada", "sell 3 opals")
	if coins := s.state("ada").Coins; coins != 75 {
		t.Errorf("ada has %d coins", coins)
	}
	s.wantBoard("riches", "ada 25")
	s.restart("ada")
	s.wantBoard("riches", "ada 25")
}
