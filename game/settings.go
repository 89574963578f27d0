package game

import (
	"slices"
	"strings"
	"unicode"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

type setting struct {
	// names holds the name as shown, and then other spellings without their spaces and hyphens.
	names   []string
	meaning string
	field   func(*world.Settings) *bool
	// inverted is for a setting that is on when its field is false.
	inverted bool
}

var choices = []setting{
	{[]string{"colour", "color", "colours", "colors"}, "colour, where the terminal has it", func(s *world.Settings) *bool { return &s.NoColour }, true},
	{[]string{"ascii", "asciionly"}, "plain characters only", func(s *world.Settings) *bool { return &s.ASCII }, false},
	{[]string{"brief"}, "no description of a room seen before", func(s *world.Settings) *bool { return &s.Brief }, false},
	{[]string{"screen-reader", "screenreader", "reader"}, "no drawings, tables or animation", func(s *world.Settings) *bool { return &s.ScreenReader }, false},
}

var switches = map[string]bool{"on": true, "yes": true, "true": true, "off": false, "no": false, "false": false}

func (t *turn) set(c command) {
	name, on := "", true
	for word := range strings.FieldsFuncSeq(strings.ToLower(c.Text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if value, isSwitch := switches[word]; isSwitch {
			on = value
		} else if word != "to" && word != "mode" && word != "please" {
			name += word
		}
	}
	i := slices.IndexFunc(choices, func(s setting) bool { return slices.Contains(s.names, name) })
	switch {
	case i >= 0:
		*choices[i].field(&t.Settings) = on != choices[i].inverted
		t.say("{} is {}.", capital(plain(choices[i].names[0])), t.onOrOff(choices[i]))
		return
	case strings.TrimSpace(c.Text) != "":
		t.refuse(parser.CodeGrammar, `There is no setting "{}". These are the ones:`, plain(strings.TrimSpace(c.Text)))
	}
	var sheet view.Table
	for _, s := range choices {
		sheet.Rows = append(sheet.Rows, []view.Span{title(s.names[0]), t.onOrOff(s), faint(s.meaning)})
	}
	t.add(sheet)
	t.say("Change one as in `set brief on`.")
}

func (t *turn) onOrOff(s setting) view.Span {
	if *s.field(&t.Settings) != s.inverted {
		return good("on")
	}
	return plain("off")
}
