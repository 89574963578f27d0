package game

import (
	"strings"

	"clew/game/view"
	"clew/parser"
)

func (t *turn) password(c command) {
	if strings.TrimSpace(c.Text) != "" {
		t.reply.Secret = true
		t.refuse("shown", "Type `password` by itself. It asks for the new one without showing it.")
		return
	}
	t.reply.Request = view.Password{}
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return word, strings.TrimSpace(rest)
}

func (t *turn) keys(c command) {
	switch action, key := firstWord(c.Text); strings.ToLower(action) {
	case "", "list":
		t.reply.Request = view.Keys{Action: "list"}
	case "add", "remove":
		t.reply.Request = view.Keys{Action: strings.ToLower(action), Key: key}
	default:
		t.refuse(parser.CodeGrammar, "Type `keys list`, `keys add PUBLIC-KEY` or `keys remove NUMBER`.")
	}
}

func (t *turn) administer(c command) {
	name, reason := firstWord(c.Text)
	switch {
	case !t.seat.Admin && c.Verb == "kick":
		t.reply.Verb = "attack" // which is what a player means by it
		t.refuse("not-admin", "Only monsters can be fought, and only this server's admins can `kick` a player.")
	case !t.seat.Admin:
		t.refuse("not-admin", "Only this server's admins can `{}`.", plain(c.Verb))
	case name == "":
		t.refuse(parser.CodeMissing, "Say more, as in `{}`.", plain(table().byName[c.Verb].examples[0]))
	case c.Verb == "announce":
		t.reply.Spoke = true
		t.say("You make the announcement.")
		t.dm.announce(strings.TrimSpace(c.Text))
	default:
		t.reply.Request = view.Admin{Action: c.Verb, Player: name, Reason: reason}
	}
}
