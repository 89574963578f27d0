package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"

	"clew/cmd/internal/door/sshtest"
)

// bot is a player in the JSON mode, for the lines whose answers must be understood.
type bot struct {
	client
	messages *json.Decoder
}

// joinAsBot connects for at most a span.
func (s *server) joinAsBot(name string, span time.Duration) (*bot, error) {
	socket, err := net.Dial("tcp", s.address)
	if err != nil {
		return nil, err
	}
	b := &bot{client: client{socket: socket}}
	b.setDeadline(span)
	if err := b.begin(name, s.keys); err != nil {
		b.close()
		return nil, fmt.Errorf("%s cannot join: %w", name, err)
	}
	return b, nil
}

func (b *bot) begin(name string, keys keys) error {
	session, err := b.openSession(name, keys)
	if err != nil {
		return err
	}
	if err := session.Start("json"); err != nil {
		return err
	}
	b.messages = json.NewDecoder(b.screen)
	_, err = b.reply()
	return err
}

// ask fails if the game refuses the line.
func (b *bot) ask(line string) (sshtest.Message, error) {
	if err := b.press(line + "\n"); err != nil {
		return sshtest.Message{}, err
	}
	reply, err := b.reply()
	if err == nil && !reply.OK {
		err = fmt.Errorf("%q was refused: %s", line, reply.Text)
	}
	return reply, err
}

func (b *bot) reply() (sshtest.Message, error) {
	for {
		var message sshtest.Message
		err := b.messages.Decode(&message)
		if err != nil || message.Type != "event" {
			return message, err
		}
	}
}

// awaitRace asks how the bot's race stands, until that is as wanted or the connection's time is up.
func (b *bot) awaitRace(isWanted func(*sshtest.Race) bool) (sshtest.Message, error) {
	for {
		reply, err := b.ask("race")
		switch {
		case err != nil:
			return reply, err
		case reply.Race == nil:
			return reply, errors.New("there is no race")
		case isWanted(reply.Race):
			return reply, nil
		}
		time.Sleep(250 * time.Millisecond)
	}
}
