package logic

// tidy takes away every mark that makes no difference. So no switch is left without
// something to move, and no gate without a switch.
func (c *climber) tidy(p *Puzzle) {
	for removed := true; removed; {
		removed = c.tidyRooms(p)
		removed = c.tidySides(p) || removed
	}
}

func (c *climber) tidyRooms(p *Puzzle) (removed bool) {
	before := c.judge(p, 0)
	for r := range room(len(p.marks)) {
		if !p.holds(r, inSomeRooms) {
			continue
		}
		mark := p.marks[r]
		p.marks[r] = ""
		if c.judge(p, 0).hasAnswerOf(before) {
			removed = true
		} else {
			p.marks[r] = mark
		}
	}
	return removed
}

func (c *climber) tidySides(p *Puzzle) (removed bool) {
	for _, s := range p.innerSides() {
		if isGate(p.sides[s.room][s.direction]) {
			removed = c.tidyGate(p, s) || removed
		}
	}
	return removed
}

// tidyGate makes a gate a gap if it bars no short cut, or a wall if it leads nowhere new.
func (c *climber) tidyGate(p *Puzzle, s side) (removed bool) {
	gate := p.sides[s.room][s.direction]
	before := c.judge(p, 0)
	p.setSide(s.room, s.direction, gap)
	if c.judge(p, 0).hasAnswerOf(before) {
		return true
	}
	p.setSide(s.room, s.direction, wall)
	if after := c.judge(p, 0); after.hasAnswerOf(before) && after.positions == before.positions {
		return true
	}
	p.setSide(s.room, s.direction, gate)
	return false
}

func (v verdict) hasAnswerOf(other verdict) bool {
	return v.par == other.par && v.routes <= other.routes
}
