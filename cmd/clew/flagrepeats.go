package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// warnOfRepeats has each flag that holds one value say so when another replaces it.
// That is no error, since a script may override its own defaults.
func warnOfRepeats(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		_, holdsSeveral := flag.Value.(pflag.SliceValue)
		isSwitch := flag.NoOptDefVal != ""
		if holdsSeveral || isSwitch {
			return
		}
		flag.Value = singleValue{Value: flag.Value, flag: flag, cmd: cmd}
		if flag.DefValue == "0s" {
			flag.DefValue = "0" // which the help knows to leave out, whatever the type
		}
	})
}

// A singleValue is a flag's value that warns when it is replaced.
type singleValue struct {
	pflag.Value
	flag *pflag.Flag
	cmd  *cobra.Command
}

func (v singleValue) Set(text string) error {
	before := v.String()
	if err := v.Value.Set(text); err != nil {
		return err
	}
	if v.flag.Changed && v.String() != before {
		fmt.Fprintf(v.cmd.ErrOrStderr(), "--%s: warning: it takes one value, so %q replaces %q\n", v.flag.Name, v.String(), before)
	}
	return nil
}
