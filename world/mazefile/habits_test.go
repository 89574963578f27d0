package mazefile_test

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

// habits are what people and their editors do to a file.
func habits() map[string]func(string) string {
	replace := func(old, with string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, old, with) }
	}
	each := func(pattern, with string) func(string) string {
		return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
	}
	all := map[string]func(string) string{
		"CRLF":               replace("\n", "\r\n"),
		"CR":                 replace("\n", "\r"),
		"CR CR LF":           replace("\n", "\r\r\n"),
		"no-break spaces":    replace(" ", "\u00a0"),
		"spaces added":       replace("\n", "  \n"),
		"spaces trimmed":     each(`(?m) +$`, ""),
		"indented":           each(`(?m)^(.)`, "    $1"),
		"indented by a tab":  each(`(?m)^(.)`, "\t$1"),
		"no final newline":   each(`\n\z`, ""),
		"blank lines after":  each(`\n\z`, "\n\n  \n\n"),
		"DOS end of file":    each(`\n\z`, "\n\x1a"),
		"commas in a header": each(`(?m)^(\d+) (\d+)$`, "$1, $2"),
		"tabs in a header":   each(`(?m)^(\d+) (\d+)$`, "$1\t$2"),
		"fenced":             func(s string) string { return "```text\n" + s + "\n```\n" },
		"lower case":         strings.ToLower,
		"UTF-16 LE":          func(s string) string { return inUTF16(binary.LittleEndian, "\ufeff"+s) },
		"UTF-16 BE":          func(s string) string { return inUTF16(binary.BigEndian, "\ufeff"+s) },
		"UTF-16 with no BOM": func(s string) string { return inUTF16(binary.LittleEndian, "Maze\n"+s) },
	}
	for _, above := range []string{
		"\ufeff", "\n \n", "Maze 1\n", "MAZE\n\n", "Base\n", "# my first maze\n", "#maze\n", "// 2024\n", "; level 3\n", "% comment\n", "# 7\n",
		"10x10\n", "Q1\n", "Maze A\n", "Labyrinthe de Th\xe9s\xe9e\n", "迷路\n", "Hard maze\n=========\n", "*** Maze ***\n", "# One\n#\n# Two\n#\n",
		"-----\nTitle\n-----\n", "X Y N E S W\n", "Exam 2, question 4 (10 x 10)\n", "# test\n", "Easy\n", "Maze 1,,,\n,,,\n", "# Maze\n# by Ada\n\n",
		"Levels = [1]\n", "#\n", "#1\n", "; x\n", "Page 1\n", "SAFE\n", "Hex\n", "16 x 16\n", "2024-05-01\n", "Maze 1\nby Ada\n2024\n\n", "/*\n * Maze 1\n */\n", "/* maze */\n",
		"# ------\n# Maze\n# ------\n", "##########\n# Maze 1 #\n##########\n", "*********\n*       *\n* Lab 4 *\n*********\n\n",
	} {
		all[fmt.Sprintf("%q above", above)] = func(s string) string { return above + s }
	}
	return all
}

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	for habit, save := range habits() {
		for _, e := range cleanFiles() {
			if got := outcome(save(lines(e.file))); got != e.want {
				t.Errorf("%s, %s\n got %s\nwant %s", e.file, habit, got, e.want)
			}
		}
	}
}
