package world

// MaxBonus is the most that the dice add to a blow.
const MaxBonus = 1

// Arms is the Power of a weapon and of some armour, each 0 where there is none.
type Arms struct{ Weapon, Armour int }

// Dealt is what a blow does, before the dice. Bare hands do 1.
func (a Arms) Dealt() int { return max(a.Weapon, 1) }

// Taken is what is left of a monster's blow after the armour. Some always gets through.
func (a Arms) Taken(blow int) int { return max(blow-a.Armour, 1) }

// HealthAt is the full health of a character whose deepest level has this number.
func (n Newcomer) HealthAt(deepest int) int { return n.Health + n.HealthPerLevel*max(deepest-1, 0) }
