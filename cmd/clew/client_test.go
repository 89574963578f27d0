package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
)

// jsonGame is the real program, playing in JSON mode. Its fields are the latest reply.
type jsonGame struct {
	jsonReply
	t        *testing.T
	in       io.Writer
	out      *json.Decoder
	commands int
	log      strings.Builder
}

// jsonReply is all that a player is shown.
type jsonReply struct {
	OK, Won                           bool
	Error, Verb, Direction, Text      string
	Location, Try, Ending             string
	Level, Coins, Health, Moves       int
	Exits, Items, Monsters, Inventory []string
}

func startJSONGame(t *testing.T, seed int) *jsonGame {
	t.Helper()
	return playJSON(t, "--fresh", "--name", "ada", "--seed", fmt.Sprint(seed))
}

func playJSON(t *testing.T, flags ...string) *jsonGame {
	t.Helper()
	cmd := exec.Command("clew", append([]string{"play", "--json"}, flags...)...)
	cmd.Env = briskEnviron()
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		in.Close()
		if err := cmd.Wait(); err != nil {
			t.Error(err)
		}
	})
	g := &jsonGame{t: t, in: in, out: json.NewDecoder(out)}
	g.receive()
	return g
}

// send plays a line, and reports whether it did what it asked.
func (g *jsonGame) send(line string) bool {
	g.t.Helper()
	g.commands++
	fmt.Fprintln(g.in, line)
	fmt.Fprintln(&g.log, "\n>", line)
	g.receive()
	return g.OK
}

func (g *jsonGame) receive() {
	g.t.Helper()
	g.jsonReply = jsonReply{}
	if err := g.out.Decode(&g.jsonReply); err != nil {
		g.t.Fatalf("%v, after:\n%s", err, &g.log)
	}
	fmt.Fprintln(&g.log, g.Text)
}

func (g *jsonGame) says(words string) bool { return strings.Contains(g.Text, words) }

func (g *jsonGame) count(item string) int {
	return countOf(item, g.Inventory)
}

func countOf(item string, items []string) (count int) {
	for _, name := range items {
		if name == item {
			count++
		}
	}
	return count
}
