package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"clew/cmd/internal/lab/mazeset"
	"clew/world/logic"
)

// describeRules lists the rules for --help.
func describeRules() string {
	var lines []string
	for _, name := range logic.Names() {
		rule, _ := logic.Lookup(name)
		lines = append(lines, definition(name, rule.How, 12))
	}
	return strings.Join(lines, "\n")
}

func (f *genFlags) puzzleOptions(cmd *cobra.Command) (logic.Options, error) {
	var options logic.Options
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
	options.Rows, options.Cols, err = mazeset.ParseSize(f.size)
	if err == nil && min(options.Rows, options.Cols) < 1 {
		// Generate would take 0 to leave the choice to it.
		return options, fmt.Errorf("--size: %q has no rooms: leave --size out for one that suits", f.size)
	}
	return options, err
}
