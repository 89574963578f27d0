package main

import (
	"errors"
	"fmt"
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
		if setErr := cmd.Flags().Set(flag.Name, value); setErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", variable, setErr))
		}
	})
	return err
}
