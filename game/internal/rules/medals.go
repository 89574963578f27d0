package rules

// noteBlow is called for each blow that the character strikes.
func (t *turn) noteBlow() {}
