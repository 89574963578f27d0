package web

import (
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/door/webtest"
	"clew/cmd/internal/lobby"
)

func TestOneCharacterThroughEitherDoor(t *testing.T) {
	s := start(t)
	ada := s.as("ada", sshtest.NewKey(t))
	terminal := ada.Play(t)
	terminal.Do(t, "north")
	b := s.linked(t, terminal.Do(t, "web").Text)
	terminal.Do(t, "look") // logging in takes nothing over
	page := b.Play(t)
	terminal.Hear(t, "ada is now being played somewhere else")
	page.Do(t, "look", "Cellar")
	page.Do(t, "south")

	bob := s.as("bob").Play(t)
	bob.Do(t, "shout from a terminal")
	page.Hear(t, "from a terminal")
	page.Do(t, "shout from a page")
	bob.Hear(t, "from a page")

	if moves := ada.Play(t).Welcome.Moves; moves != terminal.Last.Moves+1 {
		t.Errorf("ada has made %d moves, and had made %d before the page's one", moves, terminal.Last.Moves)
	}
	page.Ends(t, "ada is now being played somewhere else")
}

func TestModerationReachesABrowser(t *testing.T) {
	s := start(t)
	b := s.browser(t)
	passphrase := b.LogIn(t, "ada", "").Passphrase
	s.administer(t, "mute ada")
	page := b.Play(t)
	page.Do(t, "shout over here", "muted")
	s.administer(t, "unmute ada")
	page.Do(t, "shout over here", "You shout")
	s.administer(t, "kick ada noise")
	page.Ends(t, "put you out of the game: noise")
	page = b.Play(t)

	s.administer(t, "ban ada spam")
	page.Ends(t, "banned you from this server: spam")
	b.Open(t).Refused(t, "banned")
	s.browser(t).LogIn(t, "ada", passphrase).Want(t, 403, "banned")
	s.administer(t, "unban ada")

	page = b.Play(t)
	s.administer(t, "rename ada robin")
	page.Ends(t, "robin")
	wantName(t, b, "robin")
	page = b.Play(t)
	s.administer(t, "delete robin")
	page.Ends(t, "deleting")
	s.loggedIn(t, "cy", "") // who may be given the same row
	b.Open(t).Refused(t, "logged_out")
}

func TestABrowserIsNeverAnAdmin(t *testing.T) {
	s := start(t)
	page := s.linked(t, s.administer(t, "web")).Play(t)
	if reply := page.Do(t, "accounts", "admin"); strings.Contains(reply, "root") {
		t.Errorf("the reply is:\n%s", reply)
	}
}

func TestRosterHoldsForBrowsers(t *testing.T) {
	s := start(t)
	outsider := s.loggedIn(t, "eve", "")
	page := outsider.Play(t)
	s.reload(t, &s.files.Roster, "roster", "ada\n")
	page.Ends(t, "no longer on this server's roster")
	outsider.Open(t).Refused(t, "not_on_roster")
	outsider.LogIn(t, "mallory", "").Want(t, 403, "not_on_roster")
	outsider.LogIn(t, "ada", "").Want(t, 401, "password")
	s.loggedIn(t, "ada", strings.Fields(s.file(t, "slips"))[2]).Play(t)
}

func TestProbeIsAnsweredWhileALineWaits(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1})
	page := s.loggedIn(t, "ada", "").Play(t)
	page.Do(t, strings.Repeat("wait. ", 40)) // which the next line must wait off
	page.Send(t, "look")
	page.Send(t, "look")
	page.SendRaw(t, "")
	if next, err := page.Next(t); next.Type != webtest.Probe {
		t.Errorf("got %+v, %v", next, err)
	}
}

func TestLongAndMalformedMessages(t *testing.T) {
	s := start(t)
	b := s.loggedIn(t, "ada", "")
	page := b.Play(t)
	page.Do(t, strings.Repeat("é", 30_000), "the limit is 1000 characters")
	page.Send(t, strings.Repeat("x", 4*maxMessageBytes))
	page.Refused(t, "too_much_input")

	for kind, message := range map[websocket.MessageType]string{websocket.MessageText: "north", websocket.MessageBinary: `{"line":"north"}`} {
		page = b.Play(t)
		sshtest.Check(t, page.Conn.Write(t.Context(), kind, []byte(message)))
		if next, err := page.Next(t); err == nil {
			t.Errorf("%v was answered with %+v", kind, next)
		}
	}
}

