package view

import "strings"

// Role is what a piece of text means, which decides its colour.
type Role uint8

// The roles.
const (
	Plain Role = iota
	Title
	Exit
	Thing
	Coins
	Danger
	Good
	Person
	Command
	Faint
)

// Span is a run of text with one role.
type Span struct {
	Role Role
	Text string
}

// Text is a paragraph, not yet wrapped.
type Text []Span

// Format builds a paragraph. Each {} in format takes the next span, and words in
// backquotes are a command to type. Nothing inside a span is interpreted, so a
// player's words are safe there.
func Format(format string, spans ...Span) Text {
	text := make(Text, 0, 2*len(spans)+1)
	role := Plain
	for format != "" {
		end := nextMark(format)
		if end < 0 {
			return append(text, Span{role, format})
		}
		if end > 0 {
			text = append(text, Span{role, format[:end]})
		}
		mark := format[end]
		format = format[end+1:]
		switch {
		case mark == '`' && role == Plain:
			role = Command
		case mark == '`':
			role = Plain
		case len(spans) > 0 && strings.HasPrefix(format, "}"):
			span := spans[0]
			if role == Command {
				span.Role = Command
			}
			text = append(text, span)
			spans = spans[1:]
			format = format[1:]
		default:
			text = append(text, Span{role, "{"})
		}
	}
	return text
}

// nextMark finds a backquote or a brace. On a room's prose it is many times as fast as strings.IndexAny.
func nextMark(format string) int {
	quote := strings.IndexByte(format, '`')
	if quote >= 0 {
		format = format[:quote]
	}
	if brace := strings.IndexByte(format, '{'); brace >= 0 {
		return brace
	}
	return quote
}

// String gives the words alone, with each command in double quotes.
func (t Text) String() string {
	var words strings.Builder
	for i, span := range t {
		if t.isCommand(i) && !t.isCommand(i-1) {
			words.WriteByte('"')
		}
		words.WriteString(span.Text)
		if t.isCommand(i) && !t.isCommand(i+1) {
			words.WriteByte('"')
		}
	}
	return words.String()
}

// isCommand is false before the first span and after the last.
func (t Text) isCommand(i int) bool { return i >= 0 && i < len(t) && t[i].Role == Command }
