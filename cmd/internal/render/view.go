package render

import "clew/game/view"

// AppendBlocks lays blocks out as cleaned, wrapped lines, each ending in "\n".
func (s Style) AppendBlocks(out []byte, blocks []view.Block) []byte {
	for _, block := range blocks {
		if text, ok := block.(view.Text); ok {
			out = append(append(out, Clean(text.String())...), '\n')
		}
	}
	return out
}
