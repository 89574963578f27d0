package ssh

import (
	"errors"
	"io"
	"strings"

	glider "github.com/gliderlabs/ssh"

	"clew/cmd/internal/door/console"
	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lobby"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// jsonCommand, in place of a line to play, asks for the JSON mode.
const jsonCommand = "json"

// visit is a session's game, from "shell" or "exec" to its exit status.
type visit struct {
	*session
	client glider.Session
	// player is nil unless the lobby has let them in, and keyboard unless they play at a terminal.
	player   *lobby.Session
	keyboard *terminal.Terminal
}

func (s *session) visit(client glider.Session) {
	defer s.conn.recoverPanic()
	started := s.conn.startGame()
	if !started {
		return
	}
	v := &visit{session: s, client: client}
	var result outcome
	defer func() {
		if !result.goesOn {
			v.end(result)
		}
	}()
	result = v.play()
}

// outcome is how a game went. The zero value is a failure.
type outcome struct {
	ok  bool
	err error
	// goesOn means that the game is in the background, and will end the visit itself.
	goesOn bool
}

func (v *visit) play() outcome {
	client := v.client
	command := strings.TrimSpace(client.RawCommand())
	oneLine := command != "" && command != jsonCommand
	// The session's User is the name that logged in. The context's is the first that was tried.
	player, refused := v.conn.caller.Enter(v.ctx, lobby.Login{Name: client.User(), Key: v.key, OneLine: oneLine})
	if refused != nil {
		v.turnAway(client, refused)
		return outcome{}
	}
	v.player = player
	server := v.conn.server
	options := console.ServedOptions(v.ctx, server.Lobby, player, server.Verbs)
	pty, _, hasTerminal := client.Pty()
	var screen text.Style
	if hasTerminal {
		screen = text.TerminalStyle(append(client.Environ(), "TERM="+pty.Term))
	}
	switch {
	case command == jsonCommand:
		return endedWith(console.JSON(v.ctx, player.Seat, client, v.conn.withWriteTimeout(client), options))
	case oneLine:
		v.tell(client, player.PassphraseNotice()...)
		if pty.Window.Width > 0 {
			screen.Width = terminal.Size{Width: pty.Window.Width}.Clamped().Width
		}
		options.Input = client
		options.InputIsKeys = hasTerminal
		ok, err := console.OneLine(v.ctx, player.Seat, command, v.conn.withWriteTimeout(client), screen, options)
		return outcome{ok: ok && err == nil, err: err}
	case hasTerminal:
		v.keyboard = v.openTerminal(pty.Window)
		console.StartTerminal(v.ctx, player.Seat, v.keyboard, screen, options, v.endInBackground)
		return outcome{goesOn: true}
	}
	return endedWith(console.Plain(v.ctx, player.Seat, client, v.conn.withWriteTimeout(client), options))
}

func endedWith(err error) outcome { return outcome{ok: err == nil, err: err} }

func (v *visit) endInBackground(err error) {
	defer v.conn.recoverPanic()
	if errors.Is(err, console.ErrPanic) {
		v.conn.closeAfterPanic(err.Error())
		err = console.ErrPanic
	}
	v.end(endedWith(err))
}

func (v *visit) end(result outcome) {
	status := 1
	if result.ok {
		status = 0
	}
	// The status goes after endGame, whose timer frees the write should the client not be reading.
	defer v.client.Exit(status) //nolint:errcheck // it fails only when the client has gone
	defer v.conn.endGame()
	if v.keyboard != nil {
		v.keyboard.Close()
	}
	if v.player != nil {
		v.player.Leave(result.err)
	}
}

func (s *session) turnAway(client glider.Session, why *lobby.Refusal) {
	var blocks []view.Block
	for line := range strings.SplitSeq(explain(why), "\n") {
		blocks = append(blocks, view.Text{{Text: line}})
	}
	s.tell(client, blocks...)
}

// tell writes to standard error, which keeps standard output for the game's replies.
func (s *session) tell(client glider.Session, blocks ...view.Block) {
	lines := string(text.Style{}.AppendBlocks(nil, blocks))
	if _, _, hasTerminal := client.Pty(); hasTerminal {
		lines = strings.ReplaceAll(lines, "\n", "\r\n")
	}
	_, _ = io.WriteString(s.conn.withWriteTimeout(client.Stderr()), lines) // a client that has gone is noticed soon enough
}
