package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
)

// explain answers a command that the parser could not read: in the parser's words, unless the game knows more.
func (l *Line) explain(failure *parser.Failure) rules.Action {
	if action := l.bareAnswer(failure); action != nil {
		return action
	}
	if answer := l.betterAnswer(failure); answer != nil {
		return report(answer)
	}
	if action := l.shrugAt(failure); action != nil {
		return action
	}
	return report(event.Misread{
		Code:     failure.Code,
		Message:  failure.Message,
		Question: failure.Question,
		Choices:  failure.Choices,
		// A slip in typing "password" must not leave the password in the history.
		Secret: failure.Code == parser.CodeUnknown && looksLikePassword(l.text),
	})
}

func looksLikePassword(line string) bool {
	word, _ := firstWord(strings.ToLower(line))
	return strings.HasPrefix(word, "pas") || strings.HasPrefix(word, "pw") || strings.HasSuffix(word, "word")
}

// betterAnswer is nil unless the verb lacks an object, and the game can say why.
func (l *Line) betterAnswer(failure *parser.Failure) event.Event {
	lacksObject := slices.Contains([]string{parser.CodeNotHere, parser.CodeMissing, parser.CodeNothing}, failure.Code)
	if !lacksObject {
		return nil
	}
	if l.OnCourse() && (failure.Verb == "go" || !slices.Contains(onCourse, failure.Verb)) {
		return event.Refuse(event.NotOnCourse)
	}
	if refused := l.checkPlayerNamed(failure); refused != nil {
		return refused
	}
	if l.InPuzzle() && slices.Contains(pointlessInPuzzle, failure.Verb) {
		return event.Refuse(event.OnlyMoves)
	}
	if refused := l.checkPlaceOfTrade(failure.Verb, failure.Noun); refused != nil {
		return refused
	}
	if failure.Code == parser.CodeNotHere {
		if answer := l.answerUnseen(failure.Verb, failure.Noun); answer != nil {
			return answer
		}
		if l.mayAskForPlayer(failure.Noun) {
			return &event.Refused{Reason: event.NotHereOrConnected, Text: failure.Noun}
		}
	}
	if failure.Noun == "" {
		return l.answerPointless(failure.Verb)
	}
	return nil
}

var (
	moneyWords = []string{"coin", world.Coins, "gold", "money"}
	packWords  = []string{"bag", "pack", "backpack", "pocket", "pockets"}
	articles   = []string{"the", "a", "an", "my", "that", "this"}
	floorWords = []string{"floor", "ground"}
)

// answerUnseen is for a noun that names nothing in sight. It is nil unless the game has heard of the noun.
func (l *Line) answerUnseen(verb, noun string) event.Event {
	isMoney := slices.Contains(moneyWords, noun)
	isNote := slices.Contains(noteWords, noun) || noun == wall
	chamber := l.foundChamber(noun)
	switch {
	case chamber != nil && (verb == "go" || verb == "enter"):
		return &event.Refused{Reason: event.ChamberElsewhere, Text: chamber.Name, Count: chamber.At.Level.Number}
	case verb == "tell" && slices.Contains(articles, noun):
		return event.Refuse(event.NobodyToTalkTo)
	case verb == "tell" || verb == "give":
		return nil // the noun may be the name of a player
	case verb == "go":
		return l.answerUnknownPlace(noun)
	case (verb == "examine" || verb == "open") && slices.Contains(packWords, noun):
		return event.Inventory
	case verb == "examine" && isNote && l.AllNotesHere() != nil:
		return event.Chalk
	case verb == "examine" && slices.Contains(floorWords, noun):
		return event.Floor
	case isMoney && verb == "take":
		return event.Refuse(event.CoinsNeedNoTaking)
	case isMoney:
		return event.Refuse(event.CoinsStayInPurse)
	case verb == "take" && l.InTown() && l.isSoldElsewhere(noun):
		return l.notSoldHere(noun)
	case verb == "buy" || l.misdescribes(noun):
		return nil // the parser says it best
	}
	return l.answerDescribed(verb, noun)
}

func (l *Line) answerUnknownPlace(noun string) event.Event {
	switch {
	case strings.HasPrefix(noun, "level"):
		return event.Refuse(event.LevelNotOpen)
	case !l.InTown() && (noun == "next level" || noun == "stairs"):
		return event.Refuse(event.StairsNotFound)
	}
	return &event.Refused{Reason: event.UnknownPlace, Text: noun}
}

// answerPointless spares the player a question that could have no answer here. It is nil if one could.
func (l *Line) answerPointless(verb string) event.Event {
	switch verb {
	case "take":
		if chest := l.ClosedChest(); chest != nil && l.OnFloor() == nil && l.CanOpen(chest) {
			return &event.Refused{Reason: event.ChestNotOpen, Lock: chest}
		}
	case "attack":
		if len(l.FoesInSight()) == 0 {
			return event.Refuse(event.NothingToFight)
		}
	case "open", "close", "lock", "unlock":
		if len(l.LocksHere()) == 0 {
			return event.Refuse(event.NoLockHere)
		}
	}
	return nil
}
