package ssh

import (
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/lobby"
)

// openChannel gives a session that has not been started, so that nothing takes its input.
func openChannel(t *testing.T, client *sshtest.Client) gossh.Channel {
	t.Helper()
	channel, requests, err := client.OpenChannel("session", nil)
	sshtest.Check(t, err)
	go gossh.DiscardRequests(requests)
	return channel
}

func TestAWindowOfTinyPacketsIsRefused(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1000})
	channel := openChannel(t, s.as("eve").Connect(t))
	var sending sync.WaitGroup
	defer sending.Wait()
	sending.Go(func() {
		const leastPacket = 28
		for range maxBacklog / leastPacket {
			if _, err := channel.Write([]byte{'x'}); err != nil {
				return
			}
		}
	})
	sshtest.Eventually(t, "the flood is refused", func() bool { return s.log.holds("too_much_input") })
	s.awaitConnections(t, 0)
	if told, _ := io.ReadAll(channel.Stderr()); !strings.Contains(string(told), "Too much input") {
		t.Errorf("the client was told %q", told)
	}
}

func TestFullWindowsOfOrdinaryPacketsOnlyWait(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1000})
	client := s.as("ada").Connect(t)
	// Together they are over one session's cap, and under the burst of bytes.
	for range 2 {
		_, err := openChannel(t, client).Write(make([]byte, maxBacklog*6/10))
		sshtest.Check(t, err)
	}
	expect(t, client.Run(t, "look", ""), 0)
}

func TestInputThatIsReadIsNoBacklog(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1000})
	got := s.as("ada").Connect(t).Run(t, "json", strings.Repeat("x", maxBacklog*5/4)+"\nlook\n")
	expect(t, got, 0, `"verb":"look"`)
}

func TestTheErrorStreamIsNotKept(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1000})
	const window = 2 << 20
	_, err := openChannel(t, s.as("eve").Connect(t)).Stderr().Write(make([]byte, window+1))
	sshtest.Check(t, err)
}

func TestParallelOneLineSessionsShareTheChatLimit(t *testing.T) {
	s := startWith(t, lobby.Limits{Rate: 1000})
	ada := s.as("ada", sshtest.NewKey(t))
	began := time.Now()
	var shouting sync.WaitGroup
	for range 13 {
		client := ada.Connect(t)
		shouting.Go(func() { expect(t, client.Run(t, "shout hello", ""), 0) })
	}
	shouting.Wait()
	// Ten are the burst, and the last is yet to be paid for. A slow machine only makes this longer.
	if took := time.Since(began); took < 2*time.Second {
		t.Errorf("13 shouts took %v", took)
	}
}
