package event

// Ended is the way out of the last level, each time that it is taken.
type Ended struct{}

// Won follows the first Ended.
type Won struct{ Moves int }

func (Ended) event() {}
func (Won) event()   {}
