// Package verbs is the command table. Each row has a verb's words, grammar and help, and a function
// that turns a parsed command into an action of the rules. No function here changes a character.
package verbs

import (
	"cmp"
	"strings"
	"sync"

	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
)

// verb is one row of the command table.
type verb struct {
	parser.Verb
	// reports is the name that a reply gives, where that is not its own.
	reports string
	help    string
	// examples are all played by a test.
	examples []string
	// listing follows the help.
	listing view.Listing
	action  func(*Line, parser.Command) rules.Action
	// answer stands for the help and the action of something that this game lacks.
	answer string
	family string
}

func (v *verb) reported() string { return cmp.Or(v.reports, v.Name) }

// family is the verbs that help lists together.
type family struct {
	name  string
	verbs []verb
}

const (
	movingFamily = "Moving"
	adminFamily  = "Admin"
)

// watchable names the families whose commands a watcher is shown. The rest are the player's own business.
var watchable = list(movingFamily + ", Seeing, Things, Fights, Shops, Story, Puzzles")

type commandTable struct {
	families []family
	byName   map[string]*verb
	grammar  []parser.Verb
	parser   *parser.Parser
}

// The table is built on first use, so that the maze tools start without it.
// Its actions refer to it, so sync.OnceValue would make an initialization cycle.
var (
	buildTable sync.Once
	builtTable *commandTable
)

func table() *commandTable {
	buildTable.Do(func() { builtTable = newTable() })
	return builtTable
}

// newTable joins the families. Where two rows read a line equally well, the earlier wins.
func newTable() *commandTable {
	t := &commandTable{byName: map[string]*verb{}}
	t.families = []family{
		{movingFamily, movingVerbs()},
		{"Seeing", lookingVerbs()},
		{"Things", thingVerbs()},
		{"Fights", fightVerbs()},
		{"Shops", tradeVerbs()},
		{"Story", storyVerbs()},
		{"Puzzles", puzzleVerbs()},
		{"People", peopleVerbs()},
		{"Company", companyVerbs()},
		{"Races", raceVerbs()},
		{"Mice", miceVerbs()},
		{"Game", sessionVerbs()},
		{adminFamily, adminVerbs()},
		{"", lackingVerbs()},
	}
	for _, f := range t.families {
		for i := range f.verbs {
			row := &f.verbs[i]
			row.family = f.name
			t.byName[row.Name] = row
			t.grammar = append(t.grammar, row.Verb)
		}
	}
	t.parser = parser.New(t.grammar)
	return t
}

// Grammar is the table as the parser sees it. It must not be modified.
func Grammar() []parser.Verb { return table().grammar }

// Words lists the words that Tab completes at the start of a command.
func Words() []string { return table().parser.Words() }

// Examples gives the lines that a verb's help shows, and the name that a reply to them reports.
func Examples(name string) (lines []string, reported string) {
	row := table().byName[name]
	return row.examples, row.reported()
}

// list splits words or phrases at commas.
func list(text string) []string {
	items := strings.Split(text, ",")
	for i := range items {
		items[i] = strings.Join(strings.Fields(items[i]), " ")
	}
	return items
}
