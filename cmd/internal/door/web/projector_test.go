package web

import (
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/boombuler/barcode/qr"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
	"clew/cmd/internal/lobby"
	"clew/game/view"
)

// openRace gives the reply to ada's "race".
func openRace(t *testing.T, s *testServer) webtest.Message {
	t.Helper()
	page := s.loggedIn(t, "ada", "").Play(t)
	page.Send(t, "race")
	return page.Await(t, "reply")
}

func TestARacesLinksLeadToItWithNoLogin(t *testing.T) {
	s := start(t)
	opened := openRace(t, s)
	code := opened.Race.Code
	join := s.site + "/?join=" + code
	for _, link := range []string{join, s.site + "/race/" + code} {
		if !strings.Contains(opened.Text(), "\n"+link+"\n") {
			t.Errorf("%s has no line of its own in:\n%s", link, opened.Text())
		}
	}
	s.loggedIn(t, "bob", "").Play(t).Do(t, "join "+code)

	projector := s.browser(t)
	projector.Ask(t, http.MethodGet, "/race/"+code, "").Want(t, http.StatusOK, "", "<!doctype html>")
	got := projector.Ask(t, http.MethodGet, "/api/race/"+code, "").OK(t)
	if got.Link != join || got.Race.Stage != view.RaceOpen || got.Race.Field != 2 || got.Race.Racers[1].Name != "bob" {
		t.Errorf("got %s", got.Body)
	}
	wantQRCode(t, projector.Ask(t, http.MethodGet, "/api/race/"+code+"/qr.png", "").OK(t).Body, join)
	for _, path := range []string{"ada", code[1:], code + "x", "ada/qr.png", "%00", strings.Repeat("a", 10_000)} {
		projector.Ask(t, http.MethodGet, "/api/race/"+path, "").Want(t, http.StatusNotFound, "no_race", "No race has this code")
	}
}

func wantQRCode(t *testing.T, file, text string) {
	t.Helper()
	got, err := png.Decode(strings.NewReader(file))
	sshtest.Check(t, err)
	want, err := qr.Encode(text, qr.M, qr.Auto)
	sshtest.Check(t, err)
	side := want.Bounds().Dx()
	for i := range side * side {
		gotRed, _, _, _ := got.At(i%side, i/side).RGBA()
		wantRed, _, _, _ := want.At(i%side, i/side).RGBA()
		if gotRed != wantRed {
			t.Fatalf("the picture is not that of %s", text)
		}
	}
}

func TestProjectorsHaveAnAllowanceOfTheirOwn(t *testing.T) {
	s := startWith(t, lobby.Limits{PerAddress: 1})
	path := "/api/race/" + openRace(t, s).Race.Code
	projector := s.browser(t)
	answered := 0
	sshtest.Eventually(t, "the projector is refused", func() bool {
		for range 100 {
			if projector.Ask(t, http.MethodGet, path, "").Status == http.StatusTooManyRequests {
				return true
			}
			answered++
		}
		return false
	})
	if burst := requestBurstSeconds * pollsPerSecond * fewestBrowsers; answered < burst {
		t.Errorf("only %d were answered, want %d", answered, burst)
	}
	for range fewestBrowsers {
		projector.Me(t).OK(t)
	}
}
