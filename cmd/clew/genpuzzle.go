package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/progress"
	"clew/world/logic"
)

// describeRules lists the rules for --help, in 80 columns.
func describeRules() string {
	const indent, width = 12, 68
	var lines []string
	for _, name := range logic.Names() {
		rule, _ := logic.Lookup(name)
		how := strings.ReplaceAll(ansi.Wordwrap(rule.How, width, ""), "\n", "\n"+strings.Repeat(" ", indent))
		lines = append(lines, fmt.Sprintf("%-*s%s", indent, "  "+name, how))
	}
	return strings.Join(lines, "\n")
}

// checkKind refuses the flags of a plain maze for a logic maze, and the other way round.
func checkKind(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	switch {
	case given("difficulty") && !given("rules"):
		return errors.New("--difficulty is for a logic maze, so it needs --rules, as in: clew gen --rules NAME --difficulty hard")
	case given("rules") && given("algo"):
		return errors.New("--algo cannot go with --rules: a logic maze's walls are chosen to suit its rule")
	case given("rules") && given("loops"):
		return errors.New("--loops cannot go with --rules: a logic maze's walls are chosen to suit its rule")
	}
	return nil
}

func (f *genFlags) makePuzzle(cmd *cobra.Command) error {
	stderr := cmd.ErrOrStderr()
	options, err := f.puzzleOptions(cmd)
	if err != nil {
		return err
	}
	out, err := mazeio.ChooseOutput(f.output, f.format, cmd.OutOrStdout(), stderr)
	if err != nil {
		return err
	}
	out, err = out.ForPuzzle()
	if err != nil {
		return err
	}
	searching := progress.Start(stderr, "searching", progress.Unknown)
	solution, err := logic.Generate(options)
	searching.Finish()
	if err != nil {
		return err
	}
	f.tellSeed(cmd)
	return out.WritePuzzle(solution.Puzzle(), progress.Start(stderr, "writing", progress.Unknown))
}

func (f *genFlags) puzzleOptions(cmd *cobra.Command) (logic.Options, error) {
	options := logic.Options{Seed: f.seed}
	var err error
	options.Rule, err = parseRules(f.rules)
	if err != nil {
		return options, err
	}
	options.Difficulty, err = logic.ParseDifficulty(f.difficulty)
	if err != nil {
		return options, fmt.Errorf("--difficulty: %w", err)
	}
	if !cmd.Flags().Changed("size") {
		return options, nil
	}
	options.Rows, options.Cols, err = f.rowsAndCols()
	if err == nil && min(options.Rows, options.Cols) < 1 {
		// Generate would take 0 to leave the choice to it.
		return options, fmt.Errorf("--size: %q has no rooms: leave --size out for one that suits", f.size)
	}
	return options, err
}
