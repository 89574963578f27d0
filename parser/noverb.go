package parser

// mostVerbChoices bounds the verbs that a message lists.
const mostVerbChoices = 4

// ambiguousVerb lists the verbs that the first word could be the start of.
func (s *search) ambiguousVerb(options []*reading) reading {
	var words []string
	for _, rd := range options[:min(len(options), mostVerbChoices)] {
		words = append(words, "`"+rd.Word+"`")
	}
	return s.failAtFirstWord(CodeAmbiguous, quote(s.first().word)+" could be "+either(words)+".")
}

// unknownWord names the word at fault, and says what to try.
func (s *search) unknownWord() reading {
	problem := "I don't know the word " + quote(s.first().word) + "."
	if s.parser.knows(s.words) || isQualifier(s.first()) {
		problem = "I don't understand " + quote(extent(s.words).in(s.line)) + "."
	}
	rd := s.failAtFirstWord(CodeUnknown, problem)
	rd.failure.RealWord = s.isMeant
	rd.offer = offer{command: s.advice(), otherwise: "`help` lists the commands."}
	return rd
}

// longestBareOffer is the most words in a suggestion that has no verb.
const longestBareOffer = 8

// advice offers the command that a real word may be a slip for, or one that the line ends with, or what can be done with
// a thing that it ends with.
func (s *search) advice() string {
	if s.isMeant {
		doubter := search{reader: s.reader, line: s.line, words: s.words}
		for _, rd := range []reading{doubter.completed(), doubter.corrected(), doubter.parted()} {
			if rd.isPlainCommand() {
				return rd.withVerb()
			}
		}
	}
	for i := 1; i < len(s.words); i++ {
		tail := s.words[i:]
		rd := s.fitGuessedHead(s.line, tail, tail[0].word)
		if rd.outcome() != clean {
			if len(tail) > longestBareOffer {
				continue // a long phrase is slow to match, and every tail of the line is tried
			}
			rd = s.fitHeadless(s.line, tail)
		}
		if rd.isWorthOffering() && !isPronoun(tail[0].word) {
			return s.parser.offerOf(&rd)
		}
	}
	return ""
}

// offerOf puts a verb to a bare thing, and calls that by its own name. For a monster it is the verb that is for monsters.
func (p *Parser) offerOf(rd *reading) string {
	if rd.Word != "" || !rd.hasLoneObject() {
		return rd.withVerb()
	}
	thing := &rd.Things[0]
	verb := rd.Verb
	if thing.isIn(Monster) && p.monsterVerb != "" {
		verb = p.monsterVerb
	}
	return verb + " " + quotable(thing.Name, longestShownName)
}

// isPlainCommand holds for a command that the game has, with every word understood and no free text.
func (rd *reading) isPlainCommand() bool {
	if rd.verb == nil || rd.failure != nil {
		return false
	}
	return !rd.verb.Lacking && !rd.hasText && !rd.ignored
}

func (rd *reading) isWorthOffering() bool {
	// A phrase such as the "room" of "mark this room" is there by chance.
	isPointed := len(rd.Things) > 0 || rd.HasDirection || rd.Word == rd.Verb
	isExact := rd.strays == 0 && !rd.shortened
	return isPointed && isExact && rd.isConvincing() && !rd.verb.Lacking
}

func (s *search) failAtFirstWord(code, message string) reading {
	rd := reading{line: s.line, whole: extent(s.words)}
	rd.fail(s.first().span, Failure{Code: code, Message: message})
	return rd
}
