package web

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
	"clew/cmd/internal/lobby"
	"clew/world/testdata/suite"
)

func dial(t *testing.T, address string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	sshtest.Check(t, err)
	t.Cleanup(func() { conn.Close() })
	sshtest.Check(t, conn.SetDeadline(time.Now().Add(sshtest.Deadline)))
	return conn
}

// fetchOn makes a request, and leaves the connection idle.
func fetchOn(t *testing.T, conn net.Conn) {
	t.Helper()
	fmt.Fprint(conn, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
	response, err := http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: http.MethodHead})
	sshtest.Check(t, err)
	response.Body.Close()
}

func awaitClosed(t *testing.T, conn net.Conn) {
	t.Helper()
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatal("the connection was left open")
	}
}

func TestAClassBehindOneAddressLoadsThePageAndLogsInAtOnce(t *testing.T) {
	suite.FullOnly(t)
	const pupils = 40
	s := startWith(t, lobby.Limits{Players: 1000, PerAddress: 200, Rate: 20})
	var files []string
	sshtest.Check(t, fs.WalkDir(os.DirFS("pages"), "static", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".js") || strings.HasSuffix(name, ".css") {
			files = append(files, "/"+name)
		}
		return err
	}))
	name := func(pupil int) string { return fmt.Sprint("pupil", pupil+10) }
	// Half have a name already, and give its password.
	passwords := make([]string, pupils)
	for pupil := range pupils / 2 {
		passwords[pupil] = s.browser(t).LogIn(t, name(pupil), "").OK(t).Passphrase
	}
	browsers := make([]*webtest.Browser, pupils)
	var arriving sync.WaitGroup
	for pupil := range pupils {
		b := s.browser(t)
		browsers[pupil] = b
		arriving.Go(func() {
			b.Load(t, append([]string{"/"}, files...), connectionsPerBrowser)
			wantName(t, b, "")
			b.LogIn(t, name(pupil), passwords[pupil]).OK(t)
			b.Play(t)
		})
	}
	arriving.Wait()
	browsers[0].Play(t).Do(t, "who", "40")
}

func TestOneAddressHasOnlySoManyConnections(t *testing.T) {
	s := start(t, func(s *testServer) { s.connections.mostPerAddress = 2 })
	first := dial(t, s.address)
	dial(t, s.address)
	awaitClosed(t, dial(t, s.address))
	fetchOn(t, first)

	s = start(t, behindProxy, func(s *testServer) { s.connections.mostPerAddress = 2 })
	for range 3 {
		fetchOn(t, dial(t, s.address))
	}
}

func TestAFullServerClosesItsStalestConnectionAndNoSocket(t *testing.T) {
	s := start(t, func(s *testServer) { s.connections.most = 2 })
	page := s.loggedIn(t, "ada", "").Play(t)
	busy, stale := dial(t, s.address), dial(t, s.address)
	fetchOn(t, stale)
	fetchOn(t, busy)
	fetchOn(t, dial(t, s.address))
	awaitClosed(t, stale)
	fetchOn(t, busy)
	page.Do(t, "look", "Park")
}

func TestSlowAndIdleConnectionsAreClosed(t *testing.T) {
	const short = 50 * time.Millisecond
	for sent, shorten := range map[string]func(*timeouts){
		"GET / HTTP/1.1\r\nHo": func(limits *timeouts) { limits.header = short },
		"POST /api/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{": func(limits *timeouts) { limits.request = short },
		"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n":                                 func(limits *timeouts) { limits.idle = short },
	} {
		s := start(t, func(s *testServer) {
			s.timeouts.header, s.timeouts.request, s.timeouts.idle = time.Hour, time.Hour, time.Hour
			shorten(&s.timeouts)
		})
		conn := dial(t, s.address)
		fmt.Fprint(conn, sent)
		awaitClosed(t, conn)
	}
}

func TestSizesOfRequests(t *testing.T) {
	b := start(t).browser(t)
	b.Ask(t, "POST", "/api/lab/x", strings.Repeat("#", 4<<20)).Want(t, 200, "", "4194304 bytes")
	b.Header.Set("Cookie", "other="+strings.Repeat("x", 2*maxHeaderBytes))
	b.Me(t).Want(t, 431, "")
}

func TestRequestsToTheLobbyAreRationedByAddress(t *testing.T) {
	s := startWith(t, lobby.Limits{PerAddress: 1}, behindProxy)
	busy, other := s.browser(t), s.browser(t)
	busy.Header.Set("X-Forwarded-For", "192.0.2.7")
	s.requests.Of(parsePeer("192.0.2.7").Addr()).SetLimit(1.0 / 3600) // so that a slow machine earns no more
	for range requestBurstSeconds * fewestBrowsers {
		busy.Me(t).OK(t)
	}
	busy.Me(t).Want(t, 429, "too_many_requests")
	other.Me(t).OK(t)
}

func TestHTTPSPicksUpARenewedCertificate(t *testing.T) {
	dir := t.TempDir()
	cert, key := filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem")
	renewals := 0
	renew := func() *tls.Config {
		trusted, err := webtest.WriteCertificate(cert, key)
		sshtest.Check(t, err)
		renewals++
		sshtest.Check(t, os.Chtimes(cert, time.Time{}, time.Now().AddDate(0, 0, renewals))) // a file's clock may be coarse
		return &tls.Config{RootCAs: trusted}
	}
	trust := renew()
	s := start(t, func(s *testServer) {
		var err error
		s.TLS, err = FromFiles(cert, key, s.Log)
		sshtest.Check(t, err)
		s.site = "https://" + s.address
	})
	visit := func(name string) *webtest.Page {
		b := s.browser(t)
		b.UseTLS(trust)
		if cookie := b.LogIn(t, name, "").OK(t).Header.Get("Set-Cookie"); !strings.HasPrefix(cookie, "__Host-") || !strings.Contains(cookie, "Secure") {
			t.Errorf("the cookie is %s", cookie)
		}
		return b.Play(t)
	}
	page := visit("ada")
	sshtest.Check(t, os.WriteFile(key, []byte("half written"), 0o600))
	visit("bob")
	s.awaitLog(t, "keeping the old certificate")
	trust = renew()
	visit("cy")
	page.Do(t, "who", "cy")
}
