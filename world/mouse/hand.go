package mouse

// maxTurns brings a mouse back to the first wall that it tried: it is walled in.
const maxTurns = 3

func rightHand(m legs) {
	m.touchWall()
	for m.running() {
		m.turnRight()
		for i := 0; i < maxTurns && m.wallAhead(); i++ {
			m.turnLeft()
		}
		m.step()
	}
}

func leftHand(m legs) {
	m.touchWall()
	for m.running() {
		m.turnLeft()
		for i := 0; i < maxTurns && m.wallAhead(); i++ {
			m.turnRight()
		}
		m.step()
	}
}
