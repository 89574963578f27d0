package web

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
	"clew/cmd/internal/lobby"
)

func TestFirstVisitClaimsANameAndIsWelcomedAsNew(t *testing.T) {
	s := start(t)
	b := s.browser(t)
	if me := b.Me(t).OK(t); me.Name != "" || me.World != "clew" || me.Local {
		t.Errorf("got %s", me.Body)
	}
	b.Open(t).Refused(t, "logged_out")
	claimed := b.LogIn(t, "Ada ", "").OK(t)
	wantName(t, b, "Ada")
	if welcome := b.Play(t).Welcome.Text(); strings.Contains(welcome, "Welcome back") {
		t.Errorf("the first welcome is:\n%s", welcome)
	}

	other := s.browser(t)
	other.LogIn(t, "ada", "").Want(t, 401, "password", "passphrase")
	other.LogIn(t, "ada", "wrong").Want(t, 403, "wrong_password")
	wantName(t, other, "")
	if again := other.LogIn(t, "ada", claimed.Passphrase).OK(t); again.Name != "Ada" || again.Passphrase != "" {
		t.Errorf("got %s", again.Body)
	}
	run(t, sshtest.Login{Address: s.sshAddress, Name: "ada", Password: claimed.Passphrase}, "look")
}

func TestBadLoginsAreExplainedAndLeaveTheCookie(t *testing.T) {
	s := start(t)
	b := s.loggedIn(t, "bob", "")
	run(t, s.as("kay", sshtest.NewKey(t)), "look")
	b.LogIn(t, "", "").Want(t, 400, "bad_name")
	b.LogIn(t, "b0b", "").Want(t, 400, "bad_name", "bob")
	b.LogIn(t, "admin", "").Want(t, 400, "bad_name")
	b.LogIn(t, "kay", "guess").Want(t, 403, "name_taken", `type "web"`)
	b.Follow(t, "/#link=nonsense").Want(t, 403, "bad_link")
	b.LogIn(t, "cy", strings.Repeat("x", maxLoginBytes)).Want(t, 413, "too_much_input")
	for _, body := range []string{"", "name=cy", `{"name":7}`, "[]"} {
		b.Ask(t, "POST", "/api/login", body).Want(t, 400, "bad_request")
	}
	wantName(t, b, "bob")
}

func TestLoginKeepsTheLobbysLimits(t *testing.T) {
	s := startWith(t, lobby.Limits{Players: 1, PerAddress: 3})
	ada := s.loggedIn(t, "ada", "")
	bob := s.loggedIn(t, "bob", "")
	link := bob.Play(t).Do(t, "web")
	ada.Open(t).Refused(t, "full")
	s.browser(t).LogIn(t, "cy", "").Want(t, 503, "full")
	s.linked(t, link) // a second login of one who is in

	s = startWith(t, lobby.Limits{PerAddress: 2})
	ada, bob = s.loggedIn(t, "ada", ""), s.loggedIn(t, "bob", "")
	s.browser(t).LogIn(t, "cy", "").Want(t, 429, "too_many_names")
	ada.Play(t)
	link = bob.Play(t).Do(t, "web")
	s.browser(t).Follow(t, link).Want(t, 429, "too_many_connections")
	ada.Open(t).Refused(t, "too_many_connections")
}

func TestLocalServersAskAsTheyDoOverSSH(t *testing.T) {
	s := start(t, func(s *testServer) { s.Lobby.TrustLocal = true })
	s.loggedIn(t, "ada", "")
	choosePassword(t, s.loggedIn(t, "ada", "").Play(t), "correct horse")
	s.browser(t).LogIn(t, "ada", "").Want(t, 401, "password")
}

func choosePassword(t *testing.T, page *webtest.Page, password string) {
	t.Helper()
	page.Do(t, "password", "New password")
	page.Do(t, password, "again")
	page.Do(t, password, "Your password is set")
}

func TestLoggingOutEndsThatBrowserAlone(t *testing.T) {
	s := start(t)
	b := s.browser(t)
	other := s.loggedIn(t, "ada", b.LogIn(t, "ada", "").Passphrase)
	copied := s.browser(t)
	copied.Header.Set("Cookie", b.Cookies(t)[0].String())
	page := b.Play(t)
	link := page.Do(t, "web")
	b.Ask(t, "POST", "/api/logout", "").Want(t, 204, "")
	page.Ends(t, "logged out")
	if cookies := b.Cookies(t); len(cookies) > 0 {
		t.Errorf("the browser still has %v", cookies)
	}
	copied.Open(t).Refused(t, "logged_out")
	copied.Follow(t, link).Want(t, 403, "bad_link")
	b.Ask(t, "POST", "/api/logout", "").Want(t, 204, "")
	wantName(t, other, "ada")

	copied.Header.Set("Cookie", other.Cookies(t)[0].String())
	other.LogIn(t, "bob", "").OK(t)
	wantName(t, copied, "")
}

