package game

import (
	"cmp"
	"strings"
	"sync"

	"clew/parser"
)

// verb is one row of the command table: its words and grammar, its help and its rule.
type verb struct {
	parser.Verb
	// reports is the name that a reply gives, where that is not its own.
	reports string
	help    string
	// examples are all played by a test.
	examples []string
	rule     func(*turn, command)
	// answer stands for the help and the rule of something that this game lacks.
	answer string
}

func (v *verb) reported() string { return cmp.Or(v.reports, v.Name) }

func (v *verb) run(t *turn, c command) {
	if v.rule == nil {
		t.refuse("lacking", v.answer)
		return
	}
	v.rule(t, c)
}

// family is the verbs that help lists together.
type family struct {
	name  string
	verbs []verb
}

const adminFamily = "Admin"

type commandTable struct {
	families []family
	byName   map[string]*verb
	grammar  []parser.Verb
	parser   *parser.Parser
}

var compiled struct {
	once  sync.Once
	table commandTable
}

// table is the one command table. Where two rows read a line equally well, the earlier wins.
// It is built on first use, so that the maze tools start without it.
func table() *commandTable {
	compiled.once.Do(func() {
		t := &compiled.table
		t.families = []family{
			{"Moving", movingVerbs()}, {"Seeing", seeingVerbs()}, {"Things", thingVerbs()}, {"Fights", fightVerbs()},
			{"Shops", shopVerbs()}, {"Company", companyVerbs()}, {"Game", gameVerbs()}, {adminFamily, adminVerbs()}, {"", lackingVerbs()},
		}
		t.byName = map[string]*verb{}
		for _, f := range t.families {
			for i := range f.verbs {
				t.byName[f.verbs[i].Name], t.grammar = &f.verbs[i], append(t.grammar, f.verbs[i].Verb)
			}
		}
		t.parser = parser.New(t.grammar)
	})
	return &compiled.table
}

// Grammar returns the command table as the parser sees it, so that the parser can be tested on it. It must not be modified.
func Grammar() []parser.Verb { return table().grammar }

// Verbs lists the words that Tab completes at the start of a command.
func Verbs() []string { return table().parser.Words() }

// list splits words or phrases at commas.
func list(text string) []string {
	items := strings.Split(text, ",")
	for i := range items {
		items[i] = strings.Join(strings.Fields(items[i]), " ")
	}
	return items
}
