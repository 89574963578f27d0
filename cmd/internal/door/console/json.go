package console

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strings"

	"clew/cmd/internal/lobby/league"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/cmd/internal/show/wire"
	"clew/game/view"
	"clew/world/mouse"
)

// JSON plays for a program: one object a line, first a welcome, then exactly one reply for each
// line read, with events in between.
func JSON(ctx context.Context, seat Seat, in io.Reader, out io.Writer, options Options) error {
	m := &jsonMode{session: newSession(seat, out, text.Style{}, options), input: readLines(in)}
	defer m.input.close()
	return m.run(ctx, m)
}

type jsonMode struct {
	*session
	input *lineReader
}

// jsonType is what an object is.
type jsonType string

const (
	welcomeType jsonType = "welcome"
	replyType   jsonType = "reply"
	eventType   jsonType = "event"
)

// jsonReply is a reply or a welcome. Scripts depend on these names.
type jsonReply struct {
	Type      jsonType `json:"type"`
	OK        bool     `json:"ok"`
	Error     string   `json:"error,omitempty"`
	Question  string   `json:"question,omitempty"`
	Choices   []string `json:"choices,omitzero"`
	Verb      string   `json:"verb,omitempty"`
	Direction string   `json:"direction,omitempty"`
	Text      string   `json:"text"`
	jsonState
	Try string `json:"try,omitempty"`
	jsonSummary
	League     *league.Table `json:"league,omitempty"`
	Fault      *mouse.Fault  `json:"fault,omitempty"`
	Race       *jsonRace     `json:"race,omitempty"`
	Watching   string        `json:"watching,omitempty"`
	Passphrase string        `json:"passphrase,omitempty"`
}

// jsonState is where a character stands, and what they have.
type jsonState struct {
	Player    string      `json:"player"`
	Location  string      `json:"location"`
	Level     int         `json:"level"`
	Square    [2]int      `json:"square"`
	Exits     []string    `json:"exits"`
	Items     []string    `json:"items"`
	Monsters  []string    `json:"monsters"`
	Inventory []string    `json:"inventory"`
	Coins     int         `json:"coins"`
	Health    int         `json:"health"`
	Moves     int         `json:"moves"`
	Wares     []jsonWare  `json:"wares,omitzero"`
	Puzzle    *jsonPuzzle `json:"puzzle,omitempty"`
	Won       bool        `json:"won,omitempty"`
	Ending    string      `json:"ending,omitempty"`
}

type jsonWare struct {
	Name  string `json:"name"`
	Price int    `json:"price"`
}

type jsonEvent struct {
	Type jsonType `json:"type"`
	Kind string   `json:"kind"`
	From string   `json:"from"`
	Text string   `json:"text"`
	// The state is the character's own if the event has moved them, and in a watch event the watched player's.
	*jsonState
	Race *jsonRace `json:"race,omitempty"`
}

func (m *jsonMode) readLine() (string, error) { return m.input.next(m.session) }

func (m *jsonMode) readSecret(reply *view.View, question string) (string, error) {
	asking := withBlocks(reply, view.Text{{Text: question}})
	asking.Question = question
	m.show(asking)
	return m.readLine()
}

func (m *jsonMode) show(v *view.View) {
	if v.Kind == view.Event {
		m.unsent = appendJSON(m.unsent, m.event(v))
	} else {
		m.unsent = appendJSON(m.unsent, m.reply(v))
	}
}

func (m *jsonMode) showReport(reply *view.View, report league.Report) {
	object := m.reply(reply)
	object.League = report.Table
	object.Fault = report.Fault
	m.unsent = appendJSON(m.unsent, object)
}

func (m *jsonMode) refresh() {}

func (m *jsonMode) end([]view.Block) {}

func (m *jsonMode) text(v *view.View) string {
	return strings.TrimRight(string(m.style().AppendBlocks(nil, v.Blocks)), "\n")
}

func (m *jsonMode) event(v *view.View) jsonEvent {
	event := jsonEvent{Type: eventType, Kind: v.Event, From: v.From, Text: m.text(v), Race: newJSONRace(v.Race)}
	switch {
	case v.Moved:
		event.jsonState = new(newJSONState(v.State))
	case v.Watched != nil:
		event.jsonState = new(newJSONState(v.Watched.State))
	}
	if event.Text == "" && v.Race != nil {
		event.Text = text.RaceSummary(v.Race)
	}
	return event
}

func (m *jsonMode) reply(v *view.View) jsonReply {
	reply := jsonReply{
		Type:      replyType,
		OK:        succeeded(v),
		Error:     v.Error,
		Question:  v.Question,
		Verb:      v.Verb,
		Direction: v.Direction,
		Text:      m.text(v),
		jsonState: newJSONState(v.State),
		Try:       v.Try,
		Race:      newJSONRace(v.Race),
		Watching:  v.Watching,
	}
	if v.Kind == view.Welcome {
		reply.Type = welcomeType
		reply.Passphrase = m.Passphrase
	}
	if v.Question != "" {
		reply.Choices = neverNull(v.Choices)
	}
	return reply
}

func newJSONState(state view.State) jsonState {
	object := jsonState{
		Player:    state.Player,
		Location:  state.Location,
		Level:     state.Level,
		Square:    jsonSquare(state.Square),
		Exits:     neverNull(state.Exits),
		Items:     neverNull(state.Items),
		Monsters:  neverNull(state.Monsters),
		Inventory: neverNull(state.Inventory),
		Coins:     state.Coins,
		Health:    state.Health,
		Moves:     state.Moves,
		Puzzle:    newJSONPuzzle(state.Puzzle),
		Won:       state.Won,
		Ending:    state.Ending,
	}
	if state.Wares != nil {
		object.Wares = make([]jsonWare, len(state.Wares))
		for i, ware := range state.Wares {
			object.Wares[i] = jsonWare(ware)
		}
	}
	return object
}

func neverNull(names []string) []string {
	if names == nil {
		return []string{}
	}
	return names
}

func appendJSON[T jsonReply | jsonEvent | playback.Record | search.Record | wire.Message](out []byte, object T) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(object) // neither these types nor a buffer can fail
	return buffer.Bytes()
}
