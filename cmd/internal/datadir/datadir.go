// Package datadir names the files that are kept in the user's data folder, unless a flag names others.
package datadir

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
)

// Database is where a command ("play" or "serve") keeps a world's saves.
// Each has a file of its own, so that both can run at once.
func Database(command, worldID string) (string, error) {
	// An id comes from a world's author, and must not choose a path or, where
	// file names ignore case, collide with another.
	plainID := regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,79}$`)
	if !plainID.MatchString(worldID) {
		sum := sha256.Sum256([]byte(worldID))
		worldID = fmt.Sprintf("_%x", sum[:8])
	}
	return pathOf(command+"-"+worldID+".db", "--db")
}

// HostKey is where the server keeps its private key.
func HostKey() (string, error) { return pathOf("host_key", "--host-key") }

// pathOf names a file in the data folder, which it makes. The flag is the way to do without one.
func pathOf(name, flag string) (string, error) {
	folder, err := makeFolder()
	if err != nil {
		return "", fmt.Errorf("no folder to keep data in (%w); name a file with %s", err, flag)
	}
	return filepath.Join(folder, name), nil
}

func makeFolder() (string, error) {
	base, err := userDataDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(base, "clew")
	return folder, os.MkdirAll(folder, 0o700)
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
