package story

import "slices"

// Way is one way to bring a trigger about, with all that it takes. Hints and the proof both plan with these.
type Way struct {
	Trigger *Trigger
	// Who is the monster or runner that the trigger awaits, and Starter the trigger that sets such a runner off.
	Who     string
	Starter *Trigger
	// Needs must hold beforehand, and Makes hold afterwards.
	Needs, Makes Conditions
}

// Ways lists the ways to every trigger that changes anything, in the order of the files.
func (s *Story) Ways() (ways []Way) {
	for _, chapter := range s.Chapters {
		for _, t := range chapter.Triggers {
			if makes := s.makes(t); makes != nil && !t.Idle {
				ways = append(ways, s.waysTo(chapter, Way{Trigger: t, Needs: t.If, Makes: makes})...)
			}
		}
	}
	return ways
}

func (s *Story) makes(t *Trigger) Conditions {
	made := t.Changes()
	for _, riddle := range s.SolvedBy(t) {
		made = append(made, riddle.Rewards()...)
	}
	return made
}

// SolvedBy lists the riddles whose facts a trigger sets.
func (s *Story) SolvedBy(t *Trigger) (riddles []*Riddle) {
	for _, fact := range t.Set {
		if riddle := s.Riddle(fact); riddle != nil {
			riddles = append(riddles, riddle)
		}
	}
	return riddles
}

// Rewards is what solving the riddle makes true, besides its own fact.
func (r *Riddle) Rewards() (all Conditions) {
	for _, item := range r.Items {
		all = append(all, Condition{Test: Carrying, Name: item})
	}
	return all
}

// Changes is what a trigger makes true every time, and so leaves out the rewards of riddles.
func (t *Trigger) Changes() (made Conditions) {
	add := func(like Condition, names ...string) {
		for _, name := range names {
			like.Name = name
			made = append(made, like)
		}
	}
	add(Condition{Test: Carrying, Not: true}, t.Take...)
	add(Condition{Test: Carrying}, t.Give...)
	add(Condition{Test: Alive, Level: t.Level, Not: true}, t.Banish...)
	if t.Summon != "" {
		add(Condition{Test: Alive, Level: t.Level}, t.Summon)
	}
	add(Condition{Test: IsSet, Not: true}, t.Clear...)
	add(Condition{Test: IsSet}, t.Set...)
	if t.End != nil {
		add(Condition{Test: Reached}, t.End.Name)
	}
	return made
}

// waysTo adds to a way what its cue needs, once for each monster or runner that could bring it about.
func (s *Story) waysTo(chapter *Chapter, way Way) (ways []Way) {
	if way.Trigger.On == Fenced {
		return []Way{way.needing(chapter.fenceNeeds())}
	}
	if way.Trigger.Who == nil {
		return way.withThingsOf(way.Trigger)
	}
	for _, who := range way.Trigger.Who {
		way.Who = who
		starters := chapter.starters(who)
		switch {
		case who == MouseName && s.Mouse != nil:
			ways = append(ways, way.needing(s.Mouse.If))
		case starters != nil:
			ways = append(ways, s.waysByRunner(chapter, way, starters)...)
		default:
			ways = append(ways, chapter.waysByMonster(way)...)
		}
	}
	return ways
}

func (w Way) needing(more Conditions) Way {
	w.Needs = slices.Concat(w.Needs, more)
	return w
}

// withThingsOf gives a way once for each way to have a trigger's things at hand.
func (w Way) withThingsOf(t *Trigger) (ways []Way) {
	if t.AtHand == nil {
		return []Way{w}
	}
	for _, needs := range t.AtHand {
		ways = append(ways, w.needing(needs))
	}
	return ways
}

func (c *Chapter) fenceNeeds() Conditions {
	if c.Fence == nil {
		return nil
	}
	return Conditions{{Test: Carrying, Name: c.Fence.Items[0]}}
}

// starters lists the triggers that set a runner off.
func (c *Chapter) starters(who string) (starters []*Trigger) {
	for _, t := range c.Triggers {
		if t.Run != nil && t.Run.Who == who {
			starters = append(starters, t)
		}
	}
	return starters
}

func (s *Story) waysByRunner(chapter *Chapter, way Way, starters []*Trigger) (ways []Way) {
	for _, starter := range starters {
		started := way.needing(starter.If).needing(chapter.fenceNeeds())
		started.Starter = starter
		started.Makes = slices.Concat(s.makes(starter), way.Makes)
		ways = append(ways, started.withThingsOf(starter)...)
	}
	return ways
}

// waysByMonster has a monster led where it must go, if it can be made to follow.
func (c *Chapter) waysByMonster(way Way) (ways []Way) {
	alive := Conditions{{Test: Alive, Name: way.Who, Level: c.Level}}
	for _, tame := range c.Tames {
		if tame.Monster == way.Who && tame.Follows && way.Trigger.On != Charge {
			ways = append(ways, way.needing(tame.If).needing(alive))
		}
	}
	if ways == nil {
		return []Way{way.needing(alive)}
	}
	return ways
}
