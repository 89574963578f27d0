// Package sshtest is the client side of tests that play over real SSH.
package sshtest

import (
	"crypto/ed25519"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// Deadline is far longer than anything takes. It turns a hang into a failure.
const Deadline = 2 * time.Minute

// NewKey makes an ed25519 key.
func NewKey(t testing.TB) gossh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	Check(t, err)
	key, err := gossh.NewSignerFromKey(private)
	Check(t, err)
	return key
}

// PublicLine is a key as its .pub file has it.
func PublicLine(key gossh.Signer) string {
	return strings.TrimSpace(string(gossh.MarshalAuthorizedKey(key.PublicKey())))
}

// Check ends the test on an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for something that another goroutine or process brings about.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(Deadline); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

// Login is how a client tries to get in: with its keys in turn, and then without, as OpenSSH does.
type Login struct {
	Address, Name string
	Keys          []gossh.Signer
	Password      string
	// PasswordOnly is a client with no method but "password", as many libraries are set up.
	PasswordOnly bool
	// Prelude is sent first, as a proxy sends its header.
	Prelude []byte
}

// Client is a connection that has logged in.
type Client struct {
	*gossh.Client
	// Socket can be closed to vanish without a word.
	Socket net.Conn
}

// Dial also gives what the server said and asked on the way in.
func (l Login) Dial() (client *Client, heard string, err error) {
	socket, err := net.Dial("tcp", l.Address)
	if err != nil {
		return nil, "", err
	}
	_ = socket.SetDeadline(time.Now().Add(Deadline))
	_, _ = socket.Write(l.Prelude) // the handshake will meet the same error
	answer := func(_, instruction string, questions []string, _ []bool) (answers []string, _ error) {
		heard += instruction + "\n" + strings.Join(questions, "\n")
		for range questions {
			answers = append(answers, l.Password)
		}
		return answers, nil
	}
	methods := []gossh.AuthMethod{gossh.PublicKeys(l.Keys...), gossh.KeyboardInteractive(answer)}
	if l.PasswordOnly {
		methods = []gossh.AuthMethod{gossh.Password(l.Password)}
	}
	readBanner := func(banner string) error {
		heard += banner
		return nil
	}
	conn, channels, requests, err := gossh.NewClientConn(socket, l.Address, &gossh.ClientConfig{
		User:            l.Name,
		Auth:            methods,
		BannerCallback:  readBanner,
		HostKeyCallback: gossh.InsecureIgnoreHostKey(), // the test started the server
	})
	if err != nil {
		return nil, heard, err
	}
	return &Client{gossh.NewClient(conn, channels, requests), socket}, heard, nil
}

// Connect must succeed. The connection lasts until the test ends.
func (l Login) Connect(t testing.TB) *Client {
	t.Helper()
	client, heard, err := l.Dial()
	if err != nil {
		t.Fatalf("%s cannot log in: %v\n%s", l.Name, err, heard)
	}
	t.Cleanup(func() { client.Close() })
	return client
}

// LoginFailed is the Status of a command whose client could not log in, as with ssh.
const LoginFailed = 255

// Outcome is what came of one command.
type Outcome struct {
	Heard, Stdout, Stderr string
	Status                int
}

// Run is "ssh NAME@HOST 'command'".
func (l Login) Run(t testing.TB, command string) Outcome {
	t.Helper()
	client, heard, err := l.Dial()
	if err != nil {
		return Outcome{Heard: heard, Status: LoginFailed}
	}
	defer client.Close()
	outcome := client.Run(t, command, "")
	outcome.Heard = heard
	return outcome
}

// Run runs a command, which may be empty, in a session of its own with no terminal.
func (c *Client) Run(t testing.TB, command, input string) (outcome Outcome) {
	t.Helper()
	session, err := c.NewSession()
	Check(t, err)
	defer session.Close()
	var stdout, stderr strings.Builder
	session.Stdin = strings.NewReader(input)
	session.Stdout = &stdout
	session.Stderr = &stderr
	err = session.Run(command)
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		outcome.Status = exit.ExitStatus()
	} else {
		Check(t, err)
	}
	outcome.Stdout, outcome.Stderr = stdout.String(), stderr.String()
	return outcome
}
