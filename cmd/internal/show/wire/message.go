package wire

import (
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// Message is one view, for the game's page.
type Message struct {
	// Type is "welcome", "reply" or "event".
	Type   string  `json:"type"`
	Blocks []Block `json:"blocks"`
	Last   bool    `json:"last,omitzero"`
	Failed bool    `json:"failed,omitzero"`

	Standing *Standing `json:"standing,omitzero"`
	Outing   *Outing   `json:"outing,omitzero"`
	Choices  []string  `json:"choices,omitzero"`
	Try      string    `json:"try,omitzero"`
	Share    string    `json:"share,omitzero"`
	// WasSecret means that the line which this answers may hold a password, and AsksSecret that the next will be one.
	WasSecret  bool `json:"wasSecret,omitzero"`
	AsksSecret bool `json:"asksSecret,omitzero"`
	NoColour   bool `json:"noColour,omitzero"`
	InWords    bool `json:"inWords,omitzero"`
	// AsksProgram opens the editor, with a program to begin from.
	AsksProgram *Draft `json:"asksProgram,omitzero"`
	// FaultLine is where a program that was refused is at fault, from 1.
	FaultLine int `json:"faultLine,omitzero"`

	// These come with a welcome.
	Receipt string   `json:"receipt,omitzero"`
	Verbs   []string `json:"verbs,omitzero"`
	Mice    []Mouse  `json:"mice,omitzero"`

	Event      string `json:"event,omitzero"`
	Neighbours []Room `json:"neighbours,omitzero"`

	// Race and Watching come with each Standing for as long as they last, and Race with each event about it.
	Race     *Race    `json:"race,omitzero"`
	Watching string   `json:"watching,omitzero"`
	Watched  *Watched `json:"watched,omitzero"`
}

// Draft is a program for a page's editor.
type Draft struct {
	Source string `json:"source"`
	// MostBytes is the longest program that will be taken.
	MostBytes int `json:"mostBytes"`
}

var messageTypes = [...]string{view.Welcome: "welcome", view.Reply: "reply", view.Event: "event"}

// Message converts the next view that a page is to be sent.
func (s *Screen) Message(v *view.View) Message {
	message := Message{
		Type:      messageTypes[v.Kind],
		Blocks:    Blocks(v.Blocks),
		Last:      v.Last,
		Failed:    v.Error != "",
		Standing:  s.own.update(v),
		Choices:   v.Choices,
		Try:       v.Try,
		Share:     v.Share,
		WasSecret: v.Secret,
		NoColour:  v.Settings.NoColour,
		InWords:   v.Settings.ScreenReader,
		Receipt:   v.Receipt,
		Event:     v.Event,
		Watching:  text.Clean(v.Watching),
		Watched:   s.watched.update(v),
	}
	if v.Kind == view.Welcome {
		s.player = v.State.Player
	}
	if v.Race != nil {
		message.Race = raceSeenBy(v.Race, s.player)
	}
	if v.Event == view.WatchEvent {
		quoteCommands(message.Blocks)
	}
	for _, other := range v.Neighbours {
		message.Neighbours = append(message.Neighbours, Room{Name: other.Name, Square: SquareOf(other.Square)})
	}
	return message
}
