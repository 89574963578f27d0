package playback

import (
	"strconv"
	"strings"

	"clew/game/view"
	"clew/world/mouse"
)

// Verdict is a run's result in a few sentences.
func Verdict(by mouse.Mouse, result mouse.Result, shortest Shortest, ascii bool) view.Text {
	counts := count(result.Moves, "move") + " and " + count(result.Turns, "turn")
	text := view.Format(title(by, ascii)+" {} in "+counts+".", view.Span{Role: view.Good, Text: "reached the goal"})
	if !result.Solved() {
		text = view.Format(title(by, ascii)+" {} after "+counts+". "+sentence(result.Reason),
			view.Span{Role: view.Danger, Text: "stopped"})
	}
	if shortest.found {
		text = append(text, view.Span{Text: " The shortest route is " + count(shortest.moves, "move") + "."})
	}
	return text
}

func verdicts(request view.Mouse, runs []*run, shortest Shortest, ascii bool) (blocks []view.Block) {
	for i := range runs {
		blocks = append(blocks, verdictAt(request, runs, i, shortest, ascii)...)
	}
	return blocks
}

// verdictAt keeps the shortest route, and the winner of a race, for the last run.
func verdictAt(request view.Mouse, runs []*run, i int, shortest Shortest, ascii bool) []view.Block {
	r, last := runs[i], i == len(runs)-1
	if !last {
		shortest = Shortest{}
	}
	blocks := []view.Block{Verdict(r.mouse, r.result, shortest, ascii)}
	switch {
	case r.handsOver(request):
		return append(blocks, view.Format(takesOver(ascii)))
	case last && len(request.Mice) > 1:
		return append(blocks, view.Text{{Role: view.Title, Text: winner(runs[0], r, ascii)}})
	}
	return blocks
}

func takesOver(ascii bool) string { return title(mouse.Tremaux(), ascii) + " takes over." }

func winner(a, b *run, ascii bool) string {
	if !a.result.Solved() || b.result.Solved() && b.result.Moves < a.result.Moves {
		a, b = b, a
	}
	switch lead := b.result.Moves - a.result.Moves; {
	case !a.result.Solved():
		return "Neither mouse wins."
	case !b.result.Solved():
		return title(a.mouse, ascii) + " wins."
	case lead == 0:
		return "It is a tie."
	default:
		return title(a.mouse, ascii) + " wins by " + count(lead, "move") + "."
	}
}

func title(m mouse.Mouse, ascii bool) string {
	switch {
	case m.Name != mouse.Tremaux().Name:
		return "The " + m.Name + " mouse"
	case ascii:
		return "Tremaux's mouse"
	}
	return "Trémaux's mouse"
}

func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
