package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"clew/game/view"
)

// A trick is one way to keep the server busy. Its player first plays setUp, on a server with no limits.
type trick struct {
	name  string
	setUp []string
	play  player
}

// A player goes on until the context ends and its connection is closed.
type player func(context.Context, *ssh.Client) error

// mostCommands is how many a line may hold.
const mostCommands = 50

// lineOf fills a line with a command, and ends it.
func lineOf(command string) string {
	command += ". "
	return strings.Repeat(command, min(mostCommands, view.MaxLine/len(command))) + "\r"
}

// Each of these starts in the Park, and ends in the first level.
var (
	enter        = []string{"n"}
	enterInWords = []string{"set screen-reader on", "n"}
	walkFar      = slices.Concat(enterInWords, slices.Repeat([]string{strings.TrimSpace(lineOf("follow the right wall"))}, 10))
)

const race = "mouse race random flood-fill"

var (
	hints    = trick{"50 hints", enter, typeForEver(lineOf("hint"))}
	wordMaps = trick{"50 maps in words", walkFar, typeForEver(lineOf("map"))}
	jsonRace = trick{"mouse race", enter, runForEver("json", race+"\n")}
	// Ctrl-A starts the line editor, which then handles every key. Ctrl-E and Ctrl-U empty the line.
	typing = trick{"typing, no Enter", enter, typeForEver("\x01" + strings.Repeat("x", 900) + "\x05\x15")}

	wordLooks = trick{"50 looks in words", enterInWords, typeForEver(lineOf("look"))}
	longMoves = trick{"100 moves in words", enterInWords, typeForEver(lineOf("99e. reset"))}
	boards    = trick{"boards", enter, typeForEver("e\rundo\r\x0c")}

	// These work in any level.
	commonTricks = []trick{
		typing,
		jsonRace,
		{"a race, cut short", enter, typeForEver(race + "\rq")},
		{"a race at top speed", enter, typeForEver(race + "\r" + strings.Repeat("+", 4000) + "q")},
		{"50 drawn maps", enter, typeForEver(lineOf("map"))},
		{"50 misspelt commands", walkFar, typeForEver(lineOf("invnetory"))},
		{"a long noun", walkFar, typeForEver("tkae " + strings.Repeat("to with at ", 12) + "\r")},
		{"scores", enter, typeForEver("scores\r")},
		{"one-line sessions", enter, oneLiners(lineOf("hint"))},
		{"a packet a key", enter, dribble},
	}
	mazeTricks = slices.Concat(commonTricks, []trick{
		hints,
		wordMaps,
		{"50 journeys", walkFar, typeForEver(lineOf("go to entrance") + lineOf("follow the right wall"))},
	})
	puzzleTricks = slices.Concat(commonTricks, []trick{wordLooks, longMoves, boards})
)

// The window of a trick's terminal is as large as the server will draw.
const largestWindow = 500

// openShell starts a session, in a terminal unless there is a command. Its output is read, and thrown away.
func openShell(conn *ssh.Client, command string) (*ssh.Session, io.Writer, error) {
	session, err := conn.NewSession()
	if err != nil {
		return nil, nil, err
	}
	keyboard, err := session.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	if command != "" {
		return session, keyboard, session.Start(command)
	}
	if err := session.RequestPty("xterm-256color", largestWindow, largestWindow, nil); err != nil {
		return nil, nil, err
	}
	return session, keyboard, session.Shell()
}

// playOnce fails unless some lines take the player to the first level.
func playOnce(lines []string) player {
	return func(_ context.Context, conn *ssh.Client) error {
		session, err := conn.NewSession()
		if err != nil {
			return err
		}
		session.Stdin = strings.NewReader(strings.Join(lines, "\n") + "\n")
		replies, err := session.Output("json")
		if err != nil {
			return err
		}
		if !bytes.Contains(replies, []byte(`"level":1,`)) {
			return fmt.Errorf("the first level was not reached: %s", replies)
		}
		return nil
	}
}

func typeForEver(keys string) player {
	return runForEver("", keys)
}

// runForEver sends the same input as fast as the server will take it.
func runForEver(command, input string) player {
	const packetBytes = 16 << 10
	packet := []byte(strings.Repeat(input, packetBytes/len(input)))
	return func(_ context.Context, conn *ssh.Client) error {
		_, keyboard, err := openShell(conn, command)
		for err == nil {
			_, err = keyboard.Write(packet)
		}
		return err
	}
}

// dribble sends each key and each resize in a packet of its own.
func dribble(_ context.Context, conn *ssh.Client) error {
	session, keyboard, err := openShell(conn, "")
	for i := 0; err == nil; i++ {
		time.Sleep(2 * time.Millisecond)
		if _, err := io.WriteString(keyboard, "x"); err != nil {
			return err
		}
		err = session.WindowChange(largestWindow, largestWindow-i%2)
	}
	return err
}

// oneLiners keeps several one-line sessions going at once.
func oneLiners(line string) player {
	const atOnce = 5 // which leaves room, among the ten allowed, for those that are still closing
	return func(ctx context.Context, conn *ssh.Client) error {
		var sessions errgroup.Group
		for range atOnce {
			sessions.Go(func() error {
				for ctx.Err() == nil {
					session, _, err := openShell(conn, line)
					if err != nil {
						return err
					}
					_ = session.Wait() // the line may be refused, and a closed connection fails the next
				}
				return nil
			})
		}
		return sessions.Wait()
	}
}
