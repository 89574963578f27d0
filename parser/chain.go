package parser

import (
	"fmt"
	"strings"
)

// Memory is what the parser keeps about one player between lines. The zero value is ready to use.
type Memory struct {
	last     string      // the command that "again" repeats
	them     []reference // the things last named; "it", if they are all alike
	shown    []reference // the things that the caller has mentioned since
	question *question
	mistake  *gap // the word that "oops" replaces
}

// reference finds a thing again in a later scene, in which its ID may have changed.
type reference struct {
	id    int
	label string
}

// gap is a command with a hole in it.
type gap struct{ before, after string }

func (g gap) fill(words string) string { return g.before + " " + words + " " + g.after }

type question struct {
	gap            // where the answer goes; for a yes-or-no question, before is the whole command
	code    string // CodeMissing, CodeAmbiguous or CodeConfirm
	choices []string
	own     bool // asked by the caller
}

// Confirm notes that the caller has asked a yes-or-no question about the command that it was last given. If the next
// line is a yes, that command comes back with Confirmed set; any other command drops the question.
func (m *Memory) Confirm() {
	m.question = &question{gap: gap{before: m.last}, code: CodeConfirm, own: true}
}

// Mention notes the things that the caller has just described. Until the player names others, "it" and "them" stand for
// these, where they suit the verb.
func (m *Memory) Mention(things ...Thing) { m.shown = references(things) }

// Chain is the commands of one line. Each is read only when its turn comes, in the scene that the last one left.
type Chain struct {
	parser  *Parser
	memory  *Memory
	line    string
	tokens  []token // those still to read
	taken   int
	quoted  bool
	carried string // the verb that a bare thing takes over, in "open the door and the chest"
}

// Parse starts on a line.
func (p *Parser) Parse(line string, memory *Memory) Chain {
	return Chain{parser: p, memory: memory, line: line}
}

// More reports whether Next has anything to give. It is true at first even for a blank line, and false after a failure.
func (c *Chain) More() bool { return c.taken == 0 || len(c.tokens) > 0 }

// Next reads the next command, or says why it cannot.
func (c *Chain) Next(scene Scene) (Command, *Failure) {
	c.taken++
	if c.taken == 1 && c.memory.question == nil {
		if command, ok := c.parser.ready[c.line]; ok {
			c.memory.last, c.memory.mistake = c.line, nil
			return command, nil
		}
	}
	result, rest := c.read(scene)
	c.memory.note(&result)
	if failure := result.failure; failure != nil {
		c.tokens = nil
		failure.Verb, failure.Direction, failure.HasDirection = result.Verb, result.Direction, result.HasDirection
		return Command{}, failure
	}
	c.tokens, c.carried = c.parser.skipPleasantries(rest), ""
	if len(rest) > 0 && rest[0].joins() && result.hasLoneObject() {
		c.carried = result.Word
	}
	return result.Command, nil
}

func (c *Chain) read(scene Scene) (reading, []token) {
	if c.taken > MaxCommands {
		return failed(CodeLimit, fmt.Sprintf("A line can hold %d commands; the rest were not done.", MaxCommands)), nil
	}
	r := reader{parser: c.parser, memory: c.memory, scene: scene}
	var asked *question // a question is never answered by the line that raised it
	if c.taken == 1 {
		asked, c.tokens = c.memory.question, significant(lex(c.line))
		if line, quoted := r.unquote(c.line, c.tokens); line != c.line {
			c.line, c.quoted, c.tokens = line, quoted, significant(lex(line))
		}
	}
	r.quoted = c.quoted
	result, rest := r.next(c.line, c.tokens, asked)
	if c.carried != "" && result.Word == "" && result.hasLoneObject() {
		result = r.reread(c.carried + " " + result.line[result.whole.start:result.whole.end])
	}
	return result, rest
}

func (rd *reading) hasLoneObject() bool {
	return len(rd.Things) == 1 && rd.Things[0].Scope&Place == 0 && rd.Second == nil && !rd.HasDirection
}

// note keeps what later lines may refer to.
func (m *Memory) note(result *reading) {
	failure := result.failure
	if failure != nil && failure.Code == CodeEmpty {
		return // a blank line leaves a question standing
	}
	m.last, m.question, m.mistake = result.corrected(), nil, nil
	switch {
	case failure == nil:
		m.noteThings(result.Things)
		return
	case failure.Code == CodeConfirm:
		m.question = &question{gap: gap{before: m.last}, code: CodeConfirm}
	case failure.Question:
		m.question = &question{gap: result.around(result.fault), code: failure.Code, choices: failure.Choices}
	case result.fault != span{}:
		m.mistake = new(result.around(result.fault))
	}
	// Repeating a failure must not carry out the repair that it only offered.
	m.last = strings.TrimSpace(result.line[result.whole.start:result.whole.end])
}

func (m *Memory) noteThings(things []Thing) {
	if len(things) == 0 || things[0].Scope&(Place|Self) != 0 {
		return
	}
	m.them, m.shown = references(things), nil
}

func references(things []Thing) []reference {
	refs := make([]reference, len(things))
	for i := range things {
		refs[i] = reference{things[i].ID, things[i].label()}
	}
	return refs
}
