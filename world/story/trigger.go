package story

import (
	"slices"

	"clew/world/maze"
)

// Trigger has its effects when something happens and its conditions hold. Of several that could, the first does.
type Trigger struct {
	On Cue
	// Level is its chapter's, and At is where it happens: to the monster or the runner, if there is one.
	Level string
	At    Area
	If    Conditions

	// Things and With name what a verb is done to. Gestures are verbs that fire it with no need of a thing, such as "sit".
	Things, With, Gestures []string
	// AtHand has the conditions of each way for one of those things to be there to name. It is nil if If is enough.
	AtHand []Conditions
	// Words are what is said, or asked about. Secret ones are not listed, nor looked for in other commands.
	Words  []string
	Secret bool
	// Who names kinds of monster, or runners.
	Who []string
	// Steps is a route from At, or the one direction of a charge.
	Steps []maze.Direction
	// Turn is its place in the chapter's cycle, from 1.
	Turn int
	// Idle means that the world lacks what it awaits, so that nothing may count on it.
	Idle bool

	Effects

	// Nudge and Explain are its first two hints. Note stands in the journal, once its first fact is set.
	Nudge, Explain, Note string
	// Source is its file and line, and ID tells it from the world's other triggers.
	Source, ID string
}

// Effects are what a trigger does.
type Effects struct {
	// Piece is part of the story. It follows the Text, and is kept as a note is.
	Text, Piece string
	Set, Clear  []string
	Give, Take  []string
	Cost        int
	// Open names doors, and props that are holes.
	Open []string
	// Summon puts a monster of a kind at To, alive again if need be. Banish removes all of some kinds.
	Summon string
	To     maze.Square
	Banish []string
	// Go moves the player within the level.
	Go  *maze.Square
	Run *Run
	End *Ending
}

// Cue is a kind of thing that sets a trigger off.
type Cue string

// The cues that are verbs done to things. Each stands for all the ways to say it.
const (
	Examine Cue = "examine"
	Take    Cue = "take"
	Use     Cue = "use"
	Open    Cue = "open"
	Enter   Cue = "enter"
	Leave   Cue = "leave"
	Give    Cue = "give"
	Buy     Cue = "buy"
	Attack  Cue = "attack"
	Listen  Cue = "listen"
	Smell   Cue = "smell"
	Touch   Cue = "touch"
	Talk    Cue = "talk"
)

// The other cues.
const (
	Ask    Cue = "ask"    // a topic is raised
	Say    Cue = "say"    // a word is said
	Arrive Cue = "arrive" // the player comes into a room
	Route  Cue = "route"  // the player has walked some steps
	Turn   Cue = "turn"   // a turn of the cycle comes round
	Fenced Cue = "fence"  // the player sets the fence
	Solve  Cue = "solve"  // the player first finishes a chamber
	Reach  Cue = "reach"  // a runner or a monster comes into a room
	Stop   Cue = "stop"   // a follower can get no nearer
	Charge Cue = "charge" // a monster's charge ends at a wall
	Meet   Cue = "meet"   // a monster and the player come together
)

var verbs = []Cue{Examine, Take, Use, Open, Enter, Leave, Give, Buy, Attack, Listen, Smell, Touch, Talk}

// IsVerb reports whether the cue is a verb done to things.
func (c Cue) IsVerb() bool { return slices.Contains(verbs, c) }

// Cues lists them all.
func Cues() []Cue {
	return append(slices.Clone(verbs), Ask, Say, Arrive, Route, Turn, Fenced, Solve, Reach, Stop, Charge, Meet)
}

// Happening is something that may set a trigger off. Its Cue says which of the other fields count.
type Happening struct {
	Cue Cue
	At  maze.Square
	// Things holds the one or two that a command named, and Gesture is its verb as it was typed.
	Things  []string
	Gesture string
	// Phrase is the one of a trigger's Words that was said. It is empty for words that no trigger has.
	Phrase string
	Who    string
	Side   maze.Direction
	Turn   int
}

// Awaits reports whether the trigger is for a happening, its conditions aside.
func (t *Trigger) Awaits(h Happening) bool {
	if t.On != h.Cue || !t.At.Holds(h.At) {
		return false
	}
	switch t.On {
	case Say:
		return t.hears(h.Phrase)
	case Ask:
		return t.hears(h.Phrase) && slices.Equal(t.Things, h.Things)
	case Turn:
		return t.Turn == h.Turn
	case Reach, Stop, Meet:
		return slices.Contains(t.Who, h.Who)
	case Charge:
		return slices.Contains(t.Who, h.Who) && (t.Steps == nil || t.Steps[0] == h.Side)
	case Arrive, Route, Fenced, Solve:
		return true
	}
	return t.concerns(h)
}

func (t *Trigger) hears(phrase string) bool {
	return slices.Contains(t.Words, phrase) || t.Words == nil && phrase == ""
}

// IsForAnything reports whether the trigger awaits a verb, whatever that is done to.
func (t *Trigger) IsForAnything() bool {
	return t.Things == nil && t.Gestures == nil && t.On.IsVerb()
}

// concerns takes two things in either order, and either alone, so that no way of putting it need be guessed.
func (t *Trigger) concerns(h Happening) bool {
	isThing := func(name string) bool { return slices.Contains(t.Things, name) }
	isWith := func(name string) bool { return slices.Contains(t.With, name) }
	switch {
	case t.IsForAnything():
		return true
	case t.Things == nil, len(h.Things) == 0:
		return slices.Contains(t.Gestures, h.Gesture)
	case t.With == nil:
		return slices.ContainsFunc(h.Things, isThing)
	case len(h.Things) == 1:
		return isThing(h.Things[0]) || isWith(h.Things[0])
	}
	return slices.ContainsFunc(h.Things, isThing) && slices.ContainsFunc(h.Things, isWith)
}

// Example is the plainest happening that the trigger awaits.
func (t *Trigger) Example() Happening {
	h := Happening{Cue: t.On, Turn: t.Turn}
	h.At = firstOf(t.At)
	h.Things = slices.Concat(t.Things[:min(1, len(t.Things))], t.With[:min(1, len(t.With))])
	h.Gesture = firstOf(t.Gestures)
	h.Phrase = firstOf(t.Words)
	h.Who = firstOf(t.Who)
	h.Side = firstOf(t.Steps)
	return h
}

// firstOf is the zero value for an empty list.
func firstOf[T any](list []T) (first T) {
	if len(list) > 0 {
		first = list[0]
	}
	return first
}

// MovesPlayer reports whether the effects put the player somewhere else.
func (e *Effects) MovesPlayer() bool { return e.Go != nil || e.End != nil }

// OnlyNotes reports whether the effects do no more than speak and keep facts, which takes no turn.
func (e *Effects) OnlyNotes() bool {
	movesThings := len(e.Give)+len(e.Take)+len(e.Open)+len(e.Banish) > 0
	movesSomeone := e.MovesPlayer() || e.Summon != "" || e.Run != nil
	return !movesThings && !movesSomeone && e.Cost == 0
}
