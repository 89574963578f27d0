package main

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// flagsFromEnvironment sets each flag that was not given from its variable: --host-key from CLEW_HOST_KEY.
func flagsFromEnvironment(cmd *cobra.Command, _ []string) (err error) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		variable := "CLEW_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := os.Getenv(variable)
		if value == "" || flag.Changed {
			return
		}
		setErr := cmd.Flags().Set(flag.Name, value)
		if bad, ok := errors.AsType[*pflag.InvalidValueError](setErr); ok {
			err = errors.Join(err, explainValue(variable, bad))
		}
	})
	return err
}
