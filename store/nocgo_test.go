//go:build !cgo

package store

import (
	"strings"
	"testing"
)

// Run this with: CGO_ENABLED=0 go test ./store -run WithoutCgo
func TestWithoutCgoACompilerIsAskedFor(t *testing.T) {
	_, openErr := Open("", "test")
	_, restoreErr := Restore("game.db", "copy.db")
	for _, err := range []error{openErr, restoreErr, Backup("game.db", "copy.db")} {
		if err == nil || !strings.Contains(err.Error(), "C compiler") {
			t.Errorf("got %v", err)
		}
	}
}
