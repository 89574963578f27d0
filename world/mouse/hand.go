package mouse

// maxTurns brings a mouse back to the first wall that it tried: it is walled in.
const maxTurns = 3

func rightHand(m legs) {
	for m.touchWall(); m.running(); m.step() {
		m.turnRight()
		for i := 0; i < maxTurns && m.wallAhead(); i++ {
			m.turnLeft()
		}
	}
}

func leftHand(m legs) {
	for m.touchWall(); m.running(); m.step() {
		m.turnLeft()
		for i := 0; i < maxTurns && m.wallAhead(); i++ {
			m.turnRight()
		}
	}
}
