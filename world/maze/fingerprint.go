package maze

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Fingerprint is the same for two mazes just when their walls, start and goals are.
// Saved games hold it, so it must come out the same in every release.
func (m *Maze) Fingerprint() string {
	sum := sha256.New()
	fmt.Fprintln(sum, m.rows, m.cols, m.thin, m.ends.Start)
	sum.Write(m.squares)
	return hex.EncodeToString(sum.Sum(nil)[:12])
}
