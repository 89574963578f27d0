package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// TestReleasedNamesStillCompile builds a package for each release, which uses every name that the release exported.
// A name may move, if an alias or a thin call stays behind. Never edit those packages to make this test pass.
//
// To add the names of a release, run this in cmd/clew and commit the folder that it writes. It never replaces a
// folder, so one that was written too early must be removed first.
//
//	go run ./testdata/released/record testdata/released/v1.1
func TestReleasedNamesStillCompile(t *testing.T) {
	t.Parallel()
	releases, err := filepath.Glob("testdata/released/v*")
	if err != nil || len(releases) == 0 {
		t.Fatalf("found no release: %v", err)
	}
	for _, release := range releases {
		// With -e the compiler does not stop at ten errors.
		output, err := exec.Command("go", "build", "-gcflags=-e", "./"+release).CombinedOutput()
		if err != nil {
			t.Errorf("code written for %s no longer compiles: %v\n%s", filepath.Base(release), err, withSourceLines(string(output)))
		}
	}
}

var compilerError = regexp.MustCompile(`(?m)^(testdata\S+\.go):(\d+):.*$`)

// withSourceLines puts under each of the compiler's errors the line that it is about.
func withSourceLines(output string) string {
	return compilerError.ReplaceAllStringFunc(output, func(message string) string {
		place := compilerError.FindStringSubmatch(message)
		source, err := os.ReadFile(place[1])
		if err != nil {
			return message
		}
		number, _ := strconv.Atoi(place[2])
		return message + "\n" + strings.Split(string(source), "\n")[number-1]
	})
}
