package rules

import "clew/world"

// receipt is that of a line that has been played, and not yet saved.
type receipt struct {
	text string
	// isOwed means that the line had an effect which no saved row will show, as speech has.
	isOwed bool
}

// NoteReceipt names the line that was just played. The name is saved in the same commit as the line's
// changes. A line that had no effect needs no commit, and no receipt: playing it again does no harm.
func (c *Character) NoteReceipt(text string, hadUnsavedEffect bool) {
	c.receipt = receipt{text: text, isOwed: hadUnsavedEffect}
}

// changesWithReceipt is Changes, followed by any receipt that is due.
func (c *Character) changesWithReceipt(changes []world.Change) []world.Change {
	before := len(changes)
	changes = c.Saved().Changes(changes)
	due := c.receipt
	c.receipt = receipt{}
	hadEffect := due.isOwed || len(changes) > before
	if due.text == "" || !hadEffect {
		return changes
	}
	c.Saved().Receipt = due.text
	return append(changes, world.Receipted{Player: c.ID, Receipt: due.text})
}
