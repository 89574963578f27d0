package mouse

// karel makes the right-hand mouse's moves, without turning to feel for each wall.
func karel(m whiskers) {
	m.touchWall()
	turns := 0 // since the last step
	for m.running() && turns <= maxTurns {
		switch {
		case m.open(m.facing().Right()):
			m.turnRight()
			m.step()
			turns = 0
		case !m.wallAhead():
			m.step()
			turns = 0
		default:
			m.turnLeft()
			turns++
		}
	}
}
