package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// explainFlagError words every command's faults in flags, in place of Go's parsers.
func explainFlagError(cmd *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return explainValue("--"+bad.GetFlag().Name, bad)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		placeholder, purpose := pflag.UnquoteUsage(missing.GetFlag())
		return fmt.Errorf("--%s needs a value, as in --%[1]s %s: %s", missing.GetFlag().Name, strings.ToUpper(placeholder), purpose)
	}
	return fmt.Errorf("%w; %s --help lists the flags", err, cmd.CommandPath())
}

// explainValue says what is wanted of a flag, or of its variable.
func explainValue(name string, bad *pflag.InvalidValueError) error {
	wanted := wantedOf(bad.GetFlag().Value.Type())
	switch {
	case errors.Is(bad, strconv.ErrRange):
		return fmt.Errorf("%s: %s has too many digits", name, bad.GetValue())
	case wanted == "":
		return fmt.Errorf("%s: %w", name, bad.Unwrap()) // a type of our own has its own words
	}
	return fmt.Errorf("%s: %q is not %s", name, bad.GetValue(), wanted)
}

// wantedOf describes the values of one of pflag's types.
func wantedOf(flagType string) string {
	switch flagType {
	case "bool":
		return "true or false"
	case "int", "int64":
		return "a whole number, such as 20"
	case "uint", "uint64":
		return "a whole number from 0 up, such as 20"
	case "float64":
		return "a number, such as 2.5"
	case "duration":
		return "a length of time with its unit, such as 30s, 10m or 1h30m"
	case "stringSlice":
		return "a list with commas between, and no stray quotes"
	}
	return ""
}
