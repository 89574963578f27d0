package ssh

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/terminal"
	"clew/store"
)

// session stands between a client's channel and gliderlabs' handler for it, which is
// not safe with everything that a client may send.
type session struct {
	gossh.NewChannel
	conn    *connection
	channel gossh.Channel
	// key comes from the connection's own Permissions. Those of an ssh.Session, like its
	// PublicKey, may be of a key that never signed.
	key store.Key
	// ctx ends with the channel. gliderlabs' own lasts as long as the connection.
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex
	resized *terminal.Size
	term    *terminal.Terminal
}

func (c *connection) openSession(_ *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	defer c.survivePanic() // a truncated pty-req makes gliderlabs panic
	if !c.addSession() {
		_ = channel.Reject(gossh.ResourceShortage, "too many sessions on one connection")
		return
	}
	s := &session{NewChannel: channel, conn: c}
	s.key, _ = conn.Permissions.ExtraData[signedKey{}].(store.Key)
	s.ctx, s.cancel = context.WithCancel(ctx)
	ssh.DefaultSessionHandler(&ssh.Server{Handler: s.run}, conn, s, ctx)
}

// Accept is called by gliderlabs, which so gets only the requests that screen passes on.
func (s *session) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := s.NewChannel.Accept()
	if err != nil {
		s.end()
		return nil, nil, err
	}
	s.channel = channel
	passed := make(chan *gossh.Request)
	go func() {
		defer s.end()
		s.screen(requests, passed)
		// With the game started gliderlabs has no more to do, and its goroutine can go.
		close(passed)
		for request := range requests {
			s.answer(request)
		}
	}()
	return channel, passed, nil
}

func (s *session) end() {
	s.cancel()
	s.conn.dropSession()
}

// screen passes on the requests that set a game up, until the one that starts it.
func (s *session) screen(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	envBytes := 0
	for request := range requests {
		starts := request.Type == "shell" || request.Type == "exec"
		if request.Type == "env" {
			envBytes += len(request.Payload) + 1 // gliderlabs keeps them all, even empty ones
		}
		if !starts && request.Type != "pty-req" && (request.Type != "env" || envBytes > maxEnvBytes) {
			s.answer(request)
			continue
		}
		select {
		case passed <- request:
		case <-s.ctx.Done():
			return
		}
		if starts {
			return
		}
	}
}

// answer follows the window, and refuses all else: sftp, agents, X11, a second command.
// In gliderlabs a resize blocks input until someone takes it, and races with Pty and Write.
func (s *session) answer(request *gossh.Request) {
	var window struct{ Columns, Rows, Width, Height uint32 }
	isResize := request.Type == "window-change" && gossh.Unmarshal(request.Payload, &window) == nil
	if isResize {
		s.resize(terminal.Size{Width: int(window.Columns), Height: int(window.Rows)})
	}
	_ = request.Reply(isResize, nil)
}

func (s *session) resize(size terminal.Size) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.resized = &size
	if s.term != nil {
		s.term.Resize(size)
	}
}

func (s *session) openTerminal(window ssh.Window) *terminal.Terminal {
	s.mu.Lock()
	defer s.mu.Unlock()
	size := terminal.Size{Width: window.Width, Height: window.Height}
	if s.resized != nil {
		size = *s.resized
	}
	// The bare channel, because a Terminal ends its own lines.
	s.term = terminal.New(s.channel, s.conn.watch(s.channel), size)
	return s.term
}

// watchedWriter closes the connection of a client that stops reading. One goroutine writes to it.
type watchedWriter struct {
	out      io.Writer
	patience time.Duration
	stuck    *time.Timer
}

func (c *connection) watch(out io.Writer) io.Writer {
	w := watchedWriter{out, c.server.patience.write, time.AfterFunc(c.server.patience.write, c.close)}
	w.stuck.Stop()
	return w
}

func (w watchedWriter) Write(text []byte) (int, error) {
	w.stuck.Reset(w.patience)
	defer w.stuck.Stop()
	return w.out.Write(text)
}
