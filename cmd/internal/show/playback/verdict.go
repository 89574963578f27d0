package playback

import (
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/mouse"
)

// Verdict is a run's result in a few sentences.
func Verdict(by mouse.Mouse, result mouse.Result, shortest Shortest, ascii bool) view.Text {
	counts := text.Count(result.Moves, "move") + " and " + text.Count(result.Turns, "turn")
	who := view.Span{Text: title(by, ascii)}
	var verdict view.Text
	if result.Solved() {
		verdict = view.Format("{} {} in "+counts+".", who, view.Span{Role: view.Good, Text: "reached the goal"})
	} else {
		why := view.Span{Text: text.Sentence(result.Reason)}
		verdict = view.Format("{} {} after "+counts+". {}", who, view.Span{Role: view.Danger, Text: "stopped"}, why)
	}
	if shortest.found {
		verdict = append(verdict, view.Span{Text: " The shortest route is " + text.Count(shortest.moves, "move") + "."})
	}
	return verdict
}

func verdicts(request view.Mouse, runs []*run, shortest Shortest, ascii bool) (blocks []view.Block) {
	for i := range runs {
		blocks = append(blocks, verdictAt(request, runs, i, shortest, ascii)...)
	}
	return blocks
}

// verdictAt keeps the shortest route, and the winner of a race, for the last run.
func verdictAt(request view.Mouse, runs []*run, i int, shortest Shortest, ascii bool) []view.Block {
	r := runs[i]
	last := i == len(runs)-1
	if !last {
		shortest = Shortest{}
	}
	const mostPrinted = 10
	blocks := Printed(r.result.Printed, mostPrinted)
	blocks = append(blocks, Verdict(r.walker.Mouse, r.result, shortest, ascii))
	blocks = append(blocks, FaultyLine(r.result.Fault)...)
	switch {
	case r.handsOver(request):
		return append(blocks, view.Format(takesOver(ascii)))
	case last && isRace(request):
		return append(blocks, view.Text{{Role: view.Title, Text: raceResult(runs[0], r, ascii)}})
	}
	return blocks
}

func takesOver(ascii bool) string { return title(mouse.Tremaux(), ascii) + " takes over." }

func raceResult(first, second *run, ascii bool) string {
	winner, loser := first, second
	if second.beats(first) {
		winner, loser = second, first
	}
	lead := loser.result.Moves - winner.result.Moves
	switch {
	case !winner.result.Solved():
		return "Neither mouse wins."
	case !loser.result.Solved():
		return winner.walker.title(ascii) + " wins."
	case lead == 0:
		return "It is a tie."
	}
	return winner.walker.title(ascii) + " wins by " + text.Count(lead, "move") + "."
}

func (r *run) beats(other *run) bool {
	if !r.result.Solved() {
		return false
	}
	return !other.result.Solved() || r.result.Moves < other.result.Moves
}

// title is a mouse's name as it begins a sentence.
func title(m mouse.Mouse, ascii bool) string {
	switch {
	case m.Taught() && m.Name == view.OwnMouse:
		return "Your mouse"
	case m.Taught():
		return text.Clean(m.Name)
	case m.Name != tremauxName:
		return "The " + m.Name + " mouse"
	case ascii:
		return "Tremaux's mouse"
	}
	return "Trémaux's mouse"
}
