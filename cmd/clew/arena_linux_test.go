package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Every process of the mouse's holds a named pipe open, so its end shows that all have gone.
func TestArenaLeavesNoProcessWhenSignalled(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if err := syscall.Mkfifo(filepath.Join(dir, "held"), 0o600); err != nil {
				t.Fatal(err)
			}
			clew := exec.Command("clew", "arena", "--run", "exec 4>held; (sleep 100 &); echo >&4; sleep 100", "-")
			clew.Dir = dir
			clew.Stdin = strings.NewReader("#####\n#S E#\n#####\n")
			if err := clew.Start(); err != nil {
				t.Fatal(err)
			}
			held, err := os.Open(filepath.Join(dir, "held"))
			if err != nil {
				t.Fatal(err)
			}
			defer held.Close()
			_ = held.SetReadDeadline(time.Now().Add(time.Minute))
			if _, err := held.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			_ = clew.Process.Signal(signal)
			if _, err := io.ReadAll(held); err != nil {
				t.Error("a process outlived clew:", err)
			}
			_ = clew.Wait() // the status is checked below
			if signal != syscall.SIGKILL && clew.ProcessState.ExitCode() != statusError {
				t.Errorf("clew ended with %v", clew.ProcessState)
			}
		})
	}
}
