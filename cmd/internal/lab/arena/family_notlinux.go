//go:build !linux

package arena

import "os"

// Only Linux hands orphans to an ancestor, and says what a thread waits for and what a pipe holds.

// adoptOrphans does nothing on this system.
func adoptOrphans() (killOrphans func()) { return func() {} }

func (*family) blockedOnPipes() bool { return false }

func hasUnread(*os.File) bool { return false }
