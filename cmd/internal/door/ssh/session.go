package ssh

import (
	"context"
	"sync"

	glider "github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lobby"
)

// The types of request on a session's channel that are served (RFC 4254).
const (
	ptyRequest    = "pty-req"
	envRequest    = "env"
	shellRequest  = "shell"
	execRequest   = "exec"
	resizeRequest = "window-change"
)

// session stands between a client's channel and gliderlabs' handler for it, which is
// not safe with everything that a client may send.
type session struct {
	gossh.NewChannel
	conn    *connection
	channel gossh.Channel
	// key comes from the connection's own Permissions. Those of a glider.Session, like its
	// PublicKey, may be of a key that never signed.
	key lobby.Key
	// ctx ends with the channel. gliderlabs' own lasts as long as the connection.
	ctx    context.Context
	cancel context.CancelFunc

	mu      sync.Mutex
	resized *terminal.Size
	term    *terminal.Terminal
}

func (c *connection) openSession(_ *glider.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx glider.Context) {
	defer c.recoverPanic() // a truncated pty-req makes gliderlabs panic
	added := c.addSession()
	if !added {
		_ = channel.Reject(gossh.ResourceShortage, "too many sessions on one connection")
		return
	}
	s := &session{NewChannel: channel, conn: c}
	s.key, _ = conn.Permissions.ExtraData[signedKey{}].(lobby.Key)
	s.ctx, s.cancel = context.WithCancel(ctx)
	glider.DefaultSessionHandler(&glider.Server{Handler: s.run}, conn, s, ctx)
}

// Accept is called by gliderlabs, which so gets only the requests that passSetUp passes on.
func (s *session) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := s.NewChannel.Accept()
	if err != nil {
		s.end()
		return nil, nil, err
	}
	counted := s.conn.backlog.follow(channel, func() { s.refuseFlood(channel) })
	s.channel = counted
	passed := make(chan *gossh.Request)
	go func() {
		defer s.end()
		defer s.conn.backlog.forget(counted)
		s.passSetUp(requests, passed)
		// With the game started gliderlabs has no more to do, and its goroutine can go.
		close(passed)
		for request := range requests {
			s.answer(request)
		}
	}()
	return counted, passed, nil
}

func (s *session) end() {
	s.cancel()
	s.conn.dropSession()
}

// passSetUp passes on the requests that set a game up, until the one that starts it.
func (s *session) passSetUp(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	envBytes := 0
	for request := range requests {
		starts := request.Type == shellRequest || request.Type == execRequest
		allowed := starts || request.Type == ptyRequest
		if request.Type == envRequest {
			envBytes += len(request.Payload) + 1 // gliderlabs keeps them all, even empty ones
			allowed = envBytes <= maxEnvBytes
		}
		if !allowed {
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
	size, isResize := parseResize(request)
	if isResize {
		s.resize(size)
	}
	_ = request.Reply(isResize, nil)
}

func parseResize(request *gossh.Request) (size terminal.Size, ok bool) {
	if request.Type != resizeRequest {
		return size, false
	}
	var window struct{ Columns, Rows, Width, Height uint32 }
	if err := gossh.Unmarshal(request.Payload, &window); err != nil {
		return size, false
	}
	return terminal.Size{Width: int(window.Columns), Height: int(window.Rows)}, true
}

func (s *session) resize(size terminal.Size) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.resized = &size
	if s.term != nil {
		s.term.Resize(size)
	}
}

func (s *session) openTerminal(window glider.Window) *terminal.Terminal {
	s.mu.Lock()
	defer s.mu.Unlock()
	size := terminal.Size{Width: window.Width, Height: window.Height}
	if s.resized != nil {
		size = *s.resized
	}
	// The bare channel, because a Terminal ends its own lines.
	s.term = terminal.New(s.channel, s.conn.withWriteTimeout(s.channel), size)
	return s.term
}
