package web

import (
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

// behindProxy is a server that a proxy on loopback makes public.
func behindProxy(s *testServer) {
	s.URL, _ = ParseURL("https://Maze.test:443/")
	s.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.0.0.0/8")}
}

func TestEveryAnswerHasTheSecurityHeaders(t *testing.T) {
	b := start(t).browser(t)
	for path, status := range map[string]int{"/": 200, "/static/base.css": 200, "/api/me": 200, "/api/lab/x": 200, "/ws": 426, "/nothing": 404} {
		header := b.Ask(t, "GET", path, "").Want(t, status, "").Header
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has the headers %v", path, header)
		}
	}
}

func TestOnlyTheServersOwnNamesAreAnswered(t *testing.T) {
	local, proxied := start(t), start(t, behindProxy)
	for _, c := range []struct {
		server  *testServer
		host    string
		allowed bool
	}{
		{local, "localhost:1", true}, {local, "LOCALHOST.", true}, {local, "[::1]:80", true},
		{local, "maze.test", false}, {local, "localhost.other.test", false}, {local, "0.0.0.0", false},
		{proxied, "maze.test", true}, {proxied, "127.0.0.1:1", true}, {proxied, "sub.maze.test", false},
	} {
		b := c.server.browser(t)
		b.Header.Set("Host", c.host)
		got := b.Ask(t, "GET", "/", "")
		if c.allowed != (got.Status == http.StatusOK) || !c.allowed && !strings.Contains(got.Body, "--web-url") {
			t.Errorf("%s: %d %.200s", c.host, got.Status, got.Body)
		}
	}
}

func TestAServerOnEveryAddressAnswersToItsNameAndAnyAddress(t *testing.T) {
	machine, err := os.Hostname()
	sshtest.Check(t, err)
	short, _, _ := strings.Cut(machine, ".")
	open := newHosts(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}, nil)
	for host, want := range map[string]bool{
		machine + ":8080": true, short + ".local:8080": true, "192.168.1.7:8080": true, "[fd00::7]:8080": true,
		"other.test:8080": false, "192.168.1.7.other.test": false, "": false,
	} {
		if open.allow(host) != want {
			t.Errorf("%q: allowed is not %v", host, want)
		}
	}
}

func TestOtherSitesPagesCannotAct(t *testing.T) {
	s := start(t)
	b := s.loggedIn(t, "ada", "")
	for _, origin := range []string{"http://other.test", "null", "http://127.0.0.1:1", "https://" + s.address} {
		b.Header.Set("Origin", origin)
		for _, path := range []string{"/api/login", "/api/logout", "/api/lab/x"} {
			b.Ask(t, "POST", path, `{"name":"bob"}`).Want(t, 403, "bad_origin")
		}
		if _, response, err := b.Dial(t); err == nil || response.StatusCode != http.StatusForbidden {
			t.Errorf("a socket from %s: %v", origin, err)
		}
	}
	b.Header.Del("Origin")
	b.Play(t)
	b.Header.Set("Sec-Fetch-Site", "cross-site")
	b.Ask(t, "POST", "/api/logout", "").Want(t, 403, "bad_origin")
	wantName(t, b, "ada")
}

func TestCookieOverPlainHTTP(t *testing.T) {
	first, second := start(t), start(t)
	b := first.loggedIn(t, "ada", "")
	elsewhere := second.browser(t)
	elsewhere.Client.Jar = b.Client.Jar
	elsewhere.LogIn(t, "bob", "").OK(t)
	wantName(t, elsewhere, "bob")
	wantName(t, b, "ada")
	renewed, err := http.ParseSetCookie(b.Me(t).Header.Get("Set-Cookie"))
	sshtest.Check(t, err)
	if !renewed.HttpOnly || renewed.SameSite != http.SameSiteStrictMode || renewed.Secure || renewed.MaxAge != 365*24*3600 {
		t.Errorf("the cookie is %v", renewed)
	}
}

