package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"clew/cmd/internal/door/sshtest"
)

func helpOf(t *testing.T, command ...string) string {
	t.Helper()
	var help strings.Builder
	root := rootCommand()
	root.SetOut(&help)
	root.SetArgs(append(command, "--help"))
	sshtest.Check(t, root.Execute())
	return help.String()
}

func wantNarrow(t *testing.T, help string) {
	t.Helper()
	for line := range strings.SplitSeq(help, "\n") {
		if len(line) > helpWidth {
			t.Errorf("%d columns: %s", len(line), line)
		}
	}
}

func TestOverviewHasEveryCommandOnOneScreen(t *testing.T) {
	help := helpOf(t)
	wantNarrow(t, help)
	if rows := strings.Count(help, "\n") + 1; rows > 24 {
		t.Errorf("with the next prompt it takes %d rows:\n%s", rows, help)
	}
	for _, cmd := range rootCommand().Commands() {
		wantWords(t, help, "\n  "+cmd.Name()+" ")
	}
}

func TestEachCommandsHelpIsNarrowAndHasEveryFlag(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		help := helpOf(t, cmd.Name())
		wantNarrow(t, help)
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { wantWords(t, help, " --"+flag.Name+" ") })
	}
	wantWords(t, helpOf(t, "completion"), "\n  bash ", "\n  fish ")
}
