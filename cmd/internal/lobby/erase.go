package lobby

import (
	"fmt"
	"slices"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/store"
)

// wordsForNotes are what an admin may call a player's notes, beside the names of boards.
var wordsForNotes = []string{"notes", "note", "chalk"}

func (s *Session) erase(target store.Account, typed string) ([]view.Block, error) {
	var boards []store.Board
	notesToo := false
	for word := range strings.FieldsSeq(strings.ToLower(typed)) {
		switch {
		case slices.Contains(wordsForNotes, word):
			notesToo = true
		case slices.Contains(store.Boards(), store.Board(word)):
			boards = append(boards, store.Board(word))
		default:
			return nil, fmt.Errorf(`no board is called %q; name none for them all, or some of %s, or "notes"`, word, listBoards(store.Boards()))
		}
	}
	if notesToo {
		return s.eraseNotes(target, boards)
	}
	if err := s.lobby.Store.EraseScores(target.ID, boards...); err != nil {
		return nil, s.storeFailure(err)
	}
	return scoresErased(target, boards), nil
}

func (s *Session) eraseNotes(target store.Account, boards []store.Board) ([]view.Block, error) {
	count, err := s.lobby.Store.EraseNotes(target.ID, boards...)
	if err != nil {
		return nil, s.storeFailure(err)
	}
	confirmation := paragraph("You rub out {} by {}.", text.Count(count, "note"), target.Name)
	if count == 0 {
		confirmation = paragraph("{} has no notes.", target.Name)
	}
	if boards == nil {
		return confirmation, nil
	}
	return append(confirmation, scoresErased(target, boards)...), nil
}

func scoresErased(target store.Account, boards []store.Board) []view.Block {
	where := "every board"
	if boards != nil {
		where = listBoards(boards)
	}
	return paragraph("The scores of {} are erased from {}. Their game is as it was.", target.Name, where)
}

func listBoards(boards []store.Board) string {
	var words []string
	for _, board := range boards {
		words = append(words, string(board))
	}
	return strings.Join(words, ", ")
}
