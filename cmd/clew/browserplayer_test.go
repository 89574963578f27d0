package main

import (
	"fmt"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"clew/cmd/internal/door/sshtest"
)

// This file has what the tests of the game's page share.

// serveBothDoors keeps its saves in dir.
func serveBothDoors(t *testing.T, dir string, args ...string) *testServer {
	t.Helper()
	return serveWith(t, dir, []string{"CLEW_WEB=127.0.0.1:0"}, append(args, "--seed=1", "--rate=0", "--require-passwords")...)
}

// arrive gives the new name ada, and waits for the first room.
func arrive(t *testing.T, d device, site string) *visitor {
	t.Helper()
	v := visit(t, d, site)
	v.giveName("ada")
	v.waitForTextIn("#story", "Exits:")
	return v
}

func (v *visitor) giveName(name string) {
	v.t.Helper()
	v.click("#name")
	v.insertText(name)
	v.clickButton("Play")
}

// say types a line, and waits for some words in its reply.
func (v *visitor) say(line, words string) {
	v.t.Helper()
	v.submit(line)
	v.awaitReply(line, words)
}

func (v *visitor) submit(line string) {
	v.t.Helper()
	v.click("#command")
	v.insertText(line)
	v.press(kb.Enter)
}

// tap presses whatever stands for a command, and waits for the story to show that command and some words after it.
func (v *visitor) tap(command, words string) {
	v.t.Helper()
	v.click(fmt.Sprintf("[data-command=%q]", command))
	v.awaitReply(command, words)
}

func (v *visitor) awaitReply(line, words string) {
	v.t.Helper()
	const script = `(() => {
		const line = [...document.querySelectorAll("#story .line")].at(-1);
		const after = [...line.parentNode.querySelectorAll(":scope > .line:not(:has(~ .line)) ~ :not(.news)")];
		return line.textContent === %s && after.some((part) => part.innerText.includes(%s));
	})()`
	await[bool](v, fmt.Sprintf("%q to be answered with %q", line, words), fmt.Sprintf(script, jsString(line), jsString(words)))
}

func (v *visitor) typed() string {
	v.t.Helper()
	return evaluate[string](v, `document.getElementById("command").value`)
}

// waitForMap waits for some words in what a screen reader is told of the drawing.
func (v *visitor) waitForMap(words string) {
	v.t.Helper()
	v.waitFor(`document.getElementById("drawing").ariaLabel.includes(` + jsString(words) + `)`)
}

// picture is what is drawn on the map.
func (v *visitor) picture() string {
	v.t.Helper()
	v.settle()
	return evaluate[string](v, `document.getElementById("drawing").toDataURL()`)
}

// relay stands for a bad network between a browser and a server.
type relay struct {
	site                     string
	losesLines, losesReplies atomic.Bool

	mu          sync.Mutex
	server      string
	connections []net.Conn
}

func newRelay(t *testing.T, s *testServer) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Check(t, err)
	r := &relay{site: "http://" + listener.Addr().String()}
	r.leadTo(s)
	t.Cleanup(func() {
		_ = listener.Close()
		r.cut()
	})
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			r.connect(browser)
		}
	}()
	return r
}

func (r *relay) leadTo(s *testServer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.server = strings.TrimPrefix(overLoopback(s.banner), "http://")
}

func (r *relay) connect(browser net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	server, err := net.Dial("tcp", r.server)
	if err != nil {
		_ = browser.Close()
		return
	}
	r.connections = append(r.connections, browser, server)
	go carry(browser, server, &r.losesLines)
	go carry(server, browser, &r.losesReplies)
}

func carry(from, to net.Conn, loses *atomic.Bool) {
	defer to.Close()
	buffer := make([]byte, 32<<10)
	for {
		count, err := from.Read(buffer)
		if err != nil {
			return
		}
		if !loses.Load() {
			_, _ = to.Write(buffer[:count]) // if it is closed, the other half closes this one
		}
	}
}

// cut drops every connection. Those that follow are sound.
func (r *relay) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, connection := range r.connections {
		_ = connection.Close()
	}
	r.connections = nil
	r.losesLines.Store(false)
	r.losesReplies.Store(false)
}
