package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"clew/game/view"
)

const (
	// A strip has up to maxStripRows, and on a low screen one for each rowsPerStripRow.
	maxStripRows    = 4
	rowsPerStripRow = 5
	// A racer's name is cut to maxStripName, or to what the screen leaves, but never below minStripName.
	maxStripName, minStripName = 20, 3
	quartersInAll              = 4
)

// RaceStrip gives the few rows that show a race as it goes, each of which fits the screen. It has none once the race is over.
func (s Style) RaceStrip(race *view.Race, you string) []string {
	if race == nil || race.Stage == view.RaceOver {
		return nil
	}
	most := max(1, min(maxStripRows, s.Height/rowsPerStripRow))
	lines := []view.Text{raceHeading(race)}
	if race.Stage == view.RaceRunning {
		lines = append(lines, s.racerLines(race, pickRacers(race.Racers, you, most-1), you)...)
	} else {
		lines = append(lines, whoIsIn(race, you))
	}
	var rows []string
	for _, line := range lines[:min(len(lines), most)] {
		rows = append(rows, s.oneRow(line))
	}
	return rows
}

func raceHeading(race *view.Race) view.Text {
	course := view.Span{Role: view.Faint, Text: race.Course}
	switch race.Stage {
	case view.RaceOpen:
		return view.Format("{} {}", view.Span{Role: view.Title, Text: "Race open:"}, course)
	case view.RaceCounting:
		return view.Format("{} {}", view.Span{Role: view.Good, Text: "Race in " + strconv.Itoa(race.Countdown) + ":"}, course)
	}
	course.Text = finishedOf(race.Racers) + ", " + race.Course
	return view.Format("{}  {}", view.Span{Role: view.Title, Text: "Race " + clock(race.Millis)}, course)
}

// whoIsIn puts the latest to join first, so that each is seen to arrive however long the list is.
func whoIsIn(race *view.Race, you string) view.Text {
	var names []string
	for _, racer := range slices.Backward(race.Racers) {
		names = append(names, racerName(racer, you))
	}
	return view.Format(strconv.Itoa(len(names))+" in: {}", view.Span{Role: view.Person, Text: strings.Join(names, ", ")})
}

func isYou(racer view.Racer, you string) bool { return racer.Name == you && !racer.IsPacer }

func racerName(racer view.Racer, you string) string {
	if isYou(racer, you) {
		return "you"
	}
	return racer.Name
}

// pickRacers gives the indexes of so many leaders. The last gives way to you, if you are further back.
func pickRacers(racers []view.Racer, you string, most int) (picked []int) {
	for i := range min(most, len(racers)) {
		picked = append(picked, i)
	}
	yours := slices.IndexFunc(racers, func(racer view.Racer) bool { return isYou(racer, you) })
	if most > 0 && yours >= most {
		picked[most-1] = yours
	}
	return picked
}

// racerLines have columns that depend on the whole field, so that they stay still as the leaders change.
func (s Style) racerLines(race *view.Race, picked []int, you string) (lines []view.Text) {
	racers := race.Racers
	const others = len("   999 moves 10:00 ") // the spaces, the moves, the note, and the last column
	cellsPerQuarter := 3
	if s.Width < narrowScreen {
		cellsPerQuarter = 1
	}
	rankWidth := len(strconv.Itoa(len(racers)))
	nameWidth := 0
	for _, racer := range racers {
		nameWidth = max(nameWidth, width(s.showable(racerName(racer, you))))
	}
	spare := s.Width - rankWidth - cellsPerQuarter*quartersInAll - others
	nameWidth = max(minStripName, min(nameWidth, maxStripName, spare))
	for _, i := range picked {
		racer := racers[i]
		name := view.Span{Role: view.Person, Text: s.padded(racerName(racer, you), nameWidth)}
		if isYou(racer, you) {
			name.Role = view.Title
		}
		line := view.Text{{Role: view.Faint, Text: fmt.Sprintf("%*d ", rankWidth, race.RankOf(racer))}, name, {Text: " "}}
		line = append(line, s.bar(racer.Quarters, cellsPerQuarter)...)
		lines = append(lines, append(line, view.Span{Text: " " + Count(racer.Moves, "move")}, racerNote(racer)))
	}
	return lines
}

func (s Style) bar(quarters, cellsPerQuarter int) view.Text {
	done, toGo := "█", "░"
	if s.ASCII {
		done, toGo = "#", "."
	}
	return view.Text{
		{Role: view.Thing, Text: strings.Repeat(done, quarters*cellsPerQuarter)},
		{Role: view.Faint, Text: strings.Repeat(toGo, (quartersInAll-quarters)*cellsPerQuarter)},
	}
}

func racerNote(racer view.Racer) view.Span {
	switch racer.Status {
	case view.Finished:
		return view.Span{Role: view.Good, Text: " " + clock(racer.Millis)}
	case view.Away:
		return view.Span{Role: view.Faint, Text: " away"}
	case view.Retired:
		return view.Span{Role: view.Faint, Text: " out"}
	}
	return view.Span{}
}

// padded cuts or fills text to just so many columns.
func (s Style) padded(text string, columns int) string {
	text = ansi.Truncate(s.showable(text), columns, "")
	return text + strings.Repeat(" ", columns-width(text))
}

// oneRow cuts a paragraph off where the screen would wrap it.
func (s Style) oneRow(line view.Text) string {
	var row strings.Builder
	for i, span := range line {
		row.WriteString(s.Paint(span.Role, s.spanText(line, i)))
	}
	return ansi.Truncate(row.String(), max(s.Width-1, 1), "...")
}

// RaceSummary says in one line how a race stands.
func RaceSummary(race *view.Race) string {
	switch race.Stage {
	case view.RaceOpen:
		return "The race is open, with " + Count(len(race.Racers), "racer") + "."
	case view.RaceCounting:
		return "The race starts in " + Count(race.Countdown, "second") + "."
	case view.RaceOver:
		return "The race is over: " + finishedOf(race.Racers) + "."
	}
	summary := "After " + clock(race.Millis) + ", " + finishedOf(race.Racers) + "."
	if len(race.Racers) == 0 || race.Racers[0].Quarters == 0 {
		return summary
	}
	return summary + " In the lead: " + Clean(race.Racers[0].Name) + "."
}

func finishedOf(racers []view.Racer) string {
	finished := 0
	for _, racer := range racers {
		if racer.Status == view.Finished {
			finished++
		}
	}
	return fmt.Sprintf("%d of %d finished", finished, len(racers))
}

// clock gives whole minutes and seconds, as 1:05.
func clock(millis int) string {
	seconds := millis / 1000
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
