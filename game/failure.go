package game

import (
	"slices"
	"strings"
	"unicode"

	"clew/parser"
	"clew/world"
)

// explain reports a line that the parser could not read, in the game's words where it knows better.
func (t *turn) explain(failure *parser.Failure) {
	// A slip in typing "password" must not leave the password in the history.
	t.reply.Secret = failure.Code == parser.CodeUnknown && looksLikePassword(t.line)
	lacksObject := slices.Contains([]string{parser.CodeNotHere, parser.CodeMissing, parser.CodeNothing}, failure.Code)
	switch {
	case lacksObject && t.misplaced(failure.Verb, failure.Noun):
	case failure.Code == parser.CodeNotHere && t.knowsBetter(failure.Verb, failure.Noun):
	case lacksObject && failure.Noun == "" && t.nothingTo(failure.Verb):
	case failure.Question:
		t.ask(failure.Code, failure.Message, failure.Choices...)
	default:
		t.refuse(failure.Code, failure.Message)
	}
}

func looksLikePassword(line string) bool {
	word, _ := firstWord(strings.ToLower(line))
	return strings.HasPrefix(word, "pas") || strings.HasPrefix(word, "pw") || strings.HasSuffix(word, "word")
}

// knowsBetter answers for a noun that names nothing in sight, but that the game has heard of.
func (t *turn) knowsBetter(verb, noun string) bool {
	isMoney := slices.Contains([]string{"coin", world.Coins, "gold", "money"}, noun)
	switch {
	case verb == "tell" || verb == "give":
		return false
	case (verb == "examine" || verb == "open") && slices.Contains(list("bag, pack, backpack, pocket, pockets"), noun):
		t.inventory(command{})
	case verb == "examine" && (noun == "floor" || noun == "ground"):
		t.examineFloor()
	case isMoney && verb == "take":
		t.refuse(parser.CodeNotHere, "Coins are picked up as you walk. You have {}.", coins(t.Coins))
	case isMoney && verb != "go":
		t.refuse(parser.CodeNotHere, "You have {}. They stay in your purse until you `buy`, `give` or `deposit`.", coins(t.Coins))
	case verb == "go" && strings.HasPrefix(noun, "level"):
		t.refuse(parser.CodeNotHere, "That level is not open to you. The deepest that is: `go to level {}`.", number(t.deepestOpen()))
	case verb == "go" && !t.inTown() && (noun == "next level" || noun == "stairs"):
		t.refuse(parser.CodeNotHere, "Find this level's stairs, and go `down`. `explore` looks for them, and `hint` points the way.")
	case verb == "go":
		t.refuse(parser.CodeNotHere, `You know no way to "{}". `+"`map` shows where you have been, and `explore` finds more.", plain(noun))
	case verb == "examine" && t.mentions(noun):
		t.refuse("scenery", "You see nothing special about the {}.", plain(noun))
	case verb != "buy" && t.mentions(noun):
		t.refuse("scenery", "That is only scenery.")
	default:
		return false
	}
	return true
}

// mentions reports whether the location's name or description has a word.
func (t *turn) mentions(noun string) bool {
	words := strings.FieldsFunc(strings.ToLower(t.here.Name()+" "+t.here.Description()), func(r rune) bool { return !unicode.IsLetter(r) })
	last := noun[strings.LastIndexByte(noun, ' ')+1:]
	return len(last) > 2 && (slices.Contains(words, last) || slices.Contains(words, last+"s"))
}

// nothingTo spares the player a question that could have no answer here.
func (t *turn) nothingTo(verb string) bool {
	switch chest := t.here.Chest(); {
	case verb == "take" && t.onFloor() == nil && chest != nil && t.visit.State(chest) != world.Open:
		t.refuse(parser.CodeNothing, "Nothing is lying loose here. Try `open {}`.", plain(chest.Name))
	case verb == "attack" && len(t.foesInSight()) == 0:
		t.refuse(parser.CodeNothing, "There is nothing here to fight.")
	case slices.Contains([]string{"open", "close", "lock", "unlock"}, verb) && len(t.locksHere()) == 0:
		t.refuse(parser.CodeNothing, "There is no door or chest here.")
	default:
		return false
	}
	return true
}
