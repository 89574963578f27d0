package world_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"clew/world"
	"clew/world/maze"
)

// folder is a world's files, to edit.
type folder map[string]string

const (
	ditch = "levels/1-ditch.toml"
	vault = "levels/2-vault.toml"
)

// hamlet is a small sound world.
func hamlet(t testing.TB) folder {
	t.Helper()
	files, disk := folder{}, os.DirFS("testdata/hamlet")
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(disk, name)
		files[name] = strings.ReplaceAll(string(data), "\r", "")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (f folder) replace(name, old, with string) { f[name] = strings.Replace(f[name], old, with, 1) }

func (f folder) fs() fs.FS {
	files := fstest.MapFS{}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func (f folder) load(t testing.TB) *world.World {
	t.Helper()
	w, err := world.Load(f.fs(), "")
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func at(row, col int) maze.Square { return maze.Square{Row: row, Col: col} }
