//go:build manpages

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Built with this tag, the program writes its man pages into a folder and does nothing else.
// Cobra's own pages will not do: they leave out the names of the flags' values, which the descriptions refer to.
func init() {
	root := rootCommand()
	cobra.CheckErr(overviewPage(root).save(os.Args[1]))
	for _, cmd := range root.Commands() {
		cobra.CheckErr(commandPage(cmd).save(os.Args[1]))
	}
	os.Exit(0)
}

func overviewPage(root *cobra.Command) *manPage {
	page := beginPage(root, "clew [COMMAND] [flags]")
	for _, group := range root.Groups() {
		page.macro("SS", group.Title)
		for _, cmd := range commandsIn(root, group) {
			page.entry(pageName(cmd)+"(1)", cmd.Short)
		}
	}
	page.macro("SH", "EXAMPLES")
	page.verbatim(root.Example)
	return page
}

func commandPage(cmd *cobra.Command) *manPage {
	cmd.InitDefaultHelpFlag()
	page := beginPage(cmd, cmd.UseLine())
	page.macro("SH", "EXAMPLES")
	page.verbatim(cmd.Example)
	for _, section := range flagSections(cmd) {
		page.macro("SH", strings.ToUpper(section.title))
		section.flags.VisitAll(page.flag)
	}
	page.macro("SH", "SEE ALSO")
	page.text("clew(1)")
	return page
}

// manPage is written in roff, with the macros of man(7).
type manPage struct {
	name string
	roff strings.Builder
}

func pageName(cmd *cobra.Command) string { return strings.ReplaceAll(cmd.CommandPath(), " ", "-") }

func beginPage(cmd *cobra.Command, synopsis string) *manPage {
	page := &manPage{name: pageName(cmd)}
	page.macro("TH", strings.ToUpper(page.name), "1", "", "clew "+version, "clew")
	page.roff.WriteString(".nh\n.ad l\n") // no hyphens are added, since a flag must stay whole
	page.macro("SH", "NAME")
	page.text(page.name + " - " + cmd.Short)
	page.macro("SH", "SYNOPSIS")
	page.text(synopsis)
	page.macro("SH", "DESCRIPTION")
	for paragraph := range strings.SplitSeq(cmd.Long, "\n\n") {
		page.macro("PP")
		if isLaidOut := strings.Contains("\n"+paragraph, "\n "); isLaidOut {
			page.verbatim(paragraph)
		} else {
			page.text(paragraph)
		}
	}
	return page
}

// roffEscapes keep roff from reading a character as its own, or setting it as one that a shell would not take.
var roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "`", `\(ga`, "~", `\(ti`)

func (p *manPage) macro(name string, arguments ...string) {
	p.roff.WriteString("." + name)
	for _, argument := range arguments {
		p.roff.WriteString(` "` + roffEscapes.Replace(argument) + `"`)
	}
	p.roff.WriteString("\n")
}

func (p *manPage) text(lines string) {
	for line := range strings.SplitSeq(lines, "\n") {
		if strings.HasPrefix(line, ".") {
			p.roff.WriteString(`\&`) // or it would be a macro
		}
		fmt.Fprintln(&p.roff, roffEscapes.Replace(line))
	}
}

// verbatim moves lines to the left if the page's margin would push them off a screen that they fit in --help.
func (p *manPage) verbatim(lines string) {
	const margin = 7
	excess := 0
	for line := range strings.SplitSeq(lines, "\n") {
		excess = max(excess, margin+len(line)-helpWidth)
	}
	fmt.Fprintf(&p.roff, ".RS -%dn\n", excess)
	p.macro("nf")
	p.text(lines)
	p.macro("fi")
	p.macro("RE")
}

func (p *manPage) entry(term, meaning string) {
	p.macro("TP")
	p.macro("B", term)
	p.text(meaning)
}

// flag splits the line that --help has for a flag, so that the two say the same.
func (p *manPage) flag(flag *pflag.Flag) {
	var alone pflag.FlagSet
	alone.AddFlag(flag)
	term, meaning, _ := strings.Cut(strings.TrimSpace(alone.FlagUsages()), "   ")
	p.entry(term, meaning)
}

func (p *manPage) save(folder string) error {
	return os.WriteFile(filepath.Join(folder, p.name+".1"), []byte(p.roff.String()), 0o666)
}
