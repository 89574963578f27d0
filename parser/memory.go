package parser

import (
	"strings"

	"clew/world/maze"
)

// Memory is what the parser keeps about one player between lines. The zero value is ready to use.
type Memory struct {
	// Bearings are the caller's to keep, and so is Talking: whether the player is in a conversation.
	Bearings Bearings
	Talking  bool

	last     string      // the command that "again" repeats
	them     []reference // the things last named; "it", if they are all alike
	shown    []reference // the things that the caller has mentioned since
	question *question
	mistake  *template // the command round the word that "oops" replaces
}

// Bearings are the places that a player may refer to without naming them.
type Bearings struct {
	// Origin is "where I was", and LeftMaze what that means in the town. Destination is where "keep going" leads.
	Origin, LeftMaze, Destination Spot
}

// Spot is a square of the level with some ID. The zero value is nowhere.
type Spot struct {
	Level  string
	Square maze.Square
}

// reference finds a thing again in a later scene, in which its ID may have changed.
type reference struct {
	id    int
	label string
}

// template is a command with a hole in it.
type template struct{ before, after string }

func (t template) fill(words string) string { return t.before + " " + words + " " + t.after }

type question struct {
	template        // where the answer goes; for a yes-or-no question, before is the whole command
	code     string // CodeMissing, CodeAmbiguous or CodeConfirm
	choices  []string
	byCaller bool
}

// Confirm notes that the caller has asked a yes-or-no question about the command that it was last given. If the next
// line is a yes, that command comes back with Confirmed set; any other command drops the question.
func (m *Memory) Confirm() {
	m.question = &question{template: template{before: m.last}, code: CodeConfirm, byCaller: true}
}

// Mention notes the things that the caller has just described. Until the player names others, "it" and "them" stand for
// these, where they suit the verb.
func (m *Memory) Mention(things ...Thing) { m.shown = references(things) }

// note keeps what later lines may refer to.
func (m *Memory) note(result *reading) {
	if result.failedWith(CodeEmpty) || result.keepsLast {
		return // a blank line leaves a question standing
	}
	m.question = nil
	m.mistake = nil
	if result.failure != nil {
		m.noteFailure(result)
		return
	}
	m.last = result.corrected()
	if len(result.Things) > 0 && !result.Things[0].isIn(Place|Self) {
		m.them = references(result.Things)
		m.shown = nil
	}
}

func (m *Memory) noteFailure(result *reading) {
	// Repeating a failure must not carry out the repair that it only offered.
	m.last = strings.TrimSpace(result.typed())
	switch failure := result.failure; {
	case failure.Code == CodeConfirm:
		m.question = &question{template: template{before: result.corrected()}, code: CodeConfirm}
	case failure.Question:
		m.question = &question{template: result.around(result.fault), code: failure.Code, choices: failure.Choices}
	case result.fault != span{}:
		m.mistake = new(result.around(result.fault))
	}
}

func references(things []Thing) []reference {
	refs := make([]reference, len(things))
	for i := range things {
		refs[i] = reference{things[i].ID, things[i].label()}
	}
	return refs
}
