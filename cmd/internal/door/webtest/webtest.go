// Package webtest is the client side of tests that play over real HTTP and WebSockets, with no browser.
package webtest

import (
	"crypto/tls"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/show/wire"
)

// Browser keeps cookies, and sends what a page's requests would.
type Browser struct {
	Site string
	// Header goes with every request. Its Host, if set, replaces the site's.
	Header http.Header
	Client *http.Client
}

// NewBrowser has no cookies. Its connections last until the test ends.
func NewBrowser(t testing.TB, site string) *Browser {
	jar, err := cookiejar.New(nil)
	sshtest.Check(t, err)
	client := &http.Client{Jar: jar, Transport: &http.Transport{}, Timeout: sshtest.Deadline}
	t.Cleanup(client.CloseIdleConnections)
	return &Browser{Site: site, Header: http.Header{"Origin": {site}}, Client: client}
}

// UseTLS says whom the browser trusts.
func (b *Browser) UseTLS(config *tls.Config) {
	b.Client.Transport.(*http.Transport).TLSClientConfig = config
}

// Answer is a response, with the fields of every JSON body that the door sends.
type Answer struct {
	Status int         `json:"-"`
	Header http.Header `json:"-"`
	Body   string      `json:"-"`

	World, Name, Suggested, Passphrase string
	Local                              bool
	Reason, Message                    string
	Link                               string
	Race                               *wire.Race
}

// Ask makes one request.
func (b *Browser) Ask(t testing.TB, method, path, body string) Answer {
	t.Helper()
	request, err := http.NewRequest(method, b.Site+path, strings.NewReader(body))
	sshtest.Check(t, err)
	maps.Copy(request.Header, b.Header)
	request.Host = b.Header.Get("Host")
	response, err := b.Client.Do(request)
	sshtest.Check(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	sshtest.Check(t, err)
	answer := Answer{Status: response.StatusCode, Header: response.Header, Body: string(text)}
	if response.Header.Get("Content-Type") == "application/json" {
		sshtest.Check(t, json.Unmarshal(text, &answer))
	}
	return answer
}

// Load fetches a page's files over so many connections at once, and leaves those open, as a browser does.
func (b *Browser) Load(t testing.TB, paths []string, connections int) {
	b.Client.Transport.(*http.Transport).MaxIdleConnsPerHost = connections
	var loading sync.WaitGroup
	for share := range slices.Chunk(paths, (len(paths)+connections-1)/connections) {
		loading.Go(func() {
			for _, path := range share {
				b.Ask(t, http.MethodGet, path, "").OK(t)
			}
		})
	}
	loading.Wait()
}

// Me asks whom the browser is logged in as.
func (b *Browser) Me(t testing.TB) Answer {
	t.Helper()
	return b.Ask(t, http.MethodGet, "/api/me", "")
}

// LogIn tries a name, with a password that may be empty.
func (b *Browser) LogIn(t testing.TB, name, password string) Answer {
	t.Helper()
	return b.post(t, map[string]string{"name": name, "password": password})
}

// Follow tries the one-time link that ends some text.
func (b *Browser) Follow(t testing.TB, text string) Answer {
	t.Helper()
	return b.post(t, map[string]string{"link": LinkIn(t, text)})
}

// LinkIn gives the secret of the first one-time link in some text.
func LinkIn(t testing.TB, text string) string {
	t.Helper()
	_, rest, found := strings.Cut(text, "/#link=")
	if !found {
		t.Fatalf("no link in:\n%s", text)
	}
	return strings.Fields(rest)[0]
}

func (b *Browser) post(t testing.TB, form map[string]string) Answer {
	t.Helper()
	body, err := json.Marshal(form)
	sshtest.Check(t, err)
	return b.Ask(t, http.MethodPost, "/api/login", string(body))
}

// Cookies are those that the browser would send.
func (b *Browser) Cookies(t testing.TB) []*http.Cookie {
	site, err := url.Parse(b.Site)
	sshtest.Check(t, err)
	return b.Client.Jar.Cookies(site)
}

// Want checks an answer's status and reason, and that its body holds the words.
func (a Answer) Want(t testing.TB, status int, reason string, words ...string) Answer {
	t.Helper()
	if a.Status != status || a.Reason != reason {
		t.Fatalf("got %d %s, want %d and the reason %q", a.Status, a.Body, status, reason)
	}
	for _, word := range words {
		if !strings.Contains(a.Body+a.Message, word) {
			t.Errorf("no %q in %s", word, a.Body)
		}
	}
	return a
}

// OK checks that a request succeeded.
func (a Answer) OK(t testing.TB) Answer {
	t.Helper()
	return a.Want(t, http.StatusOK, "")
}
