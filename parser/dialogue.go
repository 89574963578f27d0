package parser

// next reads the command at the start of tokens, which may lean on earlier ones, and gives the tokens after it.
func (r *reader) next(line string, tokens []token, asked *question) (reading, []token) {
	tokens = trimSeparators(tokens)
	if asked != nil {
		if result, rest, ok := r.answer(line, tokens, asked); ok {
			return result, rest
		}
	}
	if n := oopses.opening(tokens); n > 0 {
		words, rest := sentence(trimSeparators(tokens[n:]))
		return r.oops(line, words), rest
	}
	start, _ := r.parser.skipOpeners(tokens)
	words, rest := clause(start)
	switch {
	case agains.holds(words) && r.memory.last == "":
		return failed(CodeNothing, "There is nothing to repeat yet."), nil
	case agains.holds(words):
		return r.reread(r.memory.last), rest
	case len(words) > 1 && words[0].word == "again":
		return r.againWith(line, start[1:])
	case cancels.holds(words):
		return cancelled(), nil
	case yeses.holds(words), isPlainNo(words):
		return failed(CodeNothing, "No question is waiting for an answer. `help` lists the commands."), nil
	}
	return r.read(line, tokens)
}

// againWith reads the words after an "again", which can only be a command of their own: "again north".
func (r *reader) againWith(line string, tokens []token) (reading, []token) {
	if r.parser.startsCommand(tokens) && agains.opening(tokens) == 0 {
		return r.read(line, tokens)
	}
	result := failed(CodeGrammar, "`again` repeats your last command, and takes no other words.")
	result.keepsLast = true
	return result, nil
}

// isPlainNo reports whether words say no, and cannot be the "n" of north.
func isPlainNo(words []token) bool { return noes.holds(words) && !isDirection(words[0].word) }

// oops reads the last command again, with words in place of the one at fault.
func (r *reader) oops(line string, words []token) reading {
	switch {
	case r.memory.mistake == nil:
		return failed(CodeNothing, "There is no word to correct. `oops WORD` mends a line that was not understood.")
	case len(words) == 0:
		return failed(CodeEmpty, "Put the right word after it: `oops WORD`.")
	}
	return r.reread(r.memory.mistake.fill(extent(words).in(line)))
}
