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
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { err = errors.Join(err, flagFromEnvironment(cmd, flag)) })
	return err
}

func flagFromEnvironment(cmd *cobra.Command, flag *pflag.Flag) error {
	variable := "CLEW_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
	value := os.Getenv(variable)
	if value == "" || flag.Changed {
		return nil
	}
	err := cmd.Flags().Set(flag.Name, value)
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return explainValue(variable, bad)
	}
	return err
}
