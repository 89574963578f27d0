package narrate

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/story"
)

// mostHintedMoves keeps a hinted line short enough to type.
const mostHintedMoves = 8

func (r *Reply) hintOnStory(h event.Hint) bool {
	switch h.Advice {
	case event.Nudge:
		r.say(h.About.Nudge)
		r.offerMore("says more")
	case event.Explain:
		r.say(h.About.Explain)
		r.offerMore("gives the command")
	case event.Act:
		command := r.commandFor(h)
		r.try(command, "Try `{}`.", plain(command))
	default:
		return false
	}
	return true
}

func (r *Reply) offerMore(what string) {
	text := join(view.Format("`hint`"), faintLine(" again "+what+"."))
	if !r.s.InTown() {
		text = join(text, view.Format(" `hint stairs`"), faintLine(" leaves the riddle be."))
	}
	r.add(text)
}

func (r *Reply) commandFor(h event.Hint) string {
	deed := h.Deed
	switch deed.Kind {
	case event.Perform:
		return performing(h.About.Example())
	case event.Journey:
		return goingTo(h.Where, r.s.Here)
	case event.Walk:
		return walking(deed.Route)
	case event.Steer:
		return moving(deed.Moves)
	case event.Pause:
		return "wait"
	case event.Send:
		return "send mouse " + deed.Route[0].String()
	case event.Fence:
		return "put " + deed.Item + " " + deed.Route[0].String()
	case event.EnterChamber:
		return "enter"
	}
	return ""
}

// performing is the plainest command that makes something happen.
func performing(h story.Happening) string {
	verb, link := string(h.Cue), " on "
	switch h.Cue {
	case story.Say:
		return "answer " + h.Phrase
	case story.Ask:
		return strings.Join(slices.Concat([]string{verb}, h.Things, []string{"about", h.Phrase}), " ")
	case story.Talk, story.Listen:
		verb += " to"
	case story.Give:
		link = " to "
	case story.Attack, story.Open:
		link = " with "
	}
	if len(h.Things) > 0 {
		return verb + " " + strings.Join(h.Things, link)
	}
	if h.Gesture != "" {
		return h.Gesture
	}
	return string(h.Cue)
}

func walking(route []maze.Direction) string {
	moves := make([]logic.Move, len(route))
	for i, d := range route {
		moves[i] = logic.Move(d)
	}
	return moving(moves)
}

// moving is a line of the first few of some moves.
func moving(moves []logic.Move) string {
	var words []string
	for _, m := range moves[:min(len(moves), mostHintedMoves)] {
		words = append(words, m.String())
	}
	return strings.Join(words, ", ")
}
