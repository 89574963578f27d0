package rules

import (
	"slices"

	"clew/world/story"
)

// NotesOf lists the journal's notes that the character has made in a chapter.
func (s *State) NotesOf(chapter *story.Chapter) []string {
	return s.keptTexts(chapter, func(t *story.Trigger) string { return t.Note })
}

// PiecesOf lists the pieces of the story that the character has found in a chapter.
func (s *State) PiecesOf(chapter *story.Chapter) (found []string) {
	for _, riddle := range chapter.Riddles {
		if riddle.Piece != "" && s.Meets(riddle.Goal().Condition) {
			found = append(found, riddle.Piece)
		}
	}
	return append(found, s.keptTexts(chapter, func(t *story.Trigger) string { return t.Piece })...)
}

// keptTexts lists one kind of text from each of a chapter's triggers whose first fact is set.
func (s *State) keptTexts(chapter *story.Chapter, textOf func(*story.Trigger) string) (texts []string) {
	for _, t := range chapter.Triggers {
		text := textOf(t)
		if text != "" && s.Meets(story.Condition{Name: t.Set[0]}) && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}
