package world

import "clew/world/internal/tomlfile"

type telling struct{}

// readStory must come after all else in the level.
func (d *draft) readStory() { d.table.Text("story") }

// readWorldStory reads what holds in every level.
func (l *loader) readWorldStory(t *tomlfile.Table) { t.Text("story") }

// checkStory looks at all the story files together.
func (l *loader) checkStory() {}

// forgetStory is for plain mazes, which have none.
func (w *World) forgetStory() {}
