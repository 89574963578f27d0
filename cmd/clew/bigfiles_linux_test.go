package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

// hugePNG declares 16,000 x 16,000 pixels of 8 bytes each, and is long enough to hold them.
func hugePNG() []byte {
	header := []byte("IHDR\x00\x00\x3e\x80\x00\x00\x3e\x80\x10\x06\x00\x00\x00")
	file := append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), header...)
	file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(header))
	return append(file, bytes.Repeat([]byte("x"), 50_000)...)
}

func TestWhatWillNotFitIsRefused(t *testing.T) {
	t.Parallel()
	const limited = "ulimit -v 1800000 && "
	build, _ := debug.ReadBuildInfo()
	if slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector takes memory of its own, which clew cannot foresee")
	}
	if exec.CommandContext(t.Context(), "sh", "-c", limited+"clew --version").Run() != nil {
		t.Skip("this build cannot start under ulimit -v")
	}
	folder := t.TempDir()
	sshtest.Check(t, os.WriteFile(filepath.Join(folder, "big.dat"), []byte("23000 23000\n0 0\n1 1\n5 5\n"), 0o600))
	sshtest.Check(t, os.WriteFile(filepath.Join(folder, "big.png"), hugePNG(), 0o600))
	for command, size := range map[string]string{
		"clew solve big.png":                                 "big.png: a picture of 16000 x 16000 pixels would take about 2.30 GB",
		"clew convert - out.txt < big.dat":                   "-: a maze of 23000 x 23000 squares",
		"clew play --fresh big.dat":                          "big.dat: a maze of 23000 x 23000 squares",
		"clew gen --size 11000 --algo kruskal":               "--size: a maze of 11000 x 11000 rooms",
		"clew gen --size 11000 --algo sidewinder -o out.gif": "--size: a maze of 11000 x 11000 rooms",
		"yes '#  ###  #' | clew solve -":                     "-: a large file",
	} {
		run := exec.CommandContext(t.Context(), "sh", "-c", limited+command)
		run.Dir = folder
		output, _ := run.CombinedOutput()
		refusal := string(output)
		explains := strings.Contains(refusal, size) && strings.Contains(refusal, "1.84 GB set by ulimit -v: raise that limit")
		if run.ProcessState.ExitCode() != statusError || !explains {
			t.Errorf("%s ended with %v:\n%.500s", command, run.ProcessState, refusal)
		}
	}
}
