package webtest

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/show/wire"
)

// Probe is the Type of an empty message.
const Probe = "probe"

// Message is one object from the socket.
type Message struct {
	Type            string
	Blocks          []wire.Block
	Last            bool
	Reason, Message string
	Race            *wire.Race
}

// Text is all of a message's words, with a line for each paragraph.
func (m Message) Text() string {
	text := m.Message
	for _, block := range m.Blocks {
		for _, paragraph := range block.Paragraphs {
			for _, span := range paragraph {
				text += span.Text
			}
			text += "\n"
		}
	}
	return text
}

// Page is an open socket. It answers pings only while it is being read.
type Page struct {
	Conn *websocket.Conn
	// Welcome is set by Play.
	Welcome Message
	unread  []Message
}

// Dial gives the response too, for a socket that is refused before it opens.
func (b *Browser) Dial(t testing.TB) (*Page, *http.Response, error) {
	options := &websocket.DialOptions{HTTPClient: b.Client, HTTPHeader: b.Header, Host: b.Header.Get("Host")}
	conn, response, err := websocket.Dial(t.Context(), b.Site+"/ws", options)
	if err != nil {
		return nil, response, err
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return &Page{Conn: conn}, response, nil
}

// Open opens a socket, and reads nothing.
func (b *Browser) Open(t testing.TB) *Page {
	t.Helper()
	page, _, err := b.Dial(t)
	sshtest.Check(t, err)
	return page
}

// Play opens a socket, which must be welcomed.
func (b *Browser) Play(t testing.TB) *Page {
	t.Helper()
	page := b.Open(t)
	page.Welcome = page.Await(t, "welcome")
	return page
}

// Next fails when the socket has closed.
func (p *Page) Next(t testing.TB) (Message, error) {
	t.Helper()
	if len(p.unread) == 0 {
		ctx, cancel := context.WithTimeout(t.Context(), sshtest.Deadline)
		defer cancel()
		_, objects, err := p.Conn.Read(ctx)
		sshtest.Check(t, ctx.Err())
		if err != nil {
			return Message{}, err
		}
		if len(objects) == 0 {
			return Message{Type: Probe}, nil
		}
		for line := range bytes.Lines(objects) {
			var message Message
			sshtest.Check(t, json.Unmarshal(line, &message))
			p.unread = append(p.unread, message)
		}
	}
	message := p.unread[0]
	p.unread = p.unread[1:]
	return message, nil
}

func (p *Page) until(t testing.TB, what string, wanted func(Message) bool) Message {
	t.Helper()
	passed := ""
	for {
		message, err := p.Next(t)
		if err != nil {
			t.Fatalf("waiting for %q: %v, after:\n%s", what, err, passed)
		}
		if wanted(message) {
			return message
		}
		passed += message.Text()
	}
}

// Await reads on to the next message of a type.
func (p *Page) Await(t testing.TB, kind string) Message {
	t.Helper()
	return p.until(t, kind, func(m Message) bool { return m.Type == kind })
}

// Hear reads on to a message that holds the words.
func (p *Page) Hear(t testing.TB, words string) Message {
	t.Helper()
	return p.until(t, words, func(m Message) bool { return strings.Contains(m.Text(), words) })
}

// Ends checks that the socket closes in good order after a message that holds the words, which it gives.
func (p *Page) Ends(t testing.TB, words string) Message {
	t.Helper()
	last := p.Hear(t, words)
	if more, err := p.Next(t); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
		t.Fatalf("after %q came %+v, %v", words, more, err)
	}
	return last
}

// Refused checks that the socket is turned away for a reason.
func (p *Page) Refused(t testing.TB, reason string) {
	t.Helper()
	if got := p.Ends(t, ""); got.Type != "refused" || got.Reason != reason || got.Message == "" {
		t.Fatalf("got %+v, want a refusal for %q", got, reason)
	}
}

// SendRaw sends one text message.
func (p *Page) SendRaw(t testing.TB, message string) {
	t.Helper()
	sshtest.Check(t, p.Conn.Write(t.Context(), websocket.MessageText, []byte(message)))
}

// Send sends a line without waiting.
func (p *Page) Send(t testing.TB, line string) {
	t.Helper()
	message, err := json.Marshal(map[string]string{"line": line, "receipt": rand.Text()})
	sshtest.Check(t, err)
	p.SendRaw(t, string(message))
}

// Do sends a line, and gives the text of its reply, which must hold the words.
func (p *Page) Do(t testing.TB, line string, words ...string) string {
	t.Helper()
	p.Send(t, line)
	reply := p.Await(t, "reply").Text()
	for _, word := range words {
		if !strings.Contains(reply, word) {
			t.Fatalf("%.80q: no %q in:\n%s", line, word, reply)
		}
	}
	return reply
}
