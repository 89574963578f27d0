package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/maze"
	"clew/world/story"
)

func (l *Line) send(c parser.Command) rules.Action {
	if refused := l.CheckMouse(); refused != nil {
		return report(refused)
	}
	if !c.HasDirection {
		return refuse(event.SendWhere)
	}
	return rules.SendMouse{Direction: c.Direction}
}

var errandWords = list("send, fetch, get, bring, retrieve, gnaw, chew, through, into, under, down, in")

// errandIn gives the way that some words send the mouse: the one named, or that of the hole or the door here.
func (l *Line) errandIn(words []string) (way string, isErrand bool) {
	if !slices.Contains(words, story.MouseName) || l.Game.World.Story.Mouse == nil {
		return "", false
	}
	if !addressesMouse(words) && !slices.Contains(errandWords, words[0]) && !mayBeOrder(words) {
		return "", false
	}
	if way := compassIn(words); way != "" {
		return way, true
	}
	for _, prop := range l.Props() {
		if prop.Hole != nil && (namesThing(words, prop.Name, prop.Words) || hasAny(words, errandWords)) {
			return prop.Hole.String(), true
		}
	}
	for _, lock := range l.LocksHere() {
		side, isDoor := l.SideOf(lock)
		if isDoor && (namesThing(words, lock.Name, nil) || hasAny(words, errandWords)) {
			return side.String(), true
		}
	}
	return "", false
}

// addressesMouse holds for words that begin as "tell mouse" and "ask the mouse" do.
func addressesMouse(words []string) bool {
	if words[0] != "tell" && words[0] != "ask" {
		return false
	}
	between := words[1:slices.Index(words, story.MouseName)]
	return len(between) == 0 || slices.Equal(between, []string{"the"})
}

// compassIn names the first point of the compass among some words. Its letter counts only at their end.
func compassIn(words []string) string {
	for i, word := range words {
		for _, d := range maze.Compass() {
			name := d.String()
			isItsLetter := word == name[:1] && i == len(words)-1
			if word == name || word == name+"ern" || isItsLetter {
				return name
			}
		}
	}
	return ""
}

// fenceItems lists what this level's fence can be made of.
func (l *Line) fenceItems() []string {
	if chapter := l.Chapter(); chapter != nil && chapter.Fence != nil {
		return chapter.Fence.Items
	}
	return nil
}

// fenceMentioned is the first such item that is carried, and that the line mentions.
func (l *Line) fenceMentioned() string {
	for _, name := range l.fenceItems() {
		if l.Has(name) > 0 && namesThing(lettersOf(l.text), name, l.Item(name).Words) {
			return name
		}
	}
	return ""
}

// fenceAction is nil unless a command handles what the fence is made of. To use an item that has a use of its own is not to.
func (l *Line) fenceAction(c parser.Command) rules.Action {
	if len(c.Things) != 1 || c.Things[0].Scope != parser.Held || !slices.Contains(l.fenceItems(), c.Things[0].Name) {
		return nil
	}
	item := l.Item(c.Things[0].Name)
	if c.Verb == "take" || slices.Contains(liftingWords, c.Word) {
		return l.liftFence(item.Name)
	}
	isHandled := slices.Contains(cuesFor(c), story.Use) || c.Verb == "drop"
	isPlainUse := c.Second == nil && (c.Verb == "use" || c.Verb == "drop")
	meansOwnUse := isPlainUse && !item.Kept
	if !isHandled || meansOwnUse {
		return nil
	}
	return l.setFence(item.Name, c)
}

var liftingWords = list("untie, unfasten, loosen, remove")

// liftFence is nil if no fence is set.
func (l *Line) liftFence(item string) rules.Action {
	if _, _, isSet := l.Fence(); !isSet {
		return nil
	}
	return rules.LiftFence{Item: item}
}

// setFence takes the way ahead, or the next open one, if the command names none.
func (l *Line) setFence(item string, c parser.Command) rules.Action {
	if c.HasDirection {
		return rules.SetFence{Item: item, Side: c.Direction}
	}
	ahead := l.State.Facing
	side := ahead.Opposite()
	for _, d := range []maze.Direction{ahead.Left(), ahead.Right(), ahead} {
		if l.Here.Level.Maze.Open(l.Square, d) {
			side = d
		}
	}
	return rules.SetFence{Item: item, Side: side, Guessed: true}
}
