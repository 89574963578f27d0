package parser

import (
	"strconv"
	"strings"

	"clew/world/maze"
)

// Filler, by where it may stand.
var (
	// anywhere is dropped from every command, though never from its <text>.
	anywhere = set(`the a an my some your our please pls plz kindly now just quickly slowly carefully quietly gently
		really very simply immediately closely thoroughly um uh er erm hmm damn closer quick`)

	// openers may come before the verb.
	openers = phrases(`i, we, you, lets, let us, let me, can i, could i, may i, shall i, can we, could we, shall we,
		can you, could you, would you, will you, can u, want to,
		wanna, would like to, like to, would love to, wish to, need to, have to, got to, gotta, am going to, going to,
		gonna, am, will, shall, would, must, should, try to, try and, try, attempt to, decide to, go ahead and, go and,
		proceed to, time to, it is time to, how about, why not, why dont you, why dont we, think, guess, do, ok, okay,
		so, well, right then, alright, all right, oh, ah, hey, hi, hello, yes, yeah, sure, also, first, next, finally,
		and, but, after that, afterwards, actually, maybe, perhaps, sorry, excuse me, tell me, want you to, to, thanks,
		thank you, good, great, cool, fine`)

	// doubts are openers that may be a real question, so a risky verb asks before it acts on one.
	doubts = phrases(`should i, should we, do i, must i, what if i, what happens if i, is it possible to,
		 am i able to, am i allowed to`)

	// closers may end a command.
	closers = phrases(`thanks, thank you, thx, for me, for us, too, also, as well, again, instead, first, next, right away,
		if you can, if possible, ok, okay, then`)

	// errands may come before another verb: "go get the lamp".
	errands = set(`go come`)
)

var contractions = map[string][2]string{
	"whats": {"what", "is"}, "wheres": {"where", "is"}, "whos": {"who", "is"}, "hows": {"how", "is"},
	"im": {"i", "am"}, "i'd": {"i", "would"}, "i'll": {"i", "will"}, "ive": {"i", "have"}, "we'll": {"we", "will"},
	"it's": {"it", "is"}, "whatre": {"what", "are"}, "lemme": {"let", "me"}, "gimme": {"give", "me"},
}

// The parser's own commands and answers.
var (
	negations = set(`dont not never no cant cannot wont shouldnt didnt wouldnt mustnt neither nor`)
	agains    = phrases(`again, g, repeat, repeat that, it again, that again, same again, once more, one more time, redo`)
	oopses    = phrases(`oops, whoops, i meant, i mean, oops i meant`)
	yeses     = phrases(`yes, y, yeah, yep, yup, aye, sure, ok, okay, confirm, do it, yes do it, yes i am sure, i am sure,
		of course, go ahead, correct`)
	noes    = phrases(`no, n, nope, nah, no thanks, no thank you, no way`)
	cancels = phrases(`cancel, nothing, none, neither, never mind, nevermind, nvm, forget it, abort`)
)

// The words of a noun phrase.
var (
	particles    = set(`up down on off out away over back`)
	prepositions = set(`in into inside on onto to at with using from for off out up down under behind through about`)
	alls         = set(`all everything every each both`)
	excepts      = set(`but except excepting excluding besides not`)
	selves       = set(`me myself self yourself`)
	singulars    = set(`it that this him her`)
	plurals      = set(`them those these em`)
	// vague words add nothing to a noun: "the brass one", "all of that stuff", "another cocoa".
	vague = set(`of one ones that this those these another more other thing things stuff item items number here there
		else something anything somewhere anywhere someone somebody any`)
	coinWords = set(`coin coins gold money cash gp`)
	stepWords = set(`step steps pace paces square squares room rooms times time space spaces move moves turn turns x`)
)

