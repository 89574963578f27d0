package lobby

import (
	"os"
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
	"clew/store"
)

func (l *testLobby) setRoster(content string) error {
	return l.reload(&l.files.Roster, "class", content)
}

func (l *testLobby) printed(name string) string { return passphrasesIn(l.read("slips"))[name] }

func TestRosterAdmitsOnlyItsNamesEachByItsPassphrase(t *testing.T) {
	l := open(t)
	key := l.newKey()
	l.enter(Login{Name: "keyed", Key: key})
	outsider := l.enter(Login{Name: "eve", Key: key})
	_, err := l.Store.EnsureAccount(store.Name{Text: "local"})
	sshtest.Check(t, err)
	sshtest.Check(t, l.setRoster("ada\nBob\nkeyed\nlocal\nteacher\n"))

	l.expect(outsider, "look", "no longer on this server's roster")
	l.expectRefusal(Login{Name: "eve", Key: key}, "", NotOnRoster)
	l.expectRefusal(Login{Name: "mallory"}, "", NotOnRoster)
	l.expectRefusal(Login{Name: "ada", Key: key}, "", NameTaken)
	l.expectRefusal(Login{Name: "ada"}, l.printed("Bob"), WrongPassword)
	for _, name := range []string{"ada", "Bob", "local", "teacher"} {
		l.enterWith(Login{Name: strings.ToUpper(name)}, l.printed(name))
	}
	l.enter(Login{Name: "keyed", Key: key})
	l.expect(l.root, "look", "Park")
	l.enter(Login{Name: "another", Key: l.root.key})
	if info, err := os.Stat(l.Slips.Path); err != nil || info.Mode().Perm() != 0o600 || strings.Contains(l.read("log"), l.printed("ada")) {
		t.Errorf("the passphrases are not private: %v, %v", info, err)
	}
}

func TestPrintedPassphrasesOutlastReloads(t *testing.T) {
	l := open(t)
	sshtest.Check(t, l.setRoster("ada\nbob\n"))
	adas, bobs := l.printed("ada"), l.printed("bob")
	_, err := l.enterWith(Login{Name: "bob"}, bobs).SetPassword(t.Context(), "open sesame")
	sshtest.Check(t, err)
	sshtest.Check(t, l.setRoster("carol\nbob\nada\n"))
	if slips := l.read("slips"); l.printed("ada") != adas || strings.Contains(slips, bobs) || !strings.Contains(slips, "join carol") {
		t.Error(slips)
	}
	sshtest.Check(t, os.Remove(l.Slips.Path))
	sshtest.Check(t, l.setRoster("carol\nbob\nada\n"))
	l.enterWith(Login{Name: "ada"}, adas)

	// Nobody can step into a name that an admin has freed.
	l.expect(l.root, "delete ada", "reloading")
	l.expectRefusal(Login{Name: "ada"}, "", NotOnRoster)
	sshtest.Check(t, l.setRoster("ada\n"))
	l.enterWith(Login{Name: "ada"}, l.printed("ada"))
}

func TestRosterMayChooseThePassphrases(t *testing.T) {
	l := open(t)
	sshtest.Check(t, l.setRoster("Password,Name\n\"red, white\",ada\n,bob\n"))
	l.enterWith(Login{Name: "ada"}, "red, white")
	l.enterWith(Login{Name: "bob"}, l.printed("bob"))
}

func TestRosterReadsAsPeopleSaveIt(t *testing.T) {
	l := open(t)
	for _, content := range []string{
		"ada\nzoë",
		"\ufeffada\r\n\r\n  zoë \r\n",
		"\xff\xfea\x00d\x00a\x00\r\x00z\x00o\x00\xeb\x00",
		"# Mondays, at ten\nada\nzoë\n",
		"Class 5B, autumn\n\nNames:\nada\nzoë\n",
		"Class 5B;;\nName;Username;Form\nAda L;ada;5B\n;;\nZoë M;zoë;5B\n",
		"5B\nNAME\tform\nada\t5B\nzoë\t5B\n",
		"\"ada\",\n\"zoë\",\n",
	} {
		if err := l.setRoster(content); err != nil {
			t.Errorf("%q: %v", content, err)
			continue
		}
		if entries := l.policy.roster.entries; len(entries) != 2 || entries[0].name.Text != "ada" || entries[1].name.Text != "zoë" {
			t.Errorf("%q: %v", content, entries)
		}
	}
}

func TestFaultyRosterIsRefusedAndChangesNothing(t *testing.T) {
	l := open(t)
	sshtest.Check(t, l.setRoster("ada\n"))
	for content, why := range map[string]string{
		"":                            "has 0",
		"name\n":                      "has 0",
		"bob\nAda Lovelace\n":         `class:2: "Ada Lovelace" cannot be used: a name is one word`,
		"Lovelace,Ada\nTuring,Alan\n": "class:1: more than a name",
		"name\nLovelace,Ada\n":        "class:2: more than a name",
		"bob\nsam\n\nSam\n":           "class:4: Sam cannot be told from sam, on line 2",
		"bob\nb0b\n":                  "class:2: b0b cannot be told from bob",
		"bob\nr00t\n":                 "class:2: r00t cannot be used: it looks too much like",
		"bob\nzo\xeb\n":               "UTF-8",
		"name,password\nbob,abc\n":    "class:2: a password has",
		strings.Repeat("a\n", 5001):   "from 1 to 5000",
	} {
		if err := l.setRoster(content); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.40q: got %v, want %q", content, err, why)
		}
	}
	l.enterWith(Login{Name: "ada"}, l.printed("ada"))
	l.expect(l.root, "accounts", "2 names")
}

func TestSlipsOfAnyLengthAreReadBack(t *testing.T) {
	l := open(t)
	l.Slips.HowToJoin = func(string) string { return strings.Repeat("x", 1<<20) }
	sshtest.Check(t, l.setRoster("ada\nbob\n"))
	bobs := l.printed("bob")
	sshtest.Check(t, l.setRoster("ada\nbob\ncarol\n"))
	if got := l.printed("bob"); got != bobs {
		t.Errorf("the slip has %q, and had %q", got, bobs)
	}
}
