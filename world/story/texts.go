package story

import "strings"

// Pieces counts the pieces of the story that a chapter holds.
func (c *Chapter) Pieces() (count int) {
	for _, riddle := range c.Riddles {
		if riddle.Piece != "" {
			count++
		}
	}
	for _, t := range c.Triggers {
		if t.Piece != "" {
			count++
		}
	}
	return count
}

// WithLines is a room's description, followed by the line of each prop that has one.
func WithLines(description string, props []*Prop) string {
	sentences := []string{description}
	for _, prop := range props {
		if prop.Line != "" {
			sentences = append(sentences, prop.Line)
		}
	}
	return strings.Join(sentences, " ")
}
