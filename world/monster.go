package world

import (
	"cmp"

	"clew/world/internal/tomlfile"
)

// Monster is a kind of monster. A Foe is one of them in a player's level.
type Monster struct {
	ID string
	// Name is as a player types it, and Phrase is how it is first met: "a rat".
	Name, Phrase, Description string
	Words                     []string
	Behaviour                 Behaviour
	Health, Damage            int
	// Charge is the damage of its charge, and 0 if it never charges.
	Charge int
	// Attack is its verb, such as "bites". Signal, Sound and Defeat are whole sentences, or empty.
	Attack, Signal, Sound, Defeat string
	// Coins and Drops are left where it falls.
	Coins int
	Drops []string
}

// Behaviour is how a monster moves.
type Behaviour string

// The behaviours.
const (
	Guard Behaviour = "guard" // stays where it is until it is hurt
	Hunt  Behaviour = "hunt"  // comes by the shortest way, but not far from home
	Stalk Behaviour = "stalk" // steps east or west towards the player if it can, or else north or south
)

func (l *loader) readMonster(id string, t *tomlfile.Table) *Monster {
	t.Require("description", "health", "damage")
	name := cmp.Or(t.Text("name"), id)
	l.checkName(t, "name", MonsterNoun, name, nil)
	return &Monster{
		ID:          id,
		Name:        name,
		Phrase:      cmp.Or(t.Text("phrase"), withArticle(name)),
		Description: t.Text("description"),
		Words:       t.Names("words"),
		Behaviour:   cmp.Or(choose(t, "behaviour", []Behaviour{Guard, Hunt, Stalk}), Guard),
		Health:      t.Number("health", 1, 1, maxNumber),
		Damage:      t.Number("damage", 1, 1, maxNumber),
		Charge:      t.Number("charge", 0, 0, maxNumber),
		Attack:      cmp.Or(t.Text("attack"), "hits"),
		Signal:      t.Text("signal"),
		Sound:       t.Text("sound"),
		Defeat:      t.Text("defeat"),
		Coins:       t.Number("coins", 0, 0, maxNumber),
		Drops:       l.itemsButKeys(t, "drops"),
	}
}
