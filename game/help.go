package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/parser"
)

func (t *turn) help(c command) {
	topic := strings.TrimSpace(c.Text)
	if strings.EqualFold(topic, "again") || strings.EqualFold(topic, "oops") {
		t.say("`again`, or `g`, repeats your last command. `oops WORD` tries it again with that word for the one that was not understood.")
		return
	}
	if name, ok := table().parser.Lookup(topic); ok {
		t.helpWith(table().byName[name])
		return
	}
	if topic != "" {
		t.refuse(parser.CodeUnknown, `There is no help on "{}". `+"`help` lists the commands.", plain(topic))
		return
	}
	var sheet view.Table
	for _, f := range table().families {
		var names []string
		for _, v := range f.verbs {
			if v.help != "" {
				names = append(names, v.Name)
			}
		}
		if names != nil && (f.name != adminFamily || t.seat.Admin) {
			sheet.Rows = append(sheet.Rows, []view.Span{title(f.name), plain(strings.Join(names, " "))})
		}
	}
	t.say("Find each maze's stairs. Say what you want in plain words: `go north` or `n`, `take the gem`, `go home`.")
	t.add(sheet)
	t.say("`help run` explains one. Tab completes, and `again` repeats. Stuck? `hint`.")
}

func (t *turn) helpWith(v *verb) {
	if v.help == "" {
		t.say(v.answer)
		return
	}
	t.add(append(view.Format("{}: ", title(v.Name)), view.Format(v.help)...))
	examples := make([]view.Span, len(v.examples))
	for i, example := range v.examples {
		examples[i] = view.Span{Role: view.Command, Text: example}
	}
	t.add(listing("Try ", examples, "."))

	const shown = 6
	var synonyms []view.Span
	letters := slices.DeleteFunc(slices.Clone(v.Short), func(short string) bool { return len(short) > 1 })
	for _, word := range append(letters, v.Words...) {
		if word != v.Name && len(synonyms) < shown {
			synonyms = append(synonyms, plain(word))
		}
	}
	if synonyms != nil {
		t.add(listing("Also: ", synonyms, "."))
	}
}
