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
		if value := os.Getenv(variable); value != "" && !flag.Changed {
			if bad := cmd.Flags().Set(flag.Name, value); bad != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", variable, bad))
			}
		}
	})
	return err
}
