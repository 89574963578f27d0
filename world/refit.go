package world

// Refitted is what fitting a saved character to an edited world came to.
type Refitted struct {
	// Edited is set if any level that they had visited has changed.
	Edited bool
	// Rebuilt lists the levels whose walls changed. The player's things, and the player if there, are now at the entrance.
	Rebuilt []*Level
	// Gone is set if a level is no more. What was the player's there is now in the Park.
	Gone bool
	// Issued lists the keys that newcomers now start with, and that the player has been given.
	Issued []*Item
}

// Refit fits a saved character's visits to the world, which may have been edited since. Nobody loses a
// possession, is left in a wall, or lacks a key that the world needs. In a world that has not been edited
// it changes nothing in play. Find is World.Level, or a cache of it.
func (w *World) Refit(p *Player, find func(id string) *Level) Refitted {
	var result Refitted
	displaced := w.keepVisits(p, find)
	for _, visit := range p.Visits() {
		level := find(visit.Level)
		if visit.Layout == level.Layout && visit.Contents == "" {
			visit.Contents = level.contentsText // format 1 did not record them
		}
		if visit.Layout != level.Layout || visit.Contents != level.contentsText {
			w.applyEdit(p, level)
			result.Edited = true
		}
		w.refitFoes(visit)
	}
	if p.Visit(townID) == nil {
		w.Furnish(p, w.Town)
	}
	for _, old := range displaced {
		w.rebuild(p, old, find(old.Level), &result)
	}
	w.leaveMovedChamber(p, find(p.Level))
	result.Issued = w.issueKeys(p)
	for _, visit := range p.visits {
		w.restoreKeys(p, find(visit.Level))
	}
	return result
}

// displacedVisit is a visit that has been taken from its player, because its level has changed or gone.
type displacedVisit struct {
	*Visit
	// holdsPlayer and holdsThread are noted at once, because another visit may take over its ID.
	holdsPlayer, holdsThread bool
	// attempt goes with the visit, where a numbered level is a logic maze.
	attempt Attempt
}

func (p *Player) displace(visit *Visit) displacedVisit {
	p.Forget(visit.Level)
	old := displacedVisit{Visit: visit, holdsPlayer: p.Level == visit.Level, holdsThread: p.ThreadLevel == visit.Level}
	if IsNumbered(visit.Level) {
		old.attempt = p.Attempts.Get(Named(visit.Level))
		p.Attempts.Set(Named(visit.Level), Attempt{})
	}
	return old
}

// keepVisits keeps each visit whose walls still stand, under whatever ID, and returns the others.
// The surer signs that a level is the same one are tried first.
func (w *World) keepVisits(p *Player, find func(id string) *Level) (displaced []displacedVisit) {
	for _, visit := range p.Visits() {
		level := find(visit.Level)
		if level == nil || !level.hasWallsOf(visit) {
			displaced = append(displaced, p.displace(visit))
		}
	}
	renamed := func(old displacedVisit) *Level {
		return w.unvisitedLevel(p, old, func(l *Level) bool { return l.Layout == old.Layout })
	}
	renamedAndEdited := func(old displacedVisit) *Level {
		if find(old.Level) != nil && p.Visit(old.Level) == nil {
			return nil // its own level is still there, with other walls
		}
		saved, _ := parseContents(old.Contents)
		return w.unvisitedLevel(p, old, func(l *Level) bool { return l.walls == saved.walls && l.hasWallsOf(old.Visit) })
	}
	editedSinceFormat1 := func(old displacedVisit) *Level {
		isPlain := w.Bare && IsNumbered(old.Level)
		if old.Contents != "" || IsDaily(old.Level) || isPlain {
			return nil // its walls are known to differ: the Layout of a day's maze or a plain one depends on nothing else
		}
		level := find(old.Level)
		if level == nil || p.Visit(level.ID) != nil || !level.fitsMapOf(p, old) {
			return nil
		}
		return level
	}
	for _, successor := range []func(displacedVisit) *Level{renamed, renamedAndEdited, editedSinceFormat1} {
		var left []displacedVisit
		for _, old := range displaced {
			if level := successor(old); level != nil {
				old.resumeIn(p, level)
			} else {
				left = append(left, old)
			}
		}
		displaced = left
	}
	return displaced
}

// unvisitedLevel finds a level that could be an old visit's under a new ID, or nil.
func (w *World) unvisitedLevel(p *Player, old displacedVisit, matches func(*Level) bool) *Level {
	if old.Level == townID {
		return nil
	}
	for _, level := range w.Levels {
		if p.Visit(level.ID) == nil && matches(level) {
			return level
		}
	}
	return nil
}

func (old displacedVisit) resumeIn(p *Player, level *Level) {
	p.Adopt(old.Visit, level.ID)
	if IsNumbered(level.ID) {
		p.Attempts.Set(Named(level.ID), old.attempt)
	}
	if old.holdsPlayer {
		p.Level = level.ID
	}
	if old.holdsThread {
		p.ThreadLevel = level.ID
	}
}

// rebuild furnishes afresh the level of a visit that could not be kept. The level is nil if it is gone.
func (w *World) rebuild(p *Player, old displacedVisit, level *Level, result *Refitted) {
	result.Edited = true
	switch {
	case level == w.Town:
		// The town is furnished before the rest, because the Park takes in what has nowhere else to go.
		result.Rebuilt = append(result.Rebuilt, level)
		old.moveTo(p, w.Park())
	case level == nil || p.Visit(level.ID) != nil:
		result.Gone = true
		old.moveTo(p, w.Park())
	default:
		w.Furnish(p, level)
		p.forgetRoute(level.ID)
		result.Rebuilt = append(result.Rebuilt, level)
		old.moveTo(p, level.Entrance())
	}
}

// forgetRoute does nothing unless the level is a logic maze.
func (p *Player) forgetRoute(level string) {
	attempt := p.Attempts.Get(Named(level))
	attempt.Route = ""
	p.Attempts.Set(Named(level), attempt)
}

// leaveMovedChamber puts a player in the Park if their chamber now opens where they have never
// been, since that could be behind a locked door.
func (w *World) leaveMovedChamber(p *Player, level *Level) {
	if level.Chamber != nil && !p.HasFound(level.Chamber) {
		p.Abandon(p.Visit(level.ID), w.Park())
	}
}

// Abandon forgets a visit, but moves what the player dropped there, and the player too if they
// are there, to a location in another level that they have visited.
func (p *Player) Abandon(visit *Visit, to Location) { p.displace(visit).moveTo(p, to) }

func (old displacedVisit) moveTo(p *Player, to Location) {
	for slot, pile := range old.Piles.All() {
		p.Visit(to.Level.ID).Lay(to.Square, slot.Name, Pile{Count: pile.Dropped, Dropped: pile.Dropped})
	}
	if old.holdsPlayer {
		p.Level, p.Square = to.Level.ID, to.Square
		p.EnteredAt = p.Moves
	}
	if old.holdsThread {
		p.ThreadLevel = ""
	}
}

// refitFoes follows an edit to the kinds of monster.
func (w *World) refitFoes(visit *Visit) {
	for home, foe := range visit.Foes.All() {
		if monster := w.Monster(home.Name); monster != nil {
			foe.Health = min(foe.Health, monster.Health)
		} else {
			foe = Foe{}
		}
		visit.Foes.Set(home, foe)
	}
}
