package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"clew/world/testdata/suite"
)

// TestMain puts the real program on PATH as "clew", for scripts and for exec.Command.
func TestMain(m *testing.M) {
	suite.Overlap()
	testscript.Main(tidyRun{m}, map[string]func(){"clew": main})
}

// tidyRun stops the browser after the last test, since testscript.Main never returns.
type tidyRun struct{ *testing.M }

func (m tidyRun) Run() int {
	defer stopBrowser()
	return m.M.Run()
}

// briskEnviron shortens a run of the program that lasts only a moment: it collects less garbage, and the race detector does not linger.
func briskEnviron(more ...string) []string {
	return slices.Concat(os.Environ(), briskSettings, more)
}

var briskSettings = []string{"GOGC=400", "GORACE=atexit_sleep_ms=0"}

// outsideData is the path of a file or folder in $CLEW_TEST_DATA. Without that it skips the test.
func outsideData(t *testing.T, name string) string {
	folder := os.Getenv("CLEW_TEST_DATA")
	if folder == "" {
		t.Skip("CLEW_TEST_DATA is not set")
	}
	return filepath.Join(folder, name)
}

// TestScripts runs testdata/script. There [data] holds where $CLEW_TEST_DATA is set, and [full] in the full suite.
// "status N COMMAND..." is exec with a required exit status.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: os.Getenv("CLEW_UPDATE") != "",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"status": execWithStatus},
		Setup: func(env *testscript.Env) error {
			env.Setenv("CLEW_TEST_DATA", os.Getenv("CLEW_TEST_DATA"))
			env.Setenv("HOME", env.WorkDir)
			env.Vars = append(env.Vars, briskSettings...)
			return nil
		},
		Condition: func(name string) (bool, error) {
			switch name {
			case "data":
				return os.Getenv("CLEW_TEST_DATA") != "", nil
			case "full":
				return suite.IsFull(), nil
			}
			return false, errors.New("unknown condition " + name)
		},
	})
}

func execWithStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
