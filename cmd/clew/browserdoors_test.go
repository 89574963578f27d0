package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"clew/cmd/internal/door/sshtest"
)

func TestBrowserComesBackAfterARestartAndAReload(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		sharedBrowser(t)
		dir := t.TempDir()
		s := serveBothDoors(t, dir)
		network := newRelay(t, s)
		v := arrive(t, d, network.site)
		v.expectFailedRequests()
		v.tap("go north", "Cellar Steps")

		for _, stop := range []func(){func() { s.kill() }, func() { s.stopAndReadLog(t) }} {
			stop()
			v.waitForTextIn("#banner", "Reconnecting")
			v.screenshot("reconnecting")
			s = serveBothDoors(t, dir)
			network.leadTo(s)
			v.waitFor(`document.getElementById("banner").hidden`)
			v.say("look", "Cellar Steps")
		}

		v.say("examine stick", "plane tree")
		v.reload()
		v.awaitReply("examine stick", "Cellar Steps")
		v.click("#command")
		v.press(kb.ArrowUp)
		if got := v.typed(); got != "examine stick" {
			t.Errorf("history has %q", got)
		}
	})
}

func TestBrowserPlaysALineOnceWhateverIsLost(t *testing.T) {
	sharedBrowser(t)
	dir := t.TempDir()
	s := serveBothDoors(t, dir, marketWorld)
	network := newRelay(t, s)
	v := arrive(t, desktop, network.site)
	v.expectFailedRequests()
	bob := s.as("bob").Play(t)
	const gift = "give 1 coin to bob"
	gifts := 0
	wantOneMore := func(words string) {
		t.Helper()
		v.awaitReply(gift, words)
		v.say("inventory", "opal")
		gifts++
		if got := bob.Do(t, "look").Coins - bob.Welcome.Coins; got != gifts {
			t.Fatalf("bob has had %d gifts, want %d", got, gifts)
		}
	}

	network.losesLines.Store(true)
	v.submit(gift)
	network.cut()
	wantOneMore("You give")
	v.waitForText("was not played before the connection dropped")

	// Nothing closes this connection: the page must find for itself that it is dead.
	network.losesReplies.Store(true)
	v.submit(gift)
	bob.Events = nil
	bob.Hear(t, "ada gives")
	v.waitForTextIn("#banner", "Reconnecting")
	network.cut()
	wantOneMore("was played before")

	network.losesReplies.Store(true)
	v.submit(gift)
	bob.Events = nil
	bob.Hear(t, "ada gives")
	s.kill()
	s = serveBothDoors(t, dir, marketWorld)
	again := s.as("bob")
	again.Password = bob.Welcome.Passphrase
	coins := bob.Welcome.Coins
	bob = again.Play(t)
	bob.Welcome.Coins = coins
	network.leadTo(s)
	network.cut()
	v.reload()
	wantOneMore("was played before")
}

func TestBrowserMeetsAPlayerOverSSH(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		sharedBrowser(t)
		s := serveBothDoors(t, t.TempDir())
		bob := s.as("bob").Play(t)
		v := arrive(t, d, firstSite(s.banner))
		v.waitForMap("bob is at Park")
		bob.Do(t, "say hello, ada")
		v.waitForTextIn("#story .news", "hello, ada")
		v.click(`#offers [data-command="tell bob "]`)
		v.insertText("meet me at the bank")
		v.press(kb.Enter)
		bob.Hear(t, "meet me at the bank")
		alone := v.picture()
		bob.Do(t, "go to bank")
		v.waitForMap("bob is at Bank")
		if v.picture() == alone {
			t.Error("bob has not moved on the map")
		}
		v.inspect("company")

		v.say("help", "Moving")
		v.say("puzzles", "The Deep")
		v.say("look", "Plane trees")
		v.run(`story.scrollTop = 0`)
		v.waitForTextIn("#more", "more")
		bob.Do(t, "tell ada are you there")
		v.clickButton("new message")
		v.waitFor(`document.getElementById("more").hidden`)
	})
}

