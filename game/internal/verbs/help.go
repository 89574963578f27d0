package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/logic"
)

// shownSynonyms is how many of a verb's other words its help gives.
const shownSynonyms = 6

var (
	puzzleTopics  = list("par, logic, puzzle, deep, chamber")
	adminTopics   = list("admin, admins, admin commands, moderation")
	companyTopics = list("company, people, together, friends, multiplayer")
)

const companyHelp = "`who` lists the other players. `say` and `tell` speak to them, `chalk` leaves a note, `follow` walks with one, " +
	"`watch` shows you their game, and `race` is for you all. `dismiss` and `ignore` get you peace."

func (l *Line) help(c parser.Command) rules.Action {
	topic := strings.TrimSpace(c.Text)
	if topic == "" {
		return report(l.index())
	}
	// These two are the parser's own, and have no row.
	if strings.EqualFold(topic, "again") || strings.EqualFold(topic, "oops") {
		return report(event.HelpWithAgain)
	}
	if slices.Contains(adminTopics, strings.ToLower(topic)) {
		return report(l.helpForAdmins())
	}
	if slices.Contains(companyTopics, strings.ToLower(topic)) {
		return report(event.VerbExplained{Name: "company", Help: companyHelp})
	}
	if slices.Contains(noteWords, strings.ToLower(topic)) {
		topic = "chalk"
	}
	if rule, err := logic.Lookup(topic); err == nil {
		return report(event.VerbExplained{Name: rule.Name, Help: rule.How})
	}
	isAboutPuzzles := func(word string) bool { return slices.Contains(puzzleTopics, word) }
	if slices.ContainsFunc(lettersOf(topic), isAboutPuzzles) {
		topic = "puzzles"
	}
	if name, found := table().parser.Lookup(topic); found {
		return report(table().byName[name].explained())
	}
	return report(&event.Refused{Reason: event.NoHelp, Text: topic})
}

func (l *Line) index() (index event.VerbsListed) {
	for _, f := range table().families {
		if f.name == adminFamily && !l.Admin {
			continue
		}
		var names []string
		for _, row := range f.verbs {
			// A name that cannot be typed belongs to a phrase, which the help of some other verb mentions.
			if !row.Lacking && slices.Contains(row.Words, row.Name) {
				names = append(names, row.Name)
			}
		}
		if names != nil {
			index.Families = append(index.Families, event.Family{Name: f.name, Verbs: names})
		}
	}
	return index
}

func (l *Line) helpForAdmins() event.Event {
	listed := event.AdminVerbsListed{IsAdmin: l.Admin}
	for _, row := range adminVerbs() {
		listed.Verbs = append(listed.Verbs, row.explained())
	}
	return listed
}

func (v *verb) explained() event.VerbExplained {
	if v.Lacking {
		return event.VerbExplained{Name: v.Name, Help: v.answer}
	}
	letters := slices.DeleteFunc(slices.Clone(v.Short), func(short string) bool { return len(short) > 1 })
	synonyms := slices.DeleteFunc(slices.Concat(letters, v.Words), func(word string) bool { return word == v.Name })
	synonyms = synonyms[:min(len(synonyms), shownSynonyms)]
	return event.VerbExplained{Name: v.Name, Help: v.help, Examples: v.examples, Synonyms: synonyms, Listing: v.listing}
}
