package mouse

// pledge escapes from every island, because a lap of one unwinds its sum of
// turns. A lap of the outer wall only adds to the sum, so the referee ends the run there.
func pledge(m legs) {
	leftTurns := 0
	for m.running() {
		if leftTurns > 0 {
			m.turnRight()
			leftTurns--
		} else {
			m.touchWall()
		}
		for i := 0; i < maxTurns && m.wallAhead(); i++ {
			m.turnLeft()
			leftTurns++
		}
		m.step()
	}
}
