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
	channel *countedChannel
	// requests are for Accept's goroutine until the game starts, and then for run's.
	requests <-chan *gossh.Request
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
	s := &session{NewChannel: channel, conn: c, key: c.keyOf(conn)}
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
	s.channel = s.conn.backlog.follow(channel, func() { s.refuseFlood(channel) })
	s.requests = requests
	passed := make(chan *gossh.Request)
	go func() {
		// With the game started gliderlabs has no more to do, and its goroutine can go too.
		defer close(passed)
		started := s.passSetUp(passed)
		if !started {
			s.answerUntilClosed()
		}
	}()
	return s.channel, passed, nil
}

// run is called by gliderlabs after "shell" or "exec". It must not return until the channel has closed, because gliderlabs
// would then send the status 0: the visit sends the real one. That has a goroutine of its own, so that this stack stays small.
func (s *session) run(client glider.Session) {
	go s.visit(client)
	s.answerUntilClosed()
}

func (s *session) answerUntilClosed() {
	defer s.end()
	for request := range s.requests {
		s.answer(request)
	}
}

func (s *session) end() {
	s.conn.backlog.forget(s.channel)
	s.cancel()
	s.conn.dropSession()
}

// passSetUp passes on the requests that set a game up, until the one that starts it, and reports whether that came.
func (s *session) passSetUp(passed chan<- *gossh.Request) bool {
	envBytes := 0
	for request := range s.requests {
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
			return false
		}
		if starts {
			return true
		}
	}
	return false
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