func TestAFloodOfProbesIsSlowedAndLosesNothing(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 20})
	b := s.loggedIn(t, "ada", "")
	began := time.Now()
	page := b.Play(t)
	const pastBurst = 20
	const probes = burstBytes/wakeBytes + pastBurst
	for range probes {
		page.SendRaw(t, "")
	}
	for range probes {
		page.Await(t, webtest.Probe)
	}
	// A slow machine only makes this longer.
	const least = pastBurst * wakeBytes * time.Second / (spareBytes + 20*bytesPerCommand)
	if took := time.Since(began); took < least {
		t.Errorf("it took %v, want at least %v", took, least)
	}
}

func TestPingsKeepALiveSocketAndDropADeadOne(t *testing.T) {
	s := start(t, func(s *testServer) { s.timeouts.ping = 20 * time.Millisecond })
	s.loggedIn(t, "ada", "").Open(t) // and never reads
	s.awaitLog(t, errNoPong.Error())

	s = start(t)
	page := s.loggedIn(t, "bob", "").Play(t)
	pinged := make(chan struct{})
	go func() {
		defer close(pinged)
		k := s.socketOf("bob")
		k.ping()
		_, _ = k.Write(nil)
	}()
	page.Await(t, webtest.Probe)
	<-pinged
	page.Do(t, "look", "Park")
}

func (s *testServer) socketOf(name string) *socket {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newest[name]
}

func TestIdlePageIsToldAndProbesDoNotCount(t *testing.T) {
	s := startWith(t, lobby.Limits{Idle: 100 * time.Millisecond})
	page := s.loggedIn(t, "ada", "").Play(t)
	for {
		page.SendRaw(t, "")
		next, err := page.Next(t)
		sshtest.Check(t, err)
		if strings.Contains(next.Text(), "You have typed nothing") {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func TestReconnectingFreesASocketThatIsStuckInAWrite(t *testing.T) {
	s := start(t, func(s *testServer) {
		s.timeouts.ping = time.Hour
		s.timeouts.goodbye = 10 * time.Millisecond
	})
	b := s.loggedIn(t, "ada", "")
	b.Play(t) // and reads no more
	dead := s.socketOf("ada")
	stuck := make(chan error)
	go func() {
		_, err := dead.Write(make([]byte, 64<<20)) // more than any kernel holds
		stuck <- err
	}()
	b.Play(t).Do(t, "north", "Cellar")
	if err := <-stuck; err == nil {
		t.Error("the dead socket took the write")
	}
	s.awaitLog(t, "msg=left")
}

func TestOneRateHoldsAcrossDoors(t *testing.T) {
	const rate, burst, extra = 20, 40, 10
	s := startWith(t, lobby.Limits{Rate: rate})
	ada := s.as("ada", sshtest.NewKey(t))
	page := s.linked(t, run(t, ada, "web")).Play(t)
	began := time.Now()
	run(t, ada, strings.Repeat("wait. ", burst))
	for range extra + 1 {
		page.Do(t, "wait")
	}
	// A slow machine only makes this longer.
	if took, least := time.Since(began), extra*time.Second/rate; took < least {
		t.Errorf("it took %v, want at least %v", took, least)
	}
}

func TestASocketOutlivesTheTimeoutsOfItsRequest(t *testing.T) {
	const short = time.Second
	s := start(t, func(s *testServer) { s.timeouts.request, s.timeouts.response = short, short })
	b := s.browser(t)
	admission, refused := s.admitDirectly(t, "ada") // a login could take longer than that
	if refused != nil {
		t.Fatal(refused)
	}
	b.Header.Set("Cookie", "clew-"+s.address[strings.LastIndexByte(s.address, ':')+1:]+"="+admission.Token)
	page := b.Play(t)
	time.Sleep(short + short/10)
	page.Do(t, "north", "Cellar")
}

func (s *testServer) admitDirectly(t *testing.T, name string) (lobby.Admission, *lobby.Refusal) {
	caller := s.Lobby.Connect(parsePeer("127.0.0.1"))
	defer caller.Close()
	return caller.Admit(t.Context(), lobby.Login{Name: name})
}
