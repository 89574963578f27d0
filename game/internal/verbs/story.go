package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/story"
)

// handling is the cues of a verb that is not particular: whatever the thing is for.
var handling = []story.Cue{story.Use, story.Give, story.Enter, story.Take, story.Open}

// cuesOf gives the cues that each row can be, in the order in which they are tried.
var cuesOf = map[string][]story.Cue{
	"examine": {story.Examine},
	"search":  {story.Use, story.Open, story.Take, story.Examine},
	"take":    {story.Take},
	"open":    {story.Open, story.Use},
	"unlock":  {story.Open, story.Use},
	"close":   {story.Use},
	"go":      {story.Enter},
	"enter":   {story.Enter},
	"leave":   {story.Leave},
	"give":    {story.Give, story.Use},
	"show":    {story.Give},
	"buy":     {story.Buy},
	"attack":  {story.Attack},
	"equip":   {story.Use, story.Give},
	"use":     handling,
	"push":    handling,
	"put":     handling,
	"xyzzy":   handling,
	"heal":    handling,
	"parry":   handling,
	"listen":  {story.Listen},
	"sleep":   {story.Enter, story.Use},
	"jump":    {story.Enter, story.Use},
}

// Some words of a row are cues of their own.
var cuesOfWords = map[string][]story.Cue{
	"smell": {story.Smell}, "sniff": {story.Smell},
	"touch": {story.Touch}, "feel": {story.Touch}, "lick": {story.Touch}, "pet": {story.Touch}, "stroke": {story.Touch},
	"hug": {story.Touch}, "kiss": {story.Touch}, "pat": {story.Touch}, "tickle": {story.Touch}, "cuddle": {story.Touch},
	"comfort": {story.Touch}, "soothe": {story.Touch}, "praise": {story.Touch},
	"cut": {story.Use}, "chop": {story.Use}, "slash": {story.Attack, story.Use}, "hit": {story.Attack, story.Use},
	"strike": {story.Attack, story.Use}, "bash": {story.Attack, story.Use}, "beat": {story.Attack, story.Use},
	"search": {story.Take, story.Examine}, "look in": {story.Open, story.Examine}, "look under": {story.Open, story.Examine},
	"peek under": {story.Open, story.Examine}, "look inside": {story.Open, story.Examine},
}

func cuesFor(c parser.Command) []story.Cue {
	if slices.Equal(effectsMeant[c.Word], swallowed) {
		return nil // to eat a thing is never to use it for a riddle
	}
	if cues, hasOwn := cuesOfWords[c.Word]; hasOwn {
		return cues
	}
	return cuesOf[c.Verb]
}

func (l *Line) hasStory() bool { return l.Game.World.Story.Chapters != nil }

// storyAction is what a command means to the story. It is nil where that is what it means anywhere.
func (l *Line) storyAction(c parser.Command) rules.Action {
	if !l.hasStory() {
		return nil
	}
	things, isAtHand := l.storyNames(c)
	if !isAtHand && c.Verb == "listen" {
		return l.fireFor(cuesFor(c))
	}
	if !isAtHand {
		return nil
	}
	if action := l.fenceAction(c); action != nil {
		return action
	}
	// A step names nothing, and is no way to enter anything.
	if len(things) == 0 && c.HasDirection {
		return nil
	}
	if trigger := l.awaiting(cuesFor(c), things, c.Word); trigger != nil {
		return rules.Fire{Trigger: trigger}
	}
	if table().byName[c.Verb].action == nil {
		return l.lackingAction(c)
	}
	return nil
}

// atHand is the scopes of the things that a trigger can await.
const atHand = parser.Held | parser.Fixture | parser.Monster

// storyNames gives what a command names, as triggers know them. It is false if one is not carried, or is elsewhere.
func (l *Line) storyNames(c parser.Command) (names []string, isAtHand bool) {
	things := c.Things
	if c.Second != nil {
		things = append(slices.Clip(things), *c.Second)
	}
	for _, thing := range things {
		name := storyName(thing)
		// A place stands for the scenery of its name, as the Treadmill does for the treadmill.
		isSceneryHere := thing.Scope == parser.Place && l.scenery(name) != nil
		if thing.Scope&atHand == 0 && !isSceneryHere {
			return nil, false
		}
		names = append(names, name)
	}
	return names, len(names) <= 2
}

// awaiting finds the trigger for the first of some cues that has one.
func (l *Line) awaiting(cues []story.Cue, things []string, gesture string) *story.Trigger {
	for _, cue := range cues {
		if trigger := l.Awaiting(story.Happening{Cue: cue, At: l.Square, Things: things, Gesture: gesture}); trigger != nil {
			return trigger
		}
	}
	return nil
}

// lackingAction answers a verb that only a story gives a meaning to, where it has given none.
func (l *Line) lackingAction(c parser.Command) rules.Action {
	if action := l.guessFromWords(cuesFor(c), 1); action != nil {
		return action
	}
	target := c.Second
	if len(c.Things) > 0 && (target == nil || target.Scope != parser.Monster) {
		target = &c.Things[0]
	}
	switch {
	case target == nil:
		return nil
	case target.Scope == parser.Monster:
		return report(event.Unheeded{Thing: thingOf(*target)})
	}
	return report(event.Fruitless{Thing: thingOf(*target)})
}

func (l *Line) journal(parser.Command) rules.Action {
	switch words := lettersOf(l.text); {
	case slices.Contains(words, "story"):
		return report(event.StorySoFar)
	case slices.Contains(words, "clues"), slices.Contains(words, "all"):
		return report(event.AllClues)
	}
	return report(event.OpenQuestions)
}
