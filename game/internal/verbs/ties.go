package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

// attaches is for a row that begins a tie. A muted player can begin none, since the other must be told of it.
func attaches(kind event.Tie) func(*Line, parser.Command) rules.Action {
	return func(l *Line, c parser.Command) rules.Action {
		other, refused := l.addressee(c.Things[0])
		if refused != nil {
			return report(refused)
		}
		if kind == event.Following && other == l.TiedTo(kind) {
			return l.catchUp(c)
		}
		if l.Muted {
			return refuse(event.MutedFromTies)
		}
		return rules.Attach{Tie: kind, To: other}
	}
}

// catchUp only says where a player is, if that is not the leader.
func (l *Line) catchUp(c parser.Command) rules.Action {
	leader := l.TiedTo(event.Following)
	if len(c.Things) > 0 && (leader == nil || leader.Name != c.Things[0].Name) {
		return l.whereIs(c)
	}
	if refused := l.CheckMayMove(); refused != nil {
		return report(refused)
	}
	return rules.CatchUp{}
}

func (l *Line) dismiss(c parser.Command, ties []event.Tie) rules.Action {
	switch words := lettersOf(l.text); {
	case hasAny(words, list("watching, watchers")):
		ties = []event.Tie{event.Watching}
	case hasAny(words, list("following, followers, party, disband")):
		ties = []event.Tie{event.Following}
	}
	if len(c.Things) == 0 {
		return rules.Dismiss{Ties: ties}
	}
	other, refused := l.addressee(c.Things[0])
	if refused != nil {
		return report(refused)
	}
	return rules.Dismiss{Ties: ties, Who: other}
}

func (l *Line) forbid(c parser.Command) rules.Action {
	allows := c.Word == "allow" || c.Word == "permit"
	for _, word := range lettersOf(c.Text) {
		if setting := settingNames[word]; setting == event.Watchers || setting == event.Followers {
			return rules.Configure{Setting: setting, On: allows}
		}
	}
	return report(&event.Refused{Reason: event.Lacking, Text: table().byName[c.Verb].answer})
}

// checkPlayerNamed is for "watch zed", where zed is nothing that the room speaks of, and so was meant as a player.
func (l *Line) checkPlayerNamed(failure *parser.Failure) *event.Refused {
	words := lettersOf(l.text)
	meansPlayer := len(words) == 2 && slices.Contains(list("watch, follow, spectate, dismiss"), words[0])
	if !meansPlayer || failure.Code != parser.CodeNotHere || mentions(l.Description(), failure.Noun) {
		return nil
	}
	return &event.Refused{Reason: event.NotConnected, Text: failure.Noun}
}

// mayAskForPlayer holds for "where is zed", which could be about a thing or about a player who has left.
func (l *Line) mayAskForPlayer(noun string) bool {
	words := strings.Fields(strings.ToLower(strings.TrimRight(l.text, "?. ")))
	return slices.Equal(words, []string{"where", "is", strings.ToLower(noun)})
}

func (l *Line) whereIs(c parser.Command) rules.Action {
	other, refused := l.addressee(c.Things[0])
	if refused != nil {
		return report(refused)
	}
	return report(event.Located{Name: other.Name, At: other.Here})
}