func TestBrowserOpensANameElsewhereAndLogsOut(t *testing.T) {
	site := shippedSite(t)
	first := arrive(t, desktop, site)
	first.clickButton("Menu")
	first.waitForTextIn("#menu", "Your passphrase")
	first.tap("password", "New password")
	first.inspect("new-password")
	// No tap, key or button may be taken for the password.
	first.tapAt(first.townSquare(1, 1))
	first.press(kb.ArrowDown)
	first.clickButton("Watch the mouse")
	first.clickButton("Leave the password as it is")
	first.awaitReply("(hidden)", "Your password is unchanged")
	if lines := first.text("#story .line"); lines != "password\n(hidden)" {
		t.Errorf("these were sent:\n%s", lines)
	}
	first.say("password", "New password")
	first.submit("seven blue herons")
	first.awaitReply("(hidden)", "again")
	first.submit("seven blue herons")
	first.awaitReply("(hidden)", "password is")
	first.submit("password eight grey geese")
	first.awaitReply("(hidden)", "by itself")
	kept := evaluate[string](first, "document.cookie + JSON.stringify([sessionStorage, localStorage]) + document.body.innerText")
	if regexp.MustCompile(`herons|geese|passphrase\\":`).MatchString(kept) || evaluate[string](first, "document.cookie") != "" {
		t.Errorf("a script can read: %s", kept)
	}

	second := visit(t, phone, site)
	second.expectFailedRequests()
	second.giveName("ada")
	second.click("#password")
	second.inspect("password")
	second.insertText("seven blue herons")
	second.press(kb.Enter)
	second.waitForText("Welcome back, ada")
	first.waitForTextIn("#banner", "You are out of the game")
	first.inspect("taken-over")
	first.clickButton("Play here")
	second.waitForTextIn("#banner", "You are out of the game")

	first.run("window.confirm = () => true")
	first.clickButton("Menu")
	first.clickButton("Log out")
	first.waitForText("What is your name?")
	if kept := evaluate[string](first, "JSON.stringify(sessionStorage)"); strings.Contains(kept, "ada") {
		t.Errorf("the tab has kept: %s", kept)
	}
}

func TestBrowserShowsHostileTextAsText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)></div><script>alert(2)</script>&amp;$&(.*`
	folder := filepath.Join(t.TempDir(), "world")
	sshtest.Check(t, os.CopyFS(folder, os.DirFS(marketWorld)))
	for file, edit := range map[string][2]string{
		"world.toml": {`id = "market"`, "id = \"market\"\nname = '<b>x</b>'"},
		"town.toml":  {`name = "Stall"`, "name = '<i>Stall'\ndescription = '" + markup + "'"},
		"items.toml": {`"The only way to get one is from another player."`, "'" + markup + "'"},
	} {
		text, err := os.ReadFile(filepath.Join(folder, file))
		sshtest.Check(t, err)
		sshtest.Check(t, os.WriteFile(filepath.Join(folder, file), []byte(strings.Replace(string(text), edit[0], edit[1], 1)), 0o600))
	}
	onEachDevice(t, func(t *testing.T, d device) {
		sharedBrowser(t)
		s := serveBothDoors(t, t.TempDir(), folder)
		v := visit(t, d, firstSite(s.banner))
		v.expectFailedRequests()
		v.waitForTextIn("#world", "<b>x</b>")
		v.giveName("<u>ada")
		v.waitFor(`document.getElementById("entry-problem").textContent`)
		v.insertText("ada")
		v.press(kb.Enter)
		v.waitForTextIn("#story .reply", markup)
		v.waitForMap("<i>Stall")
		v.tap("examine opal", markup)
		v.say("say "+markup, markup)
		bob := s.as("bob").Play(t)
		bob.Do(t, "say "+markup+" `drop opal` "+strings.Repeat("W", 150))
		v.waitForTextIn("#story .news", markup)
		v.reload()
		v.waitForTextIn("#story .news", markup)
		const strays = `document.querySelectorAll("body :is(img, script, b, i, u), .news [data-command]").length`
		if count := evaluate[int](v, strays); count > 0 || evaluate[bool](v, "story.scrollWidth > story.clientWidth") {
			t.Errorf("%d elements came of it, or the story is too wide:\n%s", count, evaluate[string](v, "story.innerHTML"))
		}
	})
}
