package main

import "github.com/spf13/cobra"

func solveCommand() *cobra.Command { return &cobra.Command{Use: "solve"} }
