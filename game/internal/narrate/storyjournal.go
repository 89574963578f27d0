package narrate

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

// mostCluePages is how many levels' clues one reply holds: those nearest the player's depth.
const mostCluePages = 12

func (r *Reply) showJournal(part event.Journal) {
	switch part {
	case event.OpenQuestions:
		r.showQuestions()
	case event.AllClues:
		r.showClues()
	case event.StorySoFar:
		r.showStory()
	}
}

// showQuestions is the journal's first page, which must fit a screen: what is open, and this level's clues.
func (r *Reply) showQuestions() {
	var questions []view.Text
	for _, chapter := range r.s.Game.World.Story.Chapters {
		for _, riddle := range chapter.Riddles {
			if r.s.Visit(chapter.Level) != nil && !r.s.Meets(riddle.Goal().Condition) {
				level := r.s.Game.Level(chapter.Level)
				questions = append(questions, join(view.Format("{}: ", thing(level.Name)), view.Format(riddle.Question)))
			}
		}
	}
	r.section("Open questions", questions)
	clues := r.cluesOf(r.s.Here.Level)
	r.section("Clues from "+r.s.Here.Level.Name, clues)
	if questions == nil && clues == nil {
		r.say("No question is open, and you have read no clue here.")
	}
	more := view.Format("`journal clues` has all that you have read.")
	if found, all := r.pieces(); all > 0 {
		more = join(more, view.Format(" `journal story` has the story so far: {} of {}.", number(len(found)), counted(all, "piece")))
	}
	r.add(more)
}

func (r *Reply) section(heading string, entries []view.Text) {
	if entries == nil {
		return
	}
	r.add(view.Text{title(heading)})
	for _, entry := range entries {
		r.add(join(faintLine("- "), entry))
	}
}

func (r *Reply) showClues() {
	w := r.s.Game.World
	before := len(r.View.Blocks)
	last := min(max(r.s.Here.Level.Number, mostCluePages), len(w.Levels))
	if r.s.InTown() {
		last = r.s.Deepest
	}
	for _, level := range slices.Concat([]*world.Level{w.Town}, w.Levels[max(last-mostCluePages, 0):last]) {
		r.section(levelTitle(level), r.cluesOf(level))
	}
	if len(r.View.Blocks) == before {
		r.say("You have read no clue yet.")
	}
}

// cluesOf lists the notes made in a level, and then the writing that was read on its walls.
func (r *Reply) cluesOf(level *world.Level) (clues []view.Text) {
	if level.Story != nil && !r.s.Game.World.Bare {
		for _, note := range r.s.NotesOf(level.Story) {
			clues = append(clues, view.Format(note))
		}
	}
	visit := r.s.Visit(level.ID)
	for _, square := range level.ClueSquares() {
		if visit != nil && visit.Knows(square) == world.Walked {
			clues = append(clues, view.Format(`On a wall: "{}"`, plain(level.At(square).Clue())))
		}
	}
	return clues
}

// pieces lists those of the story that have been found, in the order of the levels, and counts them all.
func (r *Reply) pieces() (found []string, all int) {
	for _, chapter := range r.s.Game.World.Story.Chapters {
		found = append(found, r.s.PiecesOf(chapter)...)
		all += chapter.Pieces()
	}
	return found, all
}

func (r *Reply) showStory() {
	found, all := r.pieces()
	if all == 0 {
		r.say("This world has no story to piece together.")
		return
	}
	var entries []view.Text
	for _, piece := range found {
		entries = append(entries, view.Format(piece))
	}
	r.section("The story so far", entries)
	r.say("You have {} of {}.", number(len(found)), counted(all, "piece"))
	if len(found) < all {
		r.say("Riddles hold some of the rest, and so may the chambers that `puzzles` lists.")
	}
}
