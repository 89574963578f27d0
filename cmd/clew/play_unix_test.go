//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// localGame is the real program on a real pseudo-terminal.
type localGame struct {
	t           *testing.T
	process     *exec.Cmd
	window, tty *os.File
	modesBefore term.State
	output      chan []byte
	screen      *vt.Emulator
	marksPastes bool
}

func playOnTerminal(t *testing.T) *localGame {
	return runOnTerminal(t, "clew", "--fresh", "--seed", "1", "--name", "ada")
}

func runOnTerminal(t *testing.T, program string, args ...string) *localGame {
	window, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	g := &localGame{t: t, window: window, tty: tty, output: make(chan []byte, 1024), screen: vt.NewEmulator(80, 50)}
	if err := pty.Setsize(window, &pty.Winsize{Cols: 80, Rows: 50}); err != nil {
		t.Fatal(err)
	}
	g.modesBefore = g.modes()
	g.process = exec.CommandContext(t.Context(), program, args...)
	g.process.Env = append(os.Environ(), "TERM=xterm")
	g.process.Stdin = tty
	g.process.Stdout = tty
	g.process.Stderr = tty
	g.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := g.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = g.process.Wait() // for a test that failed early
		tty.Close()
		window.Close()
	})
	go func() {
		defer close(g.output)
		for {
			piece := make([]byte, 4096)
			n, err := window.Read(piece)
			if err != nil {
				return
			}
			g.output <- piece[:n]
		}
	}()
	g.await("the first prompt", func() bool { return g.row() == ">" })
	return g
}

func (g *localGame) modes() term.State {
	state, err := term.GetState(int(g.window.Fd()))
	if err != nil {
		g.t.Fatal(err)
	}
	return *state
}

// row is the text of the cursor's row.
func (g *localGame) row() string {
	rows := strings.Split(g.screen.String(), "\n")
	y := g.screen.CursorPosition().Y
	if y >= len(rows) {
		return ""
	}
	return strings.TrimSpace(rows[y])
}

func (g *localGame) await(what string, seen func() bool) {
	g.t.Helper()
	deadline := time.After(time.Minute)
	for !seen() {
		select {
		case piece := <-g.output:
			_, _ = g.screen.Write(piece)
			on, off := bytes.LastIndex(piece, []byte(ansi.SetModeBracketedPaste)), bytes.LastIndex(piece, []byte(ansi.ResetModeBracketedPaste))
			if on != off {
				g.marksPastes = on > off
			}
		case <-deadline:
			g.t.Fatalf("waiting for %s, the screen shows:\n%s", what, g.screen)
		}
	}
}

func (g *localGame) typeKeys(keys string) {
	if _, err := g.window.WriteString(keys); err != nil {
		g.t.Fatal(err)
	}
}

func (g *localGame) typeUntil(keys, row string) {
	g.t.Helper()
	g.typeKeys(keys)
	g.await(row, func() bool { return g.row() == row })
}

func (g *localGame) endsCleanly() {
	g.t.Helper()
	if err := g.process.Wait(); err != nil {
		g.t.Errorf("the game ended with %v", err)
	}
	if g.modes() != g.modesBefore {
		g.t.Error("the terminal was left in raw mode")
	}
	g.await("bracketed paste to be turned off", func() bool { return !g.marksPastes })
}

func TestPlayOnATerminal(t *testing.T) {
	t.Parallel()
	g := playOnTerminal(t)
	g.typeUntil("go nrth\x1b[D\x1b[D\x1b[Do", "> go north")
	g.typeUntil("\r", ">")
	g.typeUntil("\x1a\x12\x1b[A", "> go north")
	g.typeUntil("\x15inv\t", "> inventory")
	g.typeUntil("\x03", ">")

	g.typeKeys("mouse step\r")
	g.await("the mouse", g.screen.IsAltScreen)
	g.typeKeys("\r\x1b")
	g.await("the game again", func() bool { return !g.screen.IsAltScreen() && g.row() == ">" })
	g.typeKeys("\x04")
	g.endsCleanly()
}

func TestSignalGivesTheTerminalBack(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		g := playOnTerminal(t)
		g.typeKeys("mouse step\r")
		g.await("the mouse", g.screen.IsAltScreen)
		if err := g.process.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		g.await("the screen to be restored", func() bool { return !g.screen.IsAltScreen() })
		g.endsCleanly()
	}
}

func TestCtrlZGivesTheTerminalToTheShellUntilFg(t *testing.T) {
	t.Parallel()
	const stopAndGoOn = "; printf shell:; read line; fg"
	g := runOnTerminal(t, "sh", "-m", "-c", "clew --fresh --name ada"+stopAndGoOn+stopAndGoOn)
	suspend := func() {
		g.typeKeys("\x1a")
		g.await("the shell", func() bool { return g.row() == "shell:" })
		if g.modes() != g.modesBefore || g.marksPastes || g.screen.IsAltScreen() {
			t.Error("the shell was not given the terminal as it was")
		}
	}
	g.typeUntil("mouse st", "> mouse st")
	suspend()
	g.typeUntil("\r", "> mouse st")
	g.typeKeys("ep\r")
	g.await("the mouse", g.screen.IsAltScreen)
	suspend()
	g.typeKeys("\r")
	g.await("the mouse again", func() bool {
		return g.screen.IsAltScreen() && strings.Contains(g.screen.String(), "paused") && g.marksPastes
	})
	g.typeUntil("q", ">")
	g.typeKeys("\x04")
	g.endsCleanly()
}
