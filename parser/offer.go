package parser

// offer is a command to suggest with a failure, and what to say instead if it turns out not to work.
type offer struct{ command, otherwise string }

// addOffer ends a failure's message with its suggestion, once that has been tried.
func (r *reader) addOffer(rd *reading) {
	advice := rd.offer.otherwise
	if rd.offer.command != "" && r.works(rd.offer.command) {
		advice = "Try `" + rd.offer.command + "`."
	}
	if advice != "" {
		rd.failure.Message += " " + advice
	}
}

// works reports whether a line is one clean command, which the scene has nothing against.
func (r *reader) works(line string) bool {
	rd, rest := r.read(line, significantTokens(line))
	if rd.outcome() != clean || rd.strays > 0 || rd.verb.Lacking || len(rest) > 0 {
		return false
	}
	scene, ok := r.scene.(RuledScene)
	return !ok || scene.Allows(rd.Command)
}