func TestBehindAProxy(t *testing.T) {
	s := start(t, behindProxy)
	// A proxy may pass the browser's Host on, or put its own.
	for name, host := range map[string]string{"ada": "maze.test", "bob": s.address} {
		b := s.browser(t)
		b.Header = http.Header{"Host": {host}, "Origin": {"https://maze.test"}, "X-Forwarded-For": {"192.0.2.7"}}
		answer := b.LogIn(t, name, "").OK(t)
		cookie, err := http.ParseSetCookie(answer.Header.Get("Set-Cookie"))
		sshtest.Check(t, err)
		if cookie.Name != "__Host-clew" || !cookie.Secure || cookie.Path != "/" || answer.Header.Get("Strict-Transport-Security") == "" {
			t.Errorf("the headers are %v", answer.Header)
		}
		b.Header.Set("Cookie", cookie.Name+"="+cookie.Value)
		b.Play(t)
		s.awaitLog(t, "msg=joined name="+name+" address=192.0.2.7:")
		b.Header.Set("Origin", "http://maze.test")
		b.Ask(t, "POST", "/api/logout", "").Want(t, 403, "bad_origin")
	}
}

func TestOnlyTrustedProxiesNameTheClient(t *testing.T) {
	direct, proxied := start(t), start(t, behindProxy)
	for _, c := range []struct {
		server    *testServer
		forwarded []string
		want      string
	}{
		{direct, []string{"192.0.2.7"}, "127.0.0.1"},
		{proxied, nil, "127.0.0.1"},
		{proxied, []string{"198.51.100.1, 192.0.2.7"}, "192.0.2.7"},
		{proxied, []string{"198.51.100.1", "192.0.2.7:5000,10.0.0.1"}, "192.0.2.7"},
		{proxied, []string{"198.51.100.1, unknown"}, "127.0.0.1"},
		{proxied, []string{"2001:db8::7"}, "2001:db8::7"},
	} {
		b := c.server.browser(t)
		b.Header["X-Forwarded-For"] = c.forwarded
		b.Ask(t, "GET", "/api/lab/x", "").Want(t, 200, "", " from "+c.want+".")
	}
}

func TestAServerThatTrustsItsMachineRefusesAProxy(t *testing.T) {
	b := start(t, func(s *testServer) { s.Lobby.TrustLocal = true }).browser(t)
	b.Header.Set("X-Forwarded-For", "192.0.2.7")
	b.LogIn(t, "ada", "").Want(t, 403, "", "--trusted-proxy")
}

func TestParseURL(t *testing.T) {
	for text, want := range map[string]string{
		"HTTPS://Maze.Example.org:443/": "https://maze.example.org",
		"http://[FD00:0::7]:8080":       "http://[fd00::7]:8080",
		"https://bücher.example":        "https://xn--bcher-kva.example",
		"http://room_12:8080":           "http://room_12:8080",
		"maze.example.org":              "", "ftp://maze.example.org": "", "https://": "", "https://example.org/maze": "",
		"https://ada@example.org": "", "https://example.org:70000": "",
	} {
		got := ""
		if site, err := ParseURL(text); err == nil {
			got = site.String()
		}
		if got != want {
			t.Errorf("%s is read as %q, want %q", text, got, want)
		}
	}
}

func TestAPageThatWentRoundTheProxyIsSentToIt(t *testing.T) {
	s := start(t, behindProxy, func(s *testServer) { s.listener = seemsPublic{s.listener} })
	b := s.browser(t)
	for _, host := range []string{"maze.test:8080", "192.168.1.7:8080"} {
		b.Header = http.Header{"Host": {host}, "Origin": {"http://" + host}}
		b.LogIn(t, "ada", "").Want(t, 403, "bad_origin", "https://maze.test")
	}
	s.browser(t).LogIn(t, "ada", "").OK(t)
}

// seemsPublic is a listener on loopback that claims to be on every address.
type seemsPublic struct{ net.Listener }

func (seemsPublic) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv6unspecified, Port: 8080} }
