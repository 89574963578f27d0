// Package parser turns a typed line into commands. It knows words and grammar, and no rule of the game: the caller
// supplies the verbs as a table and, for each command, the things in sight.
//
//	for chain := p.Parse(line, &memory); chain.More(); {
//		command, failure := chain.Next(scene)
//		// Report the failure, or apply the command; break at a refusal or at danger.
//	}
//
// # How a reading is chosen
//
// Every way to understand a command, even one that fails, is a reading, and the cheapest reading wins. A reading is a
// guess at the first word (it is a verb as typed, a thing or direction, the start of a verb, a slip for one, or two
// words run together) and a fit of the other words to a grammar line. A fit has an outcome, from clean through repaired
// and refused down to misfit. Fits of one verb word are compared by a score, part by part: the outcome, the grammar's
// own words that were matched, things out of scope, slots left out, and repairs. Each guess puts its best reading
// forward, and the table in guess.go gives the cost of that guess with that outcome. Within a fit, a noun means the
// things with the best score: likeness first (exact or plural, then prefix, then misspelt), then scope. A word counts
// as misspelt if the cost of its slips is within a tolerance from the tables in spell.go. A winner that rests on a
// repair says what it assumed, or asks first if its verb is Risky. A common English word is never silently repaired.
// A phrase that no thing's own words cover may still describe one, and a suggestion is tried before it is made.
//
// # The stages
//
//	line -> tokens          lex.go
//	tokens -> one command   chain.go, dialogue.go, answer.go, split.go, filler.go, persist.go, read.go
//	                        unquote.go, reword.go
//	first word -> verb      guess.go, heads.go, english.go
//	words -> grammar line   match.go, slots.go, missing.go, score.go
//	slot -> things          noun.go, nounphrase.go, find.go, described.go, pronoun.go, likeness.go, sight.go, atlas.go
//	                        farplaces.go
//	failure -> advice       complaint.go, noverb.go, offer.go
//
// A new way to take the first word is a row of guesses. A new way for a word to name a thing is a likeness, which
// Atlas.wordsLike must also know. A new kind of slot has a name in pattern.go, and a case in fits and in matcher.fill.
package parser
