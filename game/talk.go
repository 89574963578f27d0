package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

const (
	maxSpeech  = 500
	maxIgnored = 100
	maxName    = 32
	listedWho  = 20
)

// speech gives the words of a command if they may be spoken, and otherwise refuses.
func (t *turn) speech(c command) (view.Span, bool) {
	words := strings.TrimSpace(c.Text)
	switch {
	case t.seat.Muted:
		t.refuse("muted", "You have been muted, so nobody can hear you.")
	case !strings.ContainsFunc(words, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		t.refuse(parser.CodeMissing, "Put your words after it, as in `{}`.", plain(table().byName[c.Verb].examples[0]))
	case utf8.RuneCountInString(words) > maxSpeech:
		t.refuse(parser.CodeLimit, "That is too much to say at once: the limit is {} characters.", number(maxSpeech))
	default:
		t.reply.Spoke = true
	}
	return plain(words), t.reply.Spoke
}

func (t *turn) speak(c command) {
	if words, ok := t.speech(c); ok {
		t.say(`You say, "{}"`, words)
		t.dm.broadcast(t.character, t.dm.company.at[t.spot()], "say", view.Format(`{} says, "{}"`, person(t.name), words))
	}
}

func (t *turn) shout(c command) {
	if words, ok := t.speech(c); ok {
		t.say(`You shout, "{}"`, words)
		t.dm.broadcast(t.character, t.dm.company.all, "shout", view.Format(`{} shouts, "{}"`, person(t.name), words))
	}
}

func (t *turn) emote(c command) {
	if words, ok := t.speech(c); ok {
		// The star keeps "gives you 100 coins" from passing for the real thing.
		text := view.Format("{} {}", person("* "+t.name), words)
		t.add(text)
		t.dm.broadcast(t.character, t.dm.company.at[t.spot()], "emote", text)
	}
}

// addressee is the other player that a command names. It is nil after a refusal.
func (t *turn) addressee(c command) *character {
	other := t.playerNamed(c.Second.Name)
	switch {
	case c.Second.Scope == parser.Self || other == t.character:
		t.refuse("self", "That is you. `who` lists the other players.")
	case c.Second.Scope != parser.Player || other == nil:
		t.refuse(parser.CodeNotHere, "{} is not a player. `who` lists them.", capital(t.definite(*c.Second)))
	default:
		return other
	}
	return nil
}

func (t *turn) tell(c command) {
	if other := t.addressee(c); other != nil {
		if words, ok := t.speech(c); ok {
			t.say(`You tell {}, "{}"`, person(other.name), words)
			t.dm.broadcast(t.character, []*character{other}, "tell", view.Format(`{} tells you, "{}"`, person(t.name), words))
		}
	}
}

func (t *turn) give(c command) {
	other := t.addressee(c)
	switch {
	case other == nil:
	case other.spot() != t.spot():
		t.refuse("apart", "{} is not here. You must be together.", person(other.name))
	case other.ignores(t.character):
		t.refuse("declined", "{} does not want anything from you.", person(other.name))
	case len(c.Things) > 0:
		t.giveThings(other, t.held(c.Things))
	default:
		if amount, ok := t.amount(c, t.Coins, "You have only {}."); ok {
			t.dm.touch(other)
			t.Coins, other.Coins = t.Coins-amount, other.Coins+amount
			t.gave(other, []view.Span{coins(amount)})
		}
	}
}

func (t *turn) giveThings(other *character, names []string) {
	switch {
	case names == nil:
	case slices.ContainsFunc(names, func(name string) bool { return t.item(name).Kind == world.Key }):
		t.refuse("key", "Keys cannot be sold or given.")
	case other.load()+len(names) > maxLoad:
		t.refuse("full", "{} cannot carry that much more.", person(other.name))
	default:
		t.dm.touch(other)
		for _, name := range names {
			t.Carry(name, -1)
			other.Carry(name, 1)
		}
		t.gave(other, t.phrases(names))
	}
}

func (t *turn) gave(other *character, gifts []view.Span) {
	t.add(append(view.Format("You give {}", person(other.name)), listing(" ", gifts, ".")...))
	t.dm.broadcast(t.character, []*character{other}, "give", append(view.Text{person(t.name)}, listing(" gives you ", gifts, ".")...))
}

func (t *turn) who(command) {
	everyone := t.dm.company.all
	var sheet view.Table
	for _, c := range everyone[:min(len(everyone), listedWho)] {
		sheet.Rows = append(sheet.Rows, []view.Span{person(c.name), plain(c.here.Name() + ", " + levelTitle(c.here.Level))})
	}
	t.say("{} connected.", counted(len(everyone), "player"))
	if t.add(sheet); len(everyone) > listedWho {
		t.say("And {} more.", number(len(everyone)-listedWho))
	}
}

func (t *turn) ignored() (names []view.Span) {
	for slot := range t.Ignores.All() {
		names = append(names, person(slot.Name))
	}
	return names
}

func (t *turn) ignore(c command) {
	name, ignored := strings.ToLower(strings.TrimSpace(c.Text)), t.ignored()
	switch {
	case name == "" && ignored == nil:
		t.say("You are ignoring nobody. `ignore NAME` silences a player.")
	case name == "":
		t.add(listing("You are ignoring ", ignored, "."))
	case strings.EqualFold(name, t.name):
		t.refuse("self", "That is you. `who` lists the other players.")
	case strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) || unicode.IsSpace(r) }) || utf8.RuneCountInString(name) > maxName:
		t.refuse(parser.CodeGrammar, "Give one player's name, as `who` shows it.")
	case len(ignored) >= maxIgnored:
		t.refuse(parser.CodeLimit, "You can ignore at most {} players.", number(maxIgnored))
	default:
		t.Ignores.Set(world.Named(name), true)
		t.say("You will hear nothing from {}. `unignore {}` undoes that.", person(name), plain(name))
	}
}

func (t *turn) unignore(c command) {
	name := world.Named(strings.ToLower(strings.TrimSpace(c.Text)))
	if !t.Ignores.Get(name) {
		t.refuse("already-done", "You are not ignoring anyone of that name. `ignore` lists those you are.")
		return
	}
	t.Ignores.Set(name, false)
	t.say("You can hear {} again.", person(name.Name))
}