var directions = map[string]maze.Direction{
	"n": maze.North, "north": maze.North, "nor": maze.North, "nort": maze.North, "northward": maze.North,
	"northwards": maze.North, "northern": maze.North,
	"e": maze.East, "east": maze.East, "ea": maze.East, "eas": maze.East, "eastward": maze.East, "eastwards": maze.East,
	"eastern": maze.East,
	"s":       maze.South, "south": maze.South, "so": maze.South, "sou": maze.South, "sout": maze.South,
	"southward": maze.South, "southwards": maze.South, "southern": maze.South,
	"w": maze.West, "west": maze.West, "we": maze.West, "wes": maze.West, "westward": maze.West, "westwards": maze.West,
	"western": maze.West,
	"u":       maze.Up, "up": maze.Up, "upward": maze.Up, "upwards": maze.Up, "upstairs": maze.Up, "ascend": maze.Up,
	"d": maze.Down, "down": maze.Down, "do": maze.Down, "dow": maze.Down, "downward": maze.Down, "downwards": maze.Down,
	"downstairs": maze.Down, "descend": maze.Down, "deeper": maze.Down,
}

func directionNames() []string { return strings.Fields("north east south west up down") }

// quarterTurns holds the relative directions, clockwise from the way last walked.
var quarterTurns = map[string]maze.Direction{
	"forward": 0, "forwards": 0, "fwd": 0, "f": 0, "ahead": 0, "straight": 0, "onward": 0, "onwards": 0,
	"right": 1, "backward": 2, "backwards": 2, "left": 3,
}

var (
	diagonals = set(`ne nw se sw northeast northwest southeast southwest`)
	// wayWords may surround a direction: "through the north door", "back down the stairs".
	wayWords = set(`to toward towards through thru into in on off out over along back further farther due via by at
		door doorway gate wall exit way side passage passageway corridor path road street hall hallway tunnel opening
		room direction stairs stair staircase stairway steps ladder level floor bit little more`)
)

var cardinals = map[string]int{
	"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
	"ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
	"hundred": 100, "once": 1, "twice": 2, "thrice": 3, "couple": 2, "dozen": 12,
}

var ordinals = map[string]int{
	"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9,
	"tenth": 10, "former": 1, "latter": 2,
}

// cardinal reads "3", "three", "3x", "-3" or "1,000". A number too large to hold reads as just past MaxAmount.
func cardinal(word string) (int, bool) {
	if n, ok := cardinals[word]; ok {
		return n, true
	}
	digits, negative := strings.CutPrefix(strings.Trim(word, "x"), "-")
	if digits == "" || strings.Trim(digits, "0123456789,") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
	if err != nil || n > MaxAmount {
		n = MaxAmount + 1
	}
	if negative {
		n = -n
	}
	return n, true
}

// ordinal reads "second" or "2nd".
func ordinal(word string) (int, bool) {
	if n, ok := ordinals[word]; ok {
		return n, true
	}
	for _, suffix := range [...]string{"st", "nd", "rd", "th"} {
		if digits, ok := strings.CutSuffix(word, suffix); ok && digits != "" && isDigit(digits[0]) {
			return cardinal(digits)
		}
	}
	return 0, false
}

func isDirection(word string) bool {
	_, absolute := directions[word]
	_, relative := quarterTurns[word]
	return absolute || relative
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// phraseSet holds phrases by their first word.
type phraseSet map[string][][]string

func phrases(list string) phraseSet {
	all := phraseSet{}
	for phrase := range strings.SplitSeq(list, ",") {
		words := strings.Fields(phrase)
		all[words[0]] = append(all[words[0]], words)
	}
	return all
}

// opening is the length of the longest phrase that words start with, or 0.
func (s phraseSet) opening(words []token) int {
	longest := 0
	if len(words) == 0 {
		return 0
	}
	for _, phrase := range s[words[0].word] {
		n := 0
		for n < len(phrase) && n < len(words) && words[n].word == phrase[n] {
			n++
		}
		if n == len(phrase) {
			longest = max(longest, n)
		}
	}
	return longest
}

// holds reports whether words are one of the phrases.
func (s phraseSet) holds(words []token) bool { return len(words) > 0 && s.opening(words) == len(words) }
