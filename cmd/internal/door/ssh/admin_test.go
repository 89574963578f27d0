package ssh

import (
	"strings"
	"testing"

	"clew/cmd/internal/door/sshtest"
)

func startWithAdmin(t *testing.T, adjust ...func(*testServer)) (*testServer, *sshtest.Bot) {
	key := sshtest.NewKey(t)
	s := start(t, adjust...)
	s.makeAdmins(t, key)
	return s, s.as("root", key).Play(t)
}

func TestKickAndAnnounce(t *testing.T) {
	s, root := startWithAdmin(t, trustLocal)
	bob := s.as("bob").Play(t)
	bob.Fail(t, "kick root", "")
	bob.Fail(t, "announce free coins", "")
	root.Do(t, "announce closing at six")
	bob.Hear(t, "closing at six")
	root.Fail(t, "kick carol", "Nobody has")
	root.Do(t, "kick BOB go to class")
	bob.Hear(t, "go to class")
	expect(t, s.as("bob").Run(t, "look"), 0)
}

func TestBanCoversTheNameAndTheKeysThatItUsed(t *testing.T) {
	s, root := startWithAdmin(t)
	key, bystander := sshtest.NewKey(t), sshtest.NewKey(t)
	bob := s.as("bob", key).Play(t)
	bob.Do(t, "keys add "+sshtest.PublicLine(bystander))
	root.Fail(t, "ban root", "yourself")
	root.Do(t, "ban bob spam")
	bob.Hear(t, "banned")
	expect(t, s.as("bob", key).Run(t, "look"), 1, "banned")
	expect(t, s.as("rob", key).Run(t, "look"), 1, "banned")
	expect(t, s.as("carol", bystander).Run(t, "look"), 0)
	root.Do(t, "unban bob")
	expect(t, s.as("bob", key).Run(t, "look"), 0)
	expect(t, s.as("rob", key).Run(t, "look"), 0)
}

func TestMuteOutlastsTheConnection(t *testing.T) {
	s, root := startWithAdmin(t, trustLocal)
	bob := s.as("bob").Play(t)
	root.Do(t, "mute bob")
	bob.Fail(t, "say one", "muted")
	bob = s.as("bob").Play(t)
	bob.Fail(t, "say two", "muted")
	root.Do(t, "unmute bob")
	bob.Do(t, "say three")
	root.Hear(t, "three")
	if root.Heard("one") || root.Heard("two") {
		t.Errorf("a muted player was heard: %v", root.Events)
	}
}

func TestResetPasswordShutsOutWhoeverKnewTheOld(t *testing.T) {
	s, root := startWithAdmin(t)
	old := s.as("bob").Play(t).Welcome.Passphrase
	stillConnected := s.withPassword("bob", old).Connect(t)
	words := strings.Fields(root.Do(t, "reset-password bob").Text)
	fresh := words[len(words)-1]
	expect(t, s.withPassword("bob", old).Run(t, "look"), sshtest.LoginFailed)
	expect(t, stillConnected.Run(t, "look", ""), 1)
	expect(t, s.withPassword("bob", fresh).Run(t, "look"), 0)
	if s.log.holds(fresh) || !s.log.holds("action=reset-password name=bob") {
		t.Error("the log should hold the action and not the password")
	}
}
