package story

import "slices"

// MaxStates is the most combinations of facts that the proof of one goal may search.
const MaxStates = 50_000

// Setting is what the proof must know of the world round a story.
type Setting struct {
	// Monsters has an Alive condition for each kind in each level at the start.
	Monsters Conditions
	// Guardian must be false before the last stairs open, or is nil.
	Guardian *Condition
	// IsKept reports whether an item can be neither lost nor had but by the story, and IsKey whether it can always be had.
	IsKept, IsKey func(item string) bool
}

// Verdict is what the search found for one goal.
type Verdict struct {
	Reachable, TooLarge bool
	// Spoiler is a shortest list of moves after which the goal is shut for good, or nil.
	Spoiler []Move
}

// Move is something that a player can do to the story: set a Trigger off, kill a Monster, or take the last stairs.
type Move struct {
	Trigger *Trigger
	Monster string

	needs, makes Conditions
	// unless lists what would take its place, each if all its conditions hold.
	unless []Conditions
	// chancy means that it takes coins or goods, which may have been spent. It can do harm, but cannot be counted on.
	chancy bool
}

// Prover searches every order in which a story can be played.
type Prover struct {
	moves []Move
	start Conditions
}

// NewProver lists the moves of a story.
func NewProver(s *Story, setting Setting) *Prover {
	p := &Prover{start: setting.Monsters}
	for _, way := range s.Ways() {
		move := Move{Trigger: way.Trigger, makes: way.Makes, unless: s.rivals(way.Trigger), chancy: way.Trigger.Cost > 0}
		move.need(way.Needs, setting)
		p.moves = append(p.moves, move)
	}
	p.addKills(s)
	var earlier []Conditions
	for _, ending := range s.Endings {
		stairs := Move{makes: Conditions{ending.Goal().Condition}, unless: slices.Clone(earlier)}
		stairs.need(ending.If, setting)
		if setting.Guardian != nil {
			stairs.needs = append(stairs.needs, setting.Guardian.Opposite())
		}
		p.moves = append(p.moves, stairs)
		earlier = append(earlier, ending.If)
	}
	return p
}

// need leaves out the conditions on what comes and goes outside the story.
func (m *Move) need(conditions Conditions, setting Setting) {
	for _, c := range conditions {
		if c.Test != Carrying || setting.IsKept(c.Name) {
			m.needs = append(m.needs, c)
		} else if !c.Not && !setting.IsKey(c.Name) {
			m.chancy = true
		}
	}
}

// rivals gives the conditions of each trigger that would take a happening from this one.
func (s *Story) rivals(t *Trigger) (rivals []Conditions) {
	for _, chapter := range s.Chapters {
		for _, earlier := range chapter.Triggers[:max(slices.Index(chapter.Triggers, t), 0)] {
			if earlier.displaces(t) {
				rivals = append(rivals, earlier.If)
			}
		}
	}
	return rivals
}

// displaces reports whether a trigger awaits what a later one does, wherever that one does.
func (t *Trigger) displaces(later *Trigger) bool {
	switch {
	case t.IsForAnything() && !later.IsForAnything():
		return false
	case t.On == Route:
		return false // routes are followed side by side
	case len(t.At) > 0 && len(later.At) == 0:
		return false
	}
	return t.Awaits(later.Example())
}

// addKills lets the player kill any monster that is not tame.
func (p *Prover) addKills(s *Story) {
	monsters := slices.Clone(p.start)
	for _, move := range p.moves {
		for _, made := range move.makes {
			if made.Test == Alive && !slices.Contains(monsters, made.Subject()) {
				monsters = append(monsters, made.Subject())
			}
		}
	}
	tames := map[Condition][]Conditions{}
	for _, chapter := range s.Chapters {
		for _, tame := range chapter.Tames {
			alive := Condition{Test: Alive, Name: tame.Monster, Level: chapter.Level}
			tames[alive] = append(tames[alive], tame.If)
		}
	}
	for _, alive := range monsters {
		kill := Move{Monster: alive.Name, needs: Conditions{alive}, makes: Conditions{alive.Opposite()}, unless: tames[alive]}
		p.moves = append(p.moves, kill)
	}
}

// Prove searches for a goal.
func (p *Prover) Prove(goal Goal) Verdict {
	s := p.bearingOn(goal.Condition)
	complete := s.explore(s.after(s.blank(), p.start))
	if !complete {
		return Verdict{TooLarge: true}
	}
	s.markHopeful(goal.Condition)
	verdict := Verdict{Reachable: s.nodes[0].hopeful}
	if lost := slices.IndexFunc(s.nodes, func(n node) bool { return !n.hopeful }); lost > 0 {
		verdict.Spoiler = s.movesTo(lost)
	}
	return verdict
}

// bearingOn keeps only the moves and facts that can affect a goal. Searching all the riddles at once would multiply them.
func (p *Prover) bearingOn(goal Condition) *search {
	s := &search{places: map[Condition]int{goal: 0}}
	bears := func(c Condition) bool {
		_, known := s.places[c.Subject()]
		return known
	}
	kept := make([]bool, len(p.moves))
	for before := -1; before < len(s.moves); {
		before = len(s.moves)
		for i, move := range p.moves {
			if kept[i] || !slices.ContainsFunc(move.makes, bears) {
				continue
			}
			kept[i] = true
			s.moves = append(s.moves, move)
			for _, c := range slices.Concat(move.needs, slices.Concat(move.unless...)) {
				if !bears(c) {
					s.places[c.Subject()] = len(s.places)
				}
			}
		}
	}
	return s
}
