// Package newworld starts an author's world, as a copy of another.
package newworld

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"clew/world"
	"clew/world/fileerr"
)

// Write copies a world's files into a new or empty folder, and gives the copy an id of its own.
func Write(folder string, original fs.FS) error {
	if !isEmpty(folder) {
		return fmt.Errorf("%s: the folder is not empty, so nothing was written", folder)
	}
	mainFile, err := fs.ReadFile(original, world.MainFile)
	if err != nil {
		return err
	}
	idLine := regexp.MustCompile(`(?m)^id = .*$`)
	mainFile = idLine.ReplaceAllLiteral(mainFile, fmt.Appendf(nil, "id = %q", newID(folder)))
	if err := os.CopyFS(folder, original); err != nil {
		return fileerr.Named(folder, err)
	}
	err = os.WriteFile(filepath.Join(folder, world.MainFile), mainFile, 0o666)
	return fileerr.Named(folder, err)
}

// isEmpty overlooks hidden files, so that a new repository counts as empty.
func isEmpty(folder string) bool {
	entries, _ := os.ReadDir(folder) // a folder that cannot be used fails when it is written
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return false
		}
	}
	return true
}

// newID is the folder's name and a random ending, since the id chooses the save file and many folders share a name.
func newID(folder string) string {
	const mostWords, endingLength = 3, 6
	if full, err := filepath.Abs(folder); err == nil {
		folder = full
	}
	word := regexp.MustCompile(`[a-z0-9]{1,10}`)
	words := word.FindAllString(strings.ToLower(filepath.Base(folder)), mostWords)
	name := cmp.Or(strings.Join(words, "-"), "world")
	return name + "-" + strings.ToLower(rand.Text()[:endingLength])
}
