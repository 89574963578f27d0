// Package story is the vocabulary in which a world's riddles and people are written.
package story

// Chapter is one story file: that of a level, of the town, or of the whole world.
type Chapter struct{}
