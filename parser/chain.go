package parser

import "fmt"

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

// Rest is the part of the line that follows the last command read.
func (c *Chain) Rest() string {
	if c.taken == 0 {
		return c.line
	}
	if len(c.tokens) == 0 {
		return ""
	}
	return c.line[c.tokens[0].start:]
}

// Next reads the next command, or says why it cannot.
func (c *Chain) Next(scene Scene) (Command, *Failure) {
	c.taken++
	if c.taken == 1 && c.memory.question == nil {
		if command, ok := c.parser.ready[c.line]; ok {
			c.memory.last = c.line
			c.memory.mistake = nil
			return command, nil
		}
	}
	result, rest := c.read(scene)
	c.memory.note(&result)
	if failure := result.failure; failure != nil {
		c.tokens = nil
		failure.Verb = result.Verb
		failure.Direction = result.Direction
		failure.HasDirection = result.HasDirection
		return Command{}, failure
	}
	c.tokens = skipClosers(rest)
	c.carried = ""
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
		asked = c.memory.question
		c.lexLine(&r)
	}
	r.quoted = c.quoted
	result, rest := r.next(c.line, c.tokens, asked)
	if c.carried != "" && result.Word == "" && result.hasLoneObject() {
		result = r.reread(c.carried + " " + result.typed())
	}
	if result.failure != nil {
		r.addOffer(&result)
	}
	return result, rest
}

// lexLine makes the line's tokens, leaving out any quotes round it.
func (c *Chain) lexLine(r *reader) {
	c.tokens = significantTokens(c.line)
	line, isCommand := r.unquote(c.line, c.tokens)
	if line != c.line {
		c.line = line
		c.quoted = isCommand
		c.tokens = significantTokens(line)
	}
}