func TestANewPasswordForgetsOtherBrowsersAndLinks(t *testing.T) {
	s := start(t)
	key := sshtest.NewKey(t)
	link := func() string { return run(t, s.as("ada", key), "web") }
	stays, goes, unused := s.linked(t, link()), s.linked(t, link()), link()
	page := stays.Play(t)
	choosePassword(t, page, "correct horse")
	wantName(t, stays, "ada")
	goes.Open(t).Refused(t, "logged_out")
	goes.Follow(t, unused).Want(t, 403, "bad_link")
	s.linked(t, page.Do(t, "web"))

	overSSH := s.as("ada", key).Connect(t).Run(t, "json", "password\nbattery staple\nbattery staple\n")
	if !strings.Contains(overSSH.Stdout, "Your password is set") {
		t.Fatalf("%+v", overSSH)
	}
	wantName(t, stays, "")

	b := s.loggedIn(t, "ada", "battery staple")
	page = b.Play(t)
	s.administer(t, "reset-password ada")
	page.Ends(t, "reset the password")
	wantName(t, b, "")
}

func TestAPasswordChosenInABrowserShutsOutSSHWithTheOldOne(t *testing.T) {
	s := start(t)
	ada := s.as("ada", sshtest.NewKey(t))
	page := s.linked(t, run(t, ada, "web")).Play(t)
	choosePassword(t, page, "correct horse")
	withPassword := sshtest.Login{Address: s.sshAddress, Name: "ada", Password: "correct horse"}.Connect(t)
	choosePassword(t, page, "battery staple")
	if outcome := withPassword.Run(t, "look", ""); outcome.Status == 0 {
		t.Errorf("a connection that gave the old password still plays: %+v", outcome)
	}
	run(t, sshtest.Login{Address: s.sshAddress, Name: "ada", Password: "battery staple"}, "look")
}

func TestRemovingAKeyForgetsTheBrowsersThatCameThroughIt(t *testing.T) {
	s := start(t)
	kept, lost := s.as("ada", sshtest.NewKey(t)), s.as("ada", sshtest.NewKey(t))
	run(t, kept, "keys add "+sshtest.PublicLine(lost.Keys[0]))
	own := s.linked(t, run(t, kept, "web"))
	first := s.linked(t, run(t, lost, "web"))
	second := s.linked(t, first.Play(t).Do(t, "web"))
	unused := run(t, lost, "web")
	page := second.Play(t)
	run(t, kept, "keys remove 2")
	page.Ends(t, "no longer opens")
	wantName(t, own, "ada")
	wantName(t, first, "")
	wantName(t, second, "")
	first.Follow(t, unused).Want(t, 403, "bad_link")
}

func TestALinkWorksOnceAndIsNoCookie(t *testing.T) {
	s := start(t)
	link := run(t, s.as("ada", sshtest.NewKey(t)), "web")
	if !strings.Contains(link, "\n"+s.site+"/#link=") {
		t.Errorf("the reply is:\n%s", link)
	}
	bob := s.loggedIn(t, "bob", "")
	cookie := bob.Cookies(t)[0]
	mistaken := s.browser(t)
	mistaken.Follow(t, "/#link="+cookie.Value).Want(t, 403, "bad_link")
	mistaken.Header.Set("Cookie", cookie.Name+"="+webtest.LinkIn(t, link))
	wantName(t, mistaken, "")
	mistaken.Open(t).Refused(t, "logged_out")

	var racing sync.WaitGroup
	var admitted atomic.Int32
	for range 8 {
		b := s.browser(t)
		racing.Go(func() {
			if b.Follow(t, link).Status == http.StatusOK {
				admitted.Add(1)
			}
		})
	}
	racing.Wait()
	if admitted.Load() != 1 {
		t.Errorf("the link let in %d browsers", admitted.Load())
	}
}

func TestTokensLapseUnlessTheyAreUsed(t *testing.T) {
	s := start(t)
	pass := func(d time.Duration) {
		_, err := s.database(t).Exec("UPDATE tokens SET expires = expires - ?", int(d.Seconds()))
		sshtest.Check(t, err)
	}
	ada := s.as("ada", sshtest.NewKey(t))
	prompt, late := run(t, ada, "web"), run(t, ada, "web")
	pass(7 * time.Minute)
	used := s.linked(t, prompt)
	pass(3 * time.Minute)
	s.browser(t).Follow(t, late).Want(t, 403, "bad_link", "10 minutes")

	unused := s.loggedIn(t, "bob", "")
	const day = 24 * time.Hour
	pass(360 * day)
	used.Play(t)
	pass(10 * day)
	wantName(t, used, "ada")
	wantName(t, unused, "")
}

func TestAnAccountKeepsItsLatestTwentyBrowsers(t *testing.T) {
	s := start(t)
	oldest := s.browser(t)
	passphrase := oldest.LogIn(t, "ada", "").Passphrase
	second := s.loggedIn(t, "ada", passphrase)
	for range 19 {
		s.loggedIn(t, "ada", passphrase)
	}
	wantName(t, oldest, "")
	wantName(t, second, "ada")
}

func TestNoSecretIsSavedOrLogged(t *testing.T) {
	s := start(t)
	b := s.browser(t)
	passphrase := b.LogIn(t, "ada", "").Passphrase
	link := webtest.LinkIn(t, b.Play(t).Do(t, "web"))
	kept := s.file(t, "game.db") + s.file(t, "game.db-wal") + s.file(t, "log")
	for _, secret := range []string{passphrase, link, b.Cookies(t)[0].Value} {
		if strings.Contains(kept, secret) {
			t.Errorf("%q is on disk", secret)
		}
	}
}
