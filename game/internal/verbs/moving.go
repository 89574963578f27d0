package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

func (l *Line) goSomewhere(c parser.Command) rules.Action {
	if way, isNamed := l.wayMeantBy(c); isNamed {
		return rules.Step{Direction: way}
	}
	if c.HasDirection && !l.goesByScenery(c) {
		return rules.Go{Direction: c.Direction, Steps: max(c.Count, 1)}
	}
	named := c.Things[0]
	if named.Scope&(parser.Place|parser.Self) != 0 || l.leadsSomewhere(named) || !l.onlyApproaches() {
		return l.enter(c)
	}
	if named.Scope == parser.Monster && named.HasDirection {
		return rules.Step{Direction: named.Direction}
	}
	return report(event.AtHand{Thing: thingOf(named), Held: named.Scope == parser.Held})
}

// wayMeantBy gives the real way of "go down the steps", where there is no way down, and the steps say that they go `east`.
func (l *Line) wayMeantBy(c parser.Command) (way maze.Direction, isNamed bool) {
	_, isExit := l.Here.Exit(c.Direction)
	meansWhatItSays := isExit || c.Direction < maze.Up
	if !c.HasDirection {
		meansWhatItSays = l.onlyApproaches()
	}
	if meansWhatItSays {
		return way, false
	}
	words := lettersOf(l.text)
	for _, feature := range l.Features() {
		for _, exit := range l.Here.Exits() {
			leadsThere := exit.To == nil && saysToType(feature.Description, exit.Direction.String())
			if leadsThere && namesThing(words, feature.Name, nil) {
				return exit.Direction, true
			}
		}
	}
	return way, false
}

// goesByScenery reports whether the direction of "go down the well" is no exit, though the thing does lead somewhere.
func (l *Line) goesByScenery(c parser.Command) bool {
	_, isExit := l.Here.Exit(c.Direction)
	return !isExit && len(c.Things) > 0 && l.leadsSomewhere(c.Things[0])
}

func (l *Line) leadsSomewhere(named parser.Thing) bool {
	return l.leadsToChamber(named) || l.isWayThrough(named)
}

var approachWords = list("to, goto, toward, towards, approach, visit")

// onlyApproaches tells "go to the tree" from "climb the tree" and "go through the wall".
func (l *Line) onlyApproaches() bool {
	return hasAny(lettersOf(l.text), approachWords)
}

// enter goes to a place or through a door, or else takes the one way in that there is.
func (l *Line) enter(c parser.Command) rules.Action {
	if len(c.Things) == 0 {
		return l.wayIn(false)
	}
	named := c.Things[0]
	switch {
	case named.Scope == parser.Place:
		return l.travel(c)
	case named.Scope == parser.Fixture && named.HasDirection:
		return rules.Step{Direction: named.Direction}
	case l.leadsToChamber(named), c.Verb == "enter" && l.namesChamberRoom(named):
		return rules.Travel{To: l.Here, Into: l.ChamberHere()}
	case l.isWayThrough(named):
		return l.wayIn(true)
	}
	for _, prop := range l.Props() {
		if prop.Hole != nil && prop.Name == named.Name {
			return rules.Step{Direction: *prop.Hole}
		}
	}
	refused := &event.Refused{Reason: event.NoFarther, Thing: thingOf(named)}
	if scenery := l.scenery(named.Name); scenery != nil && c.Word == "follow" {
		refused.Text = scenery.Description // a sign says where it leads
	}
	return report(refused)
}

// namesChamberRoom reports whether scenery is what a maze's room is called after, and a chamber opens off that room.
func (l *Line) namesChamberRoom(named parser.Thing) bool {
	return named.Scope == parser.Fixture && !l.InTown() && l.ChamberHere() != nil && sharesWord(named, lettersOf(l.Here.Name()))
}

func (l *Line) travel(c parser.Command) rules.Action {
	place := c.Things[0]
	// One stray word must not walk a player out of a maze. The repeat is spelt right, and so passes.
	if c.Word == "" && c.Assumed != "" && !l.InTown() {
		l.Memory.Confirm()
		return report(&event.Refused{Reason: event.ConfirmTravel, Text: place.Name})
	}
	if chamber := l.chamberNamed(place); chamber != nil {
		return l.visitChamber(c, chamber)
	}
	to := l.locate(place)
	if c.Verb == "enter" && l.IsAt(to) && !l.InTown() && l.ChamberHere() != nil {
		return rules.Travel{To: to, Into: l.ChamberHere()} // there is no other way farther in
	}
	return plan.Journey(l.State, to)
}

// wayIn takes an exit from the level, or else enters a chamber, or else takes the one way to a dead end of the town, such as a shop.
func (l *Line) wayIn(evenHome bool) rules.Action {
	var deadEnds []world.Exit
	for _, exit := range l.Here.Exits() {
		if exit.To != nil && (evenHome || exit.Leads != world.Home) {
			return rules.Step{Direction: exit.Direction}
		}
		if l.InTown() && l.Here.Level.Maze.Ways(l.Square.Step(exit.Direction)) == 1 {
			deadEnds = append(deadEnds, exit)
		}
	}
	if chamber := l.ChamberHere(); chamber != nil {
		return rules.Travel{To: l.Here, Into: chamber}
	}
	if len(deadEnds) == 1 {
		return rules.Step{Direction: deadEnds[0].Direction}
	}
	return refuse(event.NoWayIn)
}

var wayWords = []string{"gate", "door", "stair", "stairs", "steps", "ladder"}

// isWayThrough reports whether a thing is scenery that stands for a way out of this level: by its name, or because its
// description gives that way as a command.
func (l *Line) isWayThrough(named parser.Thing) bool {
	scenery := l.scenery(named.Name)
	if named.Scope != parser.Fixture || named.ID != sceneryID || scenery == nil {
		return false
	}
	return slices.ContainsFunc(l.Here.Exits(), func(exit world.Exit) bool {
		namesTheWay := saysToType(scenery.Description, exit.Direction.String())
		return exit.To != nil && (namesTheWay || slices.Contains(wayWords, scenery.Name))
	})
}

// leave goes home from a level's entrance, or out of a dead end. In a maze, "outside" is the town.
func (l *Line) leave(c parser.Command) rules.Action {
	if !l.InTown() && !l.Here.IsEntrance() && strings.HasSuffix(c.Word, "outside") {
		return plan.Journey(l.State, l.Game.World.Park())
	}
	exits := l.Here.Exits()
	inShop := l.InTown() && l.Here.Level.Maze.Ways(l.Square) == 1
	for _, exit := range exits {
		if exit.Leads == world.Home || inShop && exit.To == nil {
			return rules.Step{Direction: exit.Direction}
		}
	}
	if len(exits) == 1 {
		return rules.Step{Direction: exits[0].Direction}
	}
	return refuse(event.NoWayOut)
}

func (l *Line) run(c parser.Command) rules.Action { return rules.Run{Direction: c.Direction} }

func (l *Line) followWall(c parser.Command) rules.Action {
	if l.InPuzzle() {
		return refuse(event.OnlyMoves)
	}
	return rules.FollowWall{Left: strings.Contains(c.Word, "left")}
}

func (l *Line) explore(parser.Command) rules.Action {
	if l.InTown() {
		return refuse(event.TownKnown)
	}
	trail := plan.NearestUnseen(l.State)
	if trail == nil {
		return refuse(event.AllExplored)
	}
	return rules.Explore{Route: trail.Route()}
}
