package rules

import (
	"math/rand/v2"
	"testing"

	"clew/game/internal/event"
	"clew/world"
)

func TestNoLoopOfGiftsTradeAndRestartsMakesWealth(t *testing.T) {
	stick := []string{"stick"}
	smithy := inShop(t, func(w *world.World, shop *world.Shop) bool { return shop.Pays(w.Item("stick")) > 0 })
	w := smithy.Game.World
	for seed := range uint64(100) {
		dice := rand.New(rand.NewPCG(seed, 0))
		game := NewGame(w, nil)
		var players []*State
		for id, name := range []string{"ada", "bob", "cy"} {
			players = append(players, &State{Character: game.NewCharacter(int64(id), name, 1), Game: game, Day: testDay})
		}
		for range 100 {
			dice.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
			s, other := players[0], players[1]
			Do(s, Place{At: smithy.Here})
			actions := []Action{
				Pay{To: other.Character, Amount: Amount{Coins: 1}}, Pay{To: other.Character, Amount: Amount{All: true}},
				Give{To: other.Character, Items: stick}, Sell{Items: stick}, Buy{Items: stick}, Drop{Items: stick}, Take{Items: stick}, Restart{},
			}
			Do(s, actions[dice.IntN(len(actions))])

			// Nobody finds anything here. A restart always gives a stick, but one that is owed cannot be passed on.
			wealth := 0
			for _, p := range players {
				wealth += p.Coins + p.Has("stick")
				if p.record(world.GivenRecord) > w.Newcomer.Coins {
					wealth--
				}
			}
			if wealth > len(players)*(w.Newcomer.Coins+1) {
				t.Fatalf("with seed %d the players are worth %d", seed, wealth)
			}
		}
	}
}

func TestTheSameLootCannotBeGivenInEveryGame(t *testing.T) {
	s := newcomerIn(shippedWorld(t))
	bob := s.Game.NewCharacter(2, "bob", 2)
	for range 5 {
		s.Coins += 50
		s.Carry("opal", 1)
		Do(s, Give{To: bob, Items: []string{"opal"}})
		for happened[event.Gave](Do(s, Pay{To: bob, Amount: Amount{Coins: 1}})) {
			continue
		}
		Do(s, Restart{})
	}
	// The 56th coin stands for the stick that was kept.
	if given := bob.Coins - 5; given != 56 || bob.Has("opal") != 1 {
		t.Errorf("bob was given %d coins and %d opals", given, bob.Has("opal"))
	}
}
