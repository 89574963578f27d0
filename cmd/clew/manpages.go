//go:build manpages

package main

import (
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// Built with this tag, the program writes its man pages into a folder and does nothing else.
// That keeps a Markdown library out of the real binary.
func init() {
	root := rootCommand()
	root.DisableAutoGenTag = true
	header := &doc.GenManHeader{Section: "1", Source: "clew " + version, Manual: "clew"}
	cobra.CheckErr(doc.GenManTree(root, header, os.Args[1]))
	os.Exit(0)
}
