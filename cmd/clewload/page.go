package main

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"strings"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"
)

// webDoor is how a server's players come, if they come as browsers.
type webDoor struct {
	// tls is nil for plain HTTP.
	tls *tls.Config
	// tokens are the characters' cookies, by name.
	tokens map[string]string
}

// site is given as --web-url, so that the cookie's name does not change with the port.
func (d *webDoor) site() string {
	if d.tls != nil {
		return "https://localhost"
	}
	return "http://localhost"
}

func (d *webDoor) cookie(name string) string {
	if d.tls != nil {
		return "__Host-clew=" + d.tokens[name]
	}
	return "clew=" + d.tokens[name]
}

// over makes one request on a connection that is already open.
func (d *webDoor) over(socket net.Conn) *http.Client {
	dial := func(context.Context, string, string) (net.Conn, error) { return socket, nil }
	return &http.Client{Transport: &http.Transport{DialContext: dial, TLSClientConfig: d.tls}}
}

// page is a player's WebSocket. It reads what the game's page would, and draws nothing.
type page struct {
	conn    *websocket.Conn
	message bytes.Buffer
	sent    int
}

func openPage(socket net.Conn, door *webDoor, name string) (*page, error) {
	conn, _, err := websocket.Dial(context.Background(), door.site()+"/ws", &websocket.DialOptions{
		HTTPClient: door.over(socket),
		HTTPHeader: http.Header{"Cookie": {door.cookie(name)}, "Origin": {door.site()}},
	})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	p := &page{conn: conn}
	return p, p.await(`{"type":"welcome"`)
}

func (p *page) ask(line string) error {
	p.sent++
	message := fmt.Appendf(nil, `{"line":%q,"receipt":"%012d"}`, line, p.sent)
	if err := p.conn.Write(context.Background(), websocket.MessageText, message); err != nil {
		return err
	}
	return p.await(`{"type":"reply"`)
}

func (p *page) await(opening string) error {
	for {
		_, reader, err := p.conn.Reader(context.Background())
		if err != nil {
			return fmt.Errorf("no reply after %s: %w", &p.message, err)
		}
		p.message.Reset()
		if _, err := p.message.ReadFrom(reader); err != nil {
			return err
		}
		if bytes.Contains(p.message.Bytes(), []byte(opening)) {
			return nil
		}
	}
}

// logBrowsersIn gives each character a cookie, as a player would get one: by a link from SSH.
func (b *bench) logBrowsersIn(ctx context.Context, l load) (map[string]string, error) {
	s, err := b.startWithDoor(ctx, l.saves, &webDoor{}, false)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	tokens := make([]string, len(l.characters))
	var group errgroup.Group
	group.SetLimit(16)
	for i, who := range l.characters {
		group.Go(func() (err error) {
			tokens[i], err = s.followLink(who.name)
			return err
		})
	}
	err = group.Wait()
	byName := map[string]string{}
	for i, who := range l.characters {
		byName[who.name] = tokens[i]
	}
	return byName, err
}

func (s *server) followLink(name string) (token string, err error) {
	link, err := s.askForLink(name)
	if err != nil {
		return "", err
	}
	direct := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: stuckAfter}
	response, err := direct.Post("http://"+s.webAddress+"/api/login", "application/json", strings.NewReader(`{"link":"`+link+`"}`))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if len(response.Cookies()) != 1 {
		return "", fmt.Errorf("%s cannot log in: %s", name, response.Status)
	}
	return response.Cookies()[0].Value, nil
}

func (s *server) askForLink(name string) (string, error) {
	socket, err := net.Dial("tcp", s.address)
	if err != nil {
		return "", err
	}
	defer socket.Close()
	conn, err := logIn(socket, name, s.keys)
	if err != nil {
		return "", err
	}
	session, err := conn.NewSession()
	if err != nil {
		return "", err
	}
	reply, err := session.Output("web")
	_, link, _ := strings.Cut(string(reply), "#link=")
	return strings.TrimSpace(link), err
}
