package ssh

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/gliderlabs/ssh"

	"clew/cmd/internal/door/console"
	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// jsonCommand, in place of a line to play, asks for the JSON mode.
const jsonCommand = "json"

// run is a session's whole life after "shell" or "exec".
func (s *session) run(client ssh.Session) {
	defer s.conn.survivePanic()
	if !s.conn.startGame() {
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
func (s *session) visit(client ssh.Session) bool {
	server, command := s.conn.server, strings.TrimSpace(client.RawCommand())
	p := &player{connection: s.conn, key: s.key}
	// The session's User is the name that logged in. The context's is the first that was tried.
	if err := p.join(client.User(), command != "" && command != jsonCommand); err != nil {
		s.turnAway(client, p, err)
		return false
	}
	defer p.leave()
	who := []any{"name", p.account.Name, "address", client.RemoteAddr().String()}
	server.metrics.logins.Inc()
	server.Log.Info("joined", append(who, "key", p.key.Fingerprint, "admin", p.admin)...)
	began := time.Now()
	ok, err := s.play(client, p, command)
	if err != nil {
		who = append(who, "cause", err)
	}
	server.Log.Info("left", append(who, "seconds", int(time.Since(began).Seconds()))...)
	return ok && err == nil
}

func (s *session) play(client ssh.Session, p *player, command string) (ok bool, err error) {
	options := p.consoleOptions(s.ctx)
	// Chat is paid for by waiting before the next line, which a new session would otherwise dodge.
	if options.Chat != nil {
		if err := options.Chat.WaitN(s.ctx, 0); err != nil {
			return false, err
		}
	}
	pty, _, hasTerminal := client.Pty()
	var screen text.Style
	if hasTerminal {
		screen = text.TerminalStyle(append(client.Environ(), "TERM="+pty.Term))
	}
	switch {
	case command == jsonCommand:
		return true, console.JSON(s.ctx, p.seat, client, s.conn.watch(client), options)
	case command != "":
		s.tell(client, options.Welcome...)
		if pty.Window.Width > 0 {
			screen.Width = min(max(pty.Window.Width, terminal.MinWidth), terminal.MaxWidth)
		}
		return console.OneLine(s.ctx, p.seat, command, s.conn.watch(client), screen, options)
	case hasTerminal:
		term := s.openTerminal(pty.Window)
		defer term.Close()
		return true, console.Terminal(s.ctx, p.seat, term, screen, options)
	}
	return true, console.Plain(s.ctx, p.seat, client, s.conn.watch(client), options)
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
		Commands:    p.server.commands.of(p.account.ID),
		Chat:        p.server.chat.of(p.account.ID),
		// Counted in keys pressed. gliderlabs' IdleTimeout is put off by the server's own writes.
		Idle: p.server.Limits.Idle,
	}
}

func (s *session) turnAway(client ssh.Session, p *player, err error) {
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
func (s *session) tell(client ssh.Session, blocks ...view.Block) {
	text := string(text.Style{}.AppendBlocks(nil, blocks))
	if _, _, hasTerminal := client.Pty(); hasTerminal {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = io.WriteString(s.conn.watch(client.Stderr()), text) // a client that has gone is noticed soon enough
}
