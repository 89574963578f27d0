package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
	"clew/cmd/internal/show/wire"
	"clew/game/view"
)

// doomedServer serves marketWorld through both doors, and is killed again and again.
type doomedServer struct {
	*testServer
	kills int
	// numbers gives each name its place in the order of first joining.
	numbers map[string]int
	// cookies has those of each name that has used a browser. They must outlast every kill.
	cookies map[string]http.CookieJar
}

func newDoomedServer(t *testing.T) *doomedServer {
	s := &doomedServer{numbers: map[string]int{}, cookies: map[string]http.CookieJar{}}
	s.start(t, t.TempDir())
	return s
}

func (s *doomedServer) start(t *testing.T, dir string) {
	s.testServer = serveWith(t, dir, nil, marketWorld, "--db", filepath.Join(dir, "game.db"),
		"--rate=0", "--max-per-address=0", "--web=127.0.0.1:0")
}

// restart follows a kill.
func (s *doomedServer) restart(t *testing.T) {
	s.kills++
	s.start(t, s.dir)
	checkIntegrity(t, filepath.Join(s.dir, "game.db"))
}

// eitherBot is a player who has come through either door.
type eitherBot struct {
	*sshtest.Bot
	// page is nil over SSH.
	page *pageAsJSON
}

// join sends every other name through each door. Each changes doors at every second kill, so it comes back
// both through the same door and through the other.
func (s *doomedServer) join(t *testing.T, name string) eitherBot {
	t.Helper()
	if _, isKnown := s.numbers[name]; !isKnown {
		s.numbers[name] = len(s.numbers)
	}
	if usesSSH := (s.numbers[name]+s.kills/2)%2 == 0; usesSSH {
		return eitherBot{Bot: s.as(name).Play(t)}
	}
	browser := browserOf(t, s.testServer)
	if jar := s.cookies[name]; jar != nil {
		browser.Client.Jar = jar
	} else {
		browser.LogIn(t, name, "").OK(t)
		s.cookies[name] = browser.Client.Jar
	}
	page := &pageAsJSON{name: name, socket: browser.Open(t).Conn}
	return eitherBot{sshtest.NewBot(t, page, page), page}
}

// browserOf keeps the server's port out of the name of its cookie, since that port is new at each start.
func browserOf(t *testing.T, s *testServer) *webtest.Browser {
	browser := webtest.NewBrowser(t, firstSite(s.banner))
	browser.Header.Set("Host", "localhost")
	browser.Header.Set("Origin", "http://localhost")
	return browser
}

// pageAsJSON makes a page's socket look like the JSON mode, so that one bot can play through either door.
type pageAsJSON struct {
	name   string
	socket *websocket.Conn
	unread bytes.Buffer
	// state is the latest that was sent. A page is not told again of what stays the same.
	state sshtest.Message
	// sentReceipt went with the latest line, and savedReceipt came with the welcome.
	sentReceipt, savedReceipt string
}

// Write takes one line.
func (p *pageAsJSON) Write(line []byte) (int, error) {
	p.sentReceipt = rand.Text()
	message, err := json.Marshal(map[string]string{"line": strings.TrimSpace(string(line)), "receipt": p.sentReceipt})
	if err != nil {
		return 0, err
	}
	return len(line), p.socket.Write(context.Background(), websocket.MessageText, message)
}

func (p *pageAsJSON) Read(buffer []byte) (int, error) {
	for p.unread.Len() == 0 {
		if err := p.receive(); err != nil {
			return 0, err
		}
	}
	return p.unread.Read(buffer)
}

func (p *pageAsJSON) receive() error {
	ctx, cancel := context.WithTimeout(context.Background(), sshtest.Deadline)
	defer cancel()
	_, objects, err := p.socket.Read(ctx)
	if err != nil {
		return err
	}
	for object := range bytes.Lines(objects) {
		var message wire.Message
		if err := json.Unmarshal(object, &message); err != nil {
			return err
		}
		if message.Type == "refused" {
			return fmt.Errorf("%s: %s", p.name, object)
		}
		if err := json.NewEncoder(&p.unread).Encode(p.translate(message)); err != nil {
			return err
		}
	}
	return nil
}

func (p *pageAsJSON) translate(from wire.Message) sshtest.Message {
	if from.Type == "welcome" {
		p.savedReceipt = from.Receipt
	}
	if from.Standing != nil {
		p.update(from.Standing)
	}
	to := p.state
	to.Player = p.name
	to.Type = from.Type
	to.Kind = from.Event
	to.OK = !from.Failed
	to.Text = webtest.Message{Blocks: from.Blocks}.Text()
	if from.Race != nil {
		to.Race = &sshtest.Race{}
	}
	return to
}

func (p *pageAsJSON) update(standing *wire.Standing) {
	state := sshtest.Message{
		Location:  fmt.Sprintf("%s:%d,%d", standing.LevelID, standing.Square[0], standing.Square[1]),
		Square:    standing.Square,
		Moves:     standing.Moves,
		Coins:     standing.Coins,
		Inventory: p.state.Inventory,
	}
	if standing.IsRacing {
		state.Level = view.RaceLevel
	}
	for _, offer := range standing.Offers {
		if offer.Role == "exit" {
			state.Exits = append(state.Exits, offer.Name)
		}
	}
	if standing.Pack != nil {
		state.Inventory = itemsIn(standing.Pack)
	}
	p.state = state
}

// itemsIn has a name for each item. The note of several is such as "×3, in use".
func itemsIn(pack []wire.Offer) (names []string) {
	for _, offer := range pack {
		times, _, _ := strings.Cut(offer.Note, ",")
		count, err := strconv.Atoi(strings.TrimPrefix(times, "×"))
		if err != nil {
			count = 1
		}
		for range count {
			names = append(names, offer.Name)
		}
	}
	return names
}
