package mouse

// karel makes the right-hand mouse's moves, without turning to feel for each wall.
func karel(m whiskers) {
	m.touchWall()
	for turns := 0; m.running() && turns <= maxTurns; {
		switch {
		case m.open(m.facing().Right()):
			m.turnRight()
			fallthrough
		case !m.wallAhead():
			m.step()
			turns = 0
		default:
			m.turnLeft()
			turns++
		}
	}
}
