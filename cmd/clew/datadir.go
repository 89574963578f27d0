package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
)

// defaultDatabase is where a command ("play" or "serve") keeps a world's saves without --db.
// Each has a file of its own, so that both can run at once.
func defaultDatabase(command, worldID string) (string, error) {
	// An id comes from a world's author, and must not choose a path or, where
	// file names ignore case, collide with another.
	if plain, _ := regexp.MatchString(`^[a-z0-9][a-z0-9_-]{0,79}$`, worldID); !plain {
		sum := sha256.Sum256([]byte(worldID))
		worldID = fmt.Sprintf("_%x", sum[:8])
	}
	return dataFile(command+"-"+worldID+".db", "--db")
}

func defaultHostKey() (string, error) { return dataFile("host_key", "--host-key") }

// dataFile names a file in the user's data folder, which it makes. The flag is the way to do without one.
func dataFile(name, flag string) (string, error) {
	base, err := userDataDir()
	if err == nil {
		err = os.MkdirAll(filepath.Join(base, "clew"), 0o700)
	}
	if err != nil {
		return "", fmt.Errorf("no folder to keep data in (%w); name a file with %s", err, flag)
	}
	return filepath.Join(base, "clew", name), nil
}

func userDataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir() // Application Support and AppData hold data too
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
