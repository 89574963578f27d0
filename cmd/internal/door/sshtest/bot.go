package sshtest

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// Message is one line of the JSON mode.
type Message struct {
	Type, Kind, From string
	OK               bool
	Error, Question  string
	Text, Passphrase string
	Try              string
	Player, Location string
	Exits, Inventory []string
	Coins, Moves     int
	Wares            []Ware
	Level            int
	Square           [2]int
	Race             *Race
	Watching         string
	Replay           Replay
}

// Replay is a player's run.
type Replay struct {
	Player string
	Moves  int
	Route  []string
}

// Race is how a race stands.
type Race struct {
	Code, Opener, Stage string
	Racers              []Racer
}

// Racer is one who is in a race.
type Racer struct {
	Name, Status           string
	Pacer, Assisted        bool
	Quarters, Moves, Place int
}

// Ware is something for sale.
type Ware struct {
	Name  string
	Price int
}

// Bot plays in the JSON mode.
type Bot struct {
	// Welcome is the first message, and Last the latest that was not an event.
	Welcome, Last Message
	// Events are those that have been read so far.
	Events []Message
	// Client is nil for a local game.
	Client *Client

	in  io.Writer
	out *json.Decoder
}

// NewBot reads the welcome of a game that takes lines from in and answers on out.
func NewBot(t testing.TB, in io.Writer, out io.Reader) *Bot {
	t.Helper()
	bot := &Bot{in: in, out: json.NewDecoder(out)}
	welcome, err := bot.Reply()
	if err != nil {
		t.Fatalf("no welcome: %v", err)
	}
	bot.Welcome = welcome
	return bot
}

// Play joins the game.
func (l Login) Play(t testing.TB) *Bot {
	t.Helper()
	client := l.Connect(t)
	session, err := client.NewSession()
	Check(t, err)
	in, err := session.StdinPipe()
	Check(t, err)
	out, err := session.StdoutPipe()
	Check(t, err)
	Check(t, session.Start("json"))
	bot := NewBot(t, in, out)
	bot.Client = client
	return bot
}

// Send sends a line without waiting.
func (b *Bot) Send(line string) error {
	_, err := fmt.Fprintln(b.in, line)
	return err
}

// Reply reads on to the next message that is not an event.
func (b *Bot) Reply() (Message, error) {
	for {
		var message Message
		if err := b.out.Decode(&message); err != nil {
			return message, err
		}
		if message.Type != "event" {
			b.Last = message
			return message, nil
		}
		b.Events = append(b.Events, message)
	}
}

// Try sends a line and waits for its reply. It fails only when the connection does.
func (b *Bot) Try(line string) (Message, error) {
	if err := b.Send(line); err != nil {
		return Message{}, err
	}
	return b.Reply()
}

// Do sends a line that must succeed.
func (b *Bot) Do(t testing.TB, line string) Message {
	t.Helper()
	reply, err := b.Try(line)
	if err != nil || !reply.OK {
		t.Fatalf("%s: %q: %v\n%s", b.Welcome.Player, line, err, reply.Text)
	}
	return reply
}

// Fail sends a line that must not succeed, and whose reply must hold the words.
func (b *Bot) Fail(t testing.TB, line, words string) Message {
	t.Helper()
	reply, err := b.Try(line)
	if err != nil || reply.OK || !strings.Contains(reply.Text, words) {
		t.Fatalf("%s: %q: %v, ok %v; want a failure with %q\n%s", b.Welcome.Player, line, err, reply.OK, words, reply.Text)
	}
	return reply
}

// Hear waits for an event that holds the words.
func (b *Bot) Hear(t testing.TB, words string) {
	t.Helper()
	for !b.Heard(words) {
		var event Message
		if err := b.out.Decode(&event); err != nil {
			t.Fatalf("%s never heard %q: %v\n%v", b.Welcome.Player, words, err, b.Events)
		}
		b.Events = append(b.Events, event)
	}
}

// Await reads on to the next event that is wanted. No reply may be due.
func (b *Bot) Await(t testing.TB, wanted func(Message) bool) Message {
	t.Helper()
	for {
		var event Message
		if err := b.out.Decode(&event); err != nil {
			t.Fatalf("%s waited in vain: %v\n%v", b.Welcome.Player, err, b.Events)
		}
		b.Events = append(b.Events, event)
		if wanted(event) {
			return event
		}
	}
}

// Heard reports whether an event so far held the words.
func (b *Bot) Heard(words string) bool {
	return slices.ContainsFunc(b.Events, func(event Message) bool { return strings.Contains(event.Text, words) })
}
