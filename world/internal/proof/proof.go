// Package proof searches every order in which a story can be played, for a goal that cannot be reached or can be spoilt.
package proof

import (
	"slices"

	"clew/world/story"
)

const (
	// MaxStates is the most combinations of facts that the proof of one goal may search.
	MaxStates = 50_000
	// MaxSteps is the most moves and conditions that may be tried for all the goals together.
	MaxSteps = 20_000_000
)

// Setting is what the proof must know of the world round a story.
type Setting struct {
	// Monsters has an Alive condition for each kind in each level at the start.
	Monsters story.Conditions
	// Carried lists the items that a player starts with.
	Carried []string
	// NameOf gives the name by which triggers know a kind of monster.
	NameOf func(kind string) string
	// Guardian must be false before the last stairs open, or is nil.
	Guardian *story.Condition
	// IsKept reports whether an item can be neither lost nor had but by the story, and IsKey whether it can always be had.
	IsKept, IsKey func(item string) bool
}

// Verdict is what the search found for one goal.
type Verdict struct {
	Reachable bool
	// TooLarge means that the search passed MaxStates, and TooLong that it passed MaxSteps.
	TooLarge, TooLong bool
	// Spoiler is a shortest list of moves after which the goal is shut for good, or nil.
	Spoiler []Move
}

// Move is something that a player can do to the story: set a Trigger off, kill a Monster, or take the last stairs.
type Move struct {
	Trigger *story.Trigger
	Monster string

	needs, makes story.Conditions
	// solves lists the riddles whose items it gives, if they are not yet solved.
	solves []*story.Riddle
	// unless lists what would take its place, each if all its conditions hold.
	unless []story.Conditions
	// chancy means that it takes coins or goods, which may have been spent. It can do harm, but cannot be counted on.
	chancy bool
}

// Prover searches every order in which a story can be played.
type Prover struct {
	moves []Move
	start story.Conditions
	// changers lists the moves that can change each subject.
	changers map[story.Condition][]int
	// steps counts the work done so far.
	steps int
}

// NewProver lists the moves of a story.
func NewProver(s *story.Story, setting Setting) *Prover {
	p := &Prover{start: slices.Clone(setting.Monsters)}
	p.addTriggers(s, setting)
	p.addKills(s, setting)
	p.addStairs(s, setting)
	for _, item := range setting.Carried {
		if setting.IsKept(item) {
			p.start = append(p.start, story.Condition{Test: story.Carrying, Name: item})
		}
	}
	p.listChangers()
	return p
}

func (p *Prover) addTriggers(s *story.Story, setting Setting) {
	rivals := rivalsIn(s)
	for _, way := range s.Ways() {
		move := Move{Trigger: way.Trigger, unless: rivals[way.Trigger]}
		if way.Starter != nil {
			move.fire(s, way.Starter)
			move.unless = slices.Concat(rivals[way.Starter], move.unless)
		}
		move.fire(s, way.Trigger)
		move.need(way.Needs, setting)
		p.moves = append(p.moves, move)
	}
}

// fire makes a trigger's effects part of the move.
func (m *Move) fire(s *story.Story, t *story.Trigger) {
	m.makes = append(m.makes, t.Changes()...)
	m.solves = append(m.solves, s.SolvedBy(t)...)
	m.chancy = m.chancy || t.Cost > 0
}

func (p *Prover) addStairs(s *story.Story, setting Setting) {
	var earlier []story.Conditions
	for _, ending := range s.Endings {
		stairs := Move{makes: story.Conditions{ending.Goal().Condition}, unless: slices.Clone(earlier)}
		stairs.need(ending.If, setting)
		if setting.Guardian != nil {
			stairs.needs = append(stairs.needs, opposite(*setting.Guardian))
		}
		p.moves = append(p.moves, stairs)
		earlier = append(earlier, ending.If)
	}
}

func (p *Prover) listChangers() {
	p.changers = map[story.Condition][]int{}
	for i, move := range p.moves {
		changed := slices.Clone(move.makes)
		for _, riddle := range move.solves {
			changed = append(changed, riddle.Rewards()...)
		}
		for _, c := range changed {
			p.changers[subject(c)] = append(p.changers[subject(c)], i)
		}
	}
}

// awaits lists all that decides whether the move can be made, and what it gives.
func (m Move) awaits() story.Conditions {
	all := slices.Concat(m.needs, slices.Concat(m.unless...))
	for _, riddle := range m.solves {
		all = append(all, riddle.Goal().Condition)
	}
	return all
}

