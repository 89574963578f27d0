package web

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"clew/cmd/internal/lobby"
)

var (
	errTooLong = errors.New("sent a message that is too long")
	errNotText = errors.New("sent a message that is not text")
	errNoPong  = errors.New("did not answer a ping")
	errLingers = errors.New("did not hang up")
)

// socket is a page's WebSocket. Reads and writes have no timeouts of their own, which would cost each
// move a timer: a ping gets no answer from a peer that has stopped reading, and that closes it.
type socket struct {
	conn     *websocket.Conn
	raw      net.Conn
	throttle throttle
	timeouts timeouts
	// ctx ends, with the cause, when nothing more can be read.
	ctx  context.Context
	fail context.CancelCauseFunc

	pingTimer *time.Timer
	// heard means that a message has been read since the last ping was sent.
	heard atomic.Bool
}

// hijacker puts a socket's throttle under the library, where it also slows the frames that are never handed on.
type hijacker struct {
	http.ResponseWriter
	socket *socket
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	h.socket.raw = raw
	return throttledConn{raw, h.socket.throttle}, buffers, err
}

// upgrade has answered the request itself if it fails. Otherwise close is owed.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) (ws *socket, err error) {
	ws = &socket{throttle: newThrottle(s.Lobby.Limits.Rate), timeouts: s.timeouts}
	ws.conn, err = websocket.Accept(hijacker{w, ws}, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // handle has checked the origin, and knows of proxies
		OnPingReceived: func(context.Context, []byte) bool {
			ws.throttle.pay(0)
			return true
		},
	})
	if err != nil {
		return nil, err
	}
	ws.conn.SetReadLimit(-1) // next has its own, so that the player can be told
	ws.ctx, ws.fail = context.WithCancelCause(context.Background())
	ws.pingTimer = time.AfterFunc(time.Hour, ws.ping)
	ws.pingTimer.Reset(ws.timeouts.ping) // only now, because ping uses the timer
	return ws, nil
}

// Write sends one text message.
func (ws *socket) Write(message []byte) (int, error) {
	if err := ws.conn.Write(context.Background(), websocket.MessageText, message); err != nil {
		return 0, err
	}
	return len(message), nil
}

// readInto hands on the page's messages and answers its probes, until either the socket or its ctx ends.
func (ws *socket) readInto(messages chan<- []byte) error {
	for {
		message, err := ws.next()
		if err != nil {
			return err
		}
		ws.heard.Store(true)
		ws.throttle.pay(0)
		if len(message) == 0 {
			if _, err := ws.Write(nil); err != nil {
				return err
			}
			continue
		}
		select {
		case messages <- message:
		case <-ws.ctx.Done():
			return context.Cause(ws.ctx)
		}
	}
}

func (ws *socket) next() ([]byte, error) {
	kind, reader, err := ws.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	if kind != websocket.MessageText {
		return nil, errNotText
	}
	message, err := io.ReadAll(io.LimitReader(reader, maxMessageBytes+1))
	if len(message) > maxMessageBytes {
		return nil, errTooLong
	}
	return message, err
}

// ping spares a peer whose messages are still being read, since its answer may be queued behind them.
func (ws *socket) ping() {
	ws.heard.Store(false)
	ctx, cancel := context.WithTimeout(context.Background(), ws.timeouts.ping)
	defer cancel()
	began := time.Now()
	err := ws.conn.Ping(ctx)
	if err != nil && !ws.heard.Load() {
		ws.abandon(errNoPong)
		return
	}
	if ws.ctx.Err() == nil {
		ws.pingTimer.Reset(ws.timeouts.ping - time.Since(began))
	}
}

// refuse tells the page why the socket is about to close.
func (ws *socket) refuse(why *lobby.Refusal) {
	message, _ := json.Marshal(refusalJSON{Type: "refused", Reason: why.Reason, Message: explain(why)}) // strings cannot fail
	_, _ = ws.Write(message)                                                                            // nor does it matter if the page has gone
}

// abandon frees every goroutine of the socket, whether it waits on the peer or on its account's pace.
func (ws *socket) abandon(cause error) {
	ws.fail(cause)
	cut(ws.raw)
}

// closeSoon abandons the socket once it has had time for a goodbye.
func (ws *socket) closeSoon() *time.Timer {
	return time.AfterFunc(ws.timeouts.goodbye, func() { ws.abandon(errLingers) })
}

// close waits for the peer to agree, so that it has read all that was sent.
func (ws *socket) close() {
	deadline := ws.closeSoon()
	defer deadline.Stop()
	ws.fail(nil)
	ws.pingTimer.Stop()
	ws.conn.Close(websocket.StatusNormalClosure, "")
	cut(ws.raw)
}
