package arena

import (
	"strings"
	"testing"

	"clew/cmd/internal/lab/layout"
)

func tableAt(t *testing.T, width, programs int, rows ...row) string {
	var out strings.Builder
	report := newReport(layout.AsTable, &out, programs, width)
	for _, r := range rows {
		if err := report.add(r); err != nil {
			t.Fatal(err)
		}
	}
	if err := report.finish(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTableInANarrowWindow(t *testing.T) {
	looping := Result{Solved: true, Score: 1313.6, BestScore: 240.2, Distance: 7774, Why: "never exits: stopped after 10240 moves and turns without a better run"}
	got := tableAt(t, 40, 2,
		row{file: "contests/apec2010.txt", program: program{1, "python3 forever.py"}, Result: looping},
		row{file: "contests/apec2010.txt", program: program{2, "./mouse"}, Result: Result{Solved: true, Score: 440, BestScore: 440, Distance: 188}},
	)
	want := `maze  solved    score    best  distance
contests/apec2010.txt
  #1     yes  1313.60  240.20      7774
    never exits
    stopped after 10240 moves and turns
    without a better run
  #2     yes   440.00  440.00       188

program    rank    best    score  solved
#1 python3 forever.py
              1  240.20  1313.60  1 of 1
#2 ./mouse
              2  440.00   440.00  1 of 1

Scores are means. The rank goes by the
best score; lower is better.
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	for width := 1; width < 100; width++ {
		if got := tableAt(t, width, 1, row{file: "迷路/apec2010.txt", program: program{number: 1}, Result: looping}); !strings.Contains(got, "240.20") {
			t.Errorf("no best score at %d columns:\n%s", width, got)
		}
	}
}

func TestSolvingNothingRanksLast(t *testing.T) {
	got := tableAt(t, layout.AnyWidth, 2,
		row{program: program{1, "false"}, Result: Result{Score: unsolvedScore, BestScore: unsolvedScore}},
		row{program: program{2, "./slow"}, Result: Result{Solved: true, Score: 2500, BestScore: 2500}},
	)
	if !strings.Contains(got, "#2 ./slow     1  2500.00") {
		t.Errorf("got\n%s", got)
	}
}