// need leaves out the conditions on what comes and goes outside the story.
func (m *Move) need(conditions story.Conditions, setting Setting) {
	for _, c := range conditions {
		if c.Test != story.Carrying || setting.IsKept(c.Name) {
			m.needs = append(m.needs, c)
		} else if !c.Not && !setting.IsKey(c.Name) {
			m.chancy = true
		}
	}
}

// rivalsIn gives, for each trigger, the conditions of those that would take a happening from it.
func rivalsIn(s *story.Story) map[*story.Trigger][]story.Conditions {
	rivals := map[*story.Trigger][]story.Conditions{}
	for _, chapter := range s.Chapters {
		for i, t := range chapter.Triggers {
			for _, earlier := range chapter.Triggers[:i] {
				if displaces(earlier, t) {
					rivals[t] = append(rivals[t], earlier.If)
				}
			}
		}
	}
	return rivals
}

// displaces reports whether a trigger awaits what a later one does, wherever that one does.
func displaces(t, later *story.Trigger) bool {
	switch {
	case t.IsForAnything() && !later.IsForAnything():
		return false
	case t.On == story.Route:
		return false // routes are followed side by side
	case len(t.At) > 0 && len(later.At) == 0:
		return false
	}
	return t.Awaits(later.Example())
}

// addKills lets the player kill any monster that the story does not shield.
func (p *Prover) addKills(s *story.Story, setting Setting) {
	monsters := slices.Clone(p.start)
	for _, move := range p.moves {
		for _, made := range move.makes {
			if made.Test == story.Alive && !slices.Contains(monsters, subject(made)) {
				monsters = append(monsters, subject(made))
			}
		}
	}
	for _, alive := range monsters {
		kill := Move{Monster: alive.Name, needs: story.Conditions{alive}, makes: story.Conditions{opposite(alive)}}
		for _, chapter := range s.Chapters {
			if chapter.Level == alive.Level || chapter == s.Everywhere {
				kill.unless = append(kill.unless, shieldsIn(chapter, alive.Name, setting.NameOf(alive.Name))...)
			}
		}
		p.moves = append(p.moves, kill)
	}
}

// shieldsIn lists the conditions under which a monster is tame, or a trigger answers every blow at it.
func shieldsIn(c *story.Chapter, kind, name string) (shields []story.Conditions) {
	for _, tame := range c.Tames {
		if tame.Monster == kind {
			shields = append(shields, tame.If)
		}
	}
	for _, t := range c.Triggers {
		if t.At == nil && t.Awaits(story.Happening{Cue: story.Attack, Things: []string{name}}) {
			shields = append(shields, t.If)
		}
	}
	return shields
}

// Prove searches for a goal.
func (p *Prover) Prove(goal story.Goal) Verdict {
	s := p.bearingOn(subject(goal.Condition))
	s.explore(after(s.blank(), s.bits(p.start)))
	p.steps = s.steps
	switch {
	case len(s.nodes) > MaxStates:
		return Verdict{TooLarge: true}
	case s.steps > MaxSteps:
		return Verdict{TooLong: true}
	}
	s.markHopeful(s.bits(story.Conditions{goal.Condition}))
	verdict := Verdict{Reachable: s.nodes[0].hopeful}
	if lost := slices.IndexFunc(s.nodes, func(n node) bool { return !n.hopeful }); lost > 0 {
		verdict.Spoiler = s.movesTo(lost)
	}
	return verdict
}

// bearingOn keeps only the moves and facts that can affect a goal. Searching all the riddles at once would multiply them.
func (p *Prover) bearingOn(goal story.Condition) *search {
	s := &search{places: map[story.Condition]int{goal: 0}, steps: p.steps}
	var moves []Move
	isKept := make([]bool, len(p.moves))
	for waiting := (story.Conditions{goal}); len(waiting) > 0 && s.steps <= MaxSteps; waiting = waiting[1:] {
		for _, i := range p.changers[waiting[0]] {
			if isKept[i] {
				continue
			}
			isKept[i] = true
			moves = append(moves, p.moves[i])
			waiting = append(waiting, s.place(p.moves[i].awaits())...)
		}
	}
	for _, move := range moves {
		s.add(move)
	}
	return s
}

func opposite(c story.Condition) story.Condition {
	c.Not = !c.Not
	return c
}

// subject is c without its "not".
func subject(c story.Condition) story.Condition {
	c.Not = false
	return c
}
