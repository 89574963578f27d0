package game

import (
	"unicode/utf8"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

type command = parser.Command

// turn is one line being played, and the reply that it builds.
type turn struct {
	*character
	dm        *DungeonMaster
	seat      *seat
	day, line string
	reply     *view.View
	// alarmed means that a new danger has come up, which stops a walk or a chain.
	alarmed bool
	// died means that the character has just woken in the Park.
	died bool
	// met means that the player has just walked in on the foes here, who do not strike this turn.
	met bool
	// left holds the foes in the room that the player has just stepped out of.
	left []foe
}

func (dm *DungeonMaster) begin(s *seat, kind view.Kind, day string) *turn {
	dm.touch(s.character)
	return &turn{character: s.character, dm: dm, seat: s, day: day, reply: &view.View{Kind: kind}}
}

func (t *turn) end() {
	t.addState()
	t.dm.deliver(t.seat, t.reply)
	if t.reply.Last {
		t.dm.Leave(t.seat.id)
	}
}

// play runs a line's commands until one fails, meets danger, or needs the connection to do something.
func (t *turn) play(line string) {
	if utf8.RuneCountInString(line) > view.MaxLine {
		t.refuse("limit", "That line is too long: the limit is {} characters.", number(view.MaxLine))
		return
	}
	t.line = line
	for chain := table().parser.Parse(line, &t.seat.memory); chain.More(); {
		if t.alarmed {
			t.refuse("interrupted", "You stop there, and leave the rest undone.")
			break
		}
		c, failure := chain.Next(scene{t})
		if t.understood(c, failure); failure != nil {
			t.explain(failure)
			return
		}
		if c.Assumed != "" {
			t.add(faintLine("(" + c.Assumed + ")"))
		}
		table().byName[c.Verb].run(t, c)
		if t.failed() || t.reply.Last || t.reply.Spoke || t.reply.Request != nil {
			break
		}
	}
	if !t.reply.Last && t.reply.Request == nil && (!t.failed() || t.alarmed) {
		t.offerTip()
	}
}

// understood notes how the latest command was read.
func (t *turn) understood(c command, failure *parser.Failure) {
	if failure != nil {
		c = command{Verb: failure.Verb, Direction: failure.Direction, HasDirection: failure.HasDirection}
	}
	t.reply.Verb, t.reply.Direction = "", ""
	if v := table().byName[c.Verb]; v != nil {
		t.reply.Verb = v.reported()
	}
	if c.HasDirection && (t.reply.Verb == "go" || t.reply.Verb == "run" || t.reply.Verb == "flee") {
		t.reply.Direction = c.Direction.String()
	}
}

func (t *turn) add(block view.Block) { t.reply.Blocks = append(t.reply.Blocks, block) }

// say takes the game's or an author's words as its format. A player's words go only in spans.
func (t *turn) say(format string, spans ...view.Span) { t.add(view.Format(format, spans...)) }

// appendToLast goes on with the paragraph just said.
func (t *turn) appendToLast(spans ...view.Span) {
	last := &t.reply.Blocks[len(t.reply.Blocks)-1]
	*last = append((*last).(view.Text), spans...)
}

// refuse says why a command was not done. It must come before any change.
func (t *turn) refuse(code, format string, spans ...view.Span) {
	t.reply.Error = code
	t.say(format, spans...)
}

func (t *turn) ask(code, question string, choices ...string) {
	t.refuse(code, question)
	t.reply.Question, t.reply.Choices = view.Format(question).String(), choices
}

func (t *turn) failed() bool { return t.reply.Error != "" }

func (t *turn) item(name string) *world.Item { return t.dm.world.Item(name) }

// spend ends an action that takes a turn, other than a step, and says how things stand after it.
func (t *turn) spend() {
	t.left = nil
	if t.pass(); t.died {
		t.describe(true)
		return
	}
	for _, threat := range t.threats(false) {
		t.add(threat)
	}
	t.finishLevel()
}
