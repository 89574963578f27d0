package parser_test

import (
	"fmt"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
)

func benchmarkLine(b *testing.B, name, line string) {
	p := parser.New(game.Grammar())
	var scene parser.Scene = listedScene(busyRoom().things)
	b.Run(name, func(b *testing.B) {
		var memory parser.Memory
		for b.Loop() {
			memory = parser.Memory{}
			for chain := p.Parse(line, &memory); chain.More(); {
				chain.Next(scene)
			}
		}
	})
}

func BenchmarkLine(b *testing.B) {
	for _, line := range []string{"n", "look", "go north", "say hello there", "take lamp", "could you please pick up the red gem", "tkae lmap", "qwerty"} {
		benchmarkLine(b, line, line)
	}
}

// BenchmarkLongLine shows that time grows no faster than the line.
func BenchmarkLongLine(b *testing.B) {
	for _, c := range []struct{ name, start, repeated string }{
		{"filler", "", "i want to "},
		{"speech", "say ", "and so, "},
		{"list", "take ", "lmap, "},
		{"word", "", "abcdefghij"},
		{"chain", "", "tkae lmap. "},
		{"nouns", "", "giev " + strings.Repeat("rubby ", 38) + ". "},
	} {
		for _, size := range []int{1000, 10_000, 100_000} {
			line := c.start + strings.Repeat(c.repeated, size/len(c.repeated))
			benchmarkLine(b, fmt.Sprint(c.name, "/", size), line)
		}
	}
}
