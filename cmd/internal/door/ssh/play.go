package ssh

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	glider "github.com/gliderlabs/ssh"

	"clew/cmd/internal/door/console"
	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// jsonCommand, in place of a line to play, asks for the JSON mode.
const jsonCommand = "json"

// run is a session's whole life after "shell" or "exec".
func (s *session) run(client glider.Session) {
	defer s.conn.recoverPanic()
	started := s.conn.startGame()
	if !started {
		return
	}
	// gliderlabs sends status 0 when this returns. Any other goes after endGame too,
	// whose timer frees the write should the client not be reading.
	ok := false
	defer func() {
		s.conn.endGame()
		if !ok {
			_ = client.Exit(1)
		}
	}()
	ok = s.visit(client)
}

// visit reports whether all went well.
func (s *session) visit(client glider.Session) bool {
	command := strings.TrimSpace(client.RawCommand())
	oneLine := command != "" && command != jsonCommand
	p := &player{connection: s.conn, key: s.key}
	// The session's User is the name that logged in. The context's is the first that was tried.
	if err := p.join(client.User(), oneLine); err != nil {
		s.turnAway(client, p, err)
		return false
	}
	defer p.leave()
	log := p.server.Log.With("name", p.account.Name, "address", client.RemoteAddr().String())
	p.server.metrics.logins.Inc()
	log.Info("joined", "key", p.key.Fingerprint, "admin", p.admin)
	began := time.Now()
	ok, err := s.play(client, p, command)
	if err != nil {
		log = log.With("cause", err)
	}
	log.Info("left", "seconds", int(time.Since(began).Seconds()))
	return ok && err == nil
}

func (s *session) play(client glider.Session, p *player, command string) (ok bool, err error) {
	options := p.consoleOptions(s.ctx)
	pty, _, hasTerminal := client.Pty()
	var screen text.Style
	if hasTerminal {
		screen = text.TerminalStyle(append(client.Environ(), "TERM="+pty.Term))
	}
	switch {
	case command == jsonCommand:
		return true, console.JSON(s.ctx, p.seat, client, s.conn.withWriteTimeout(client), options)
	case command != "":
		s.tell(client, options.Welcome...)
		if pty.Window.Width > 0 {
			screen.Width = terminal.Size{Width: pty.Window.Width}.Clamped().Width
		}
		return console.OneLine(s.ctx, p.seat, command, s.conn.withWriteTimeout(client), screen, options)
	case hasTerminal:
		term := s.openTerminal(pty.Window)
		defer term.Close()
		return true, console.Terminal(s.ctx, p.seat, term, screen, options)
	}
	return true, console.Plain(s.ctx, p.seat, client, s.conn.withWriteTimeout(client), options)
}

func (p *player) consoleOptions(ctx context.Context) console.Options {
	return console.Options{
		Scores:      p.server.Game.Scores,
		Verbs:       p.server.Verbs,
		Welcome:     p.passphraseNotice(),
		Passphrase:  p.passphrase,
		Farewell:    p.passphraseNotice,
		Keys:        p.manageKeys,
		Admin:       p.moderate,
		SetPassword: func(chosen string) ([]view.Block, error) { return p.setPassword(ctx, chosen) },
		Pace:        p.server.pacer.Of(p.account.ID),
		// Counted in keys pressed. gliderlabs' IdleTimeout is put off by the server's own writes.
		Idle: p.server.Limits.Idle,
	}
}

func (s *session) turnAway(client glider.Session, p *player, err error) {
	why, expected := errors.AsType[refusal](err)
	if !expected {
		s.conn.server.Log.Error("cannot seat a player", "name", p.name.Text, "error", err)
		why = refusal{unavailable, "The server cannot let you in just now: it is stopping, or cannot save. Try again soon."}
	}
	s.conn.noteRefusal(client.User(), why.reason)
	var blocks []view.Block
	for line := range strings.SplitSeq(why.message, "\n") {
		blocks = append(blocks, view.Text{{Text: line}})
	}
	s.tell(client, append(blocks, p.passphraseNotice()...)...)
}

// tell writes to standard error, which keeps standard output for the game's replies.
func (s *session) tell(client glider.Session, blocks ...view.Block) {
	lines := string(text.Style{}.AppendBlocks(nil, blocks))
	if _, _, hasTerminal := client.Pty(); hasTerminal {
		lines = strings.ReplaceAll(lines, "\n", "\r\n")
	}
	_, _ = io.WriteString(s.conn.withWriteTimeout(client.Stderr()), lines) // a client that has gone is noticed soon enough
}
