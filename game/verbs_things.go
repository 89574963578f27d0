package game

import "clew/parser"

func thingVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "take",
				Words: list(`take, get, grab, pick up, pick, pickup, collect, gather, gather up, fetch, carry, snatch, lift, loot,
					steal, acquire, obtain, retrieve, scoop up, take out, catch`),
				Short: list("t, ta, g, ge"),
				Grammar: []string{
					"_ <things:here>", "_ <things:here> from/off/in/inside/on/out [of] <second:fixture|monster>",
					"_ <things:here> <second:fixture>", "_ <things:here> [up] from/off floor/ground",
					"remove <things:here> from <second:fixture>", "give/get/hand/bring me <things:here>",
					"want/need <things:here>",
				},
			},
			help:     "Pick things up. Coins need no taking.",
			examples: []string{"take the garnet", "take all"},
			rule:     (*turn).take,
		},
		{
			Verb: parser.Verb{
				Name: "drop",
				Words: list(`drop, put down, set down, lay down, discard, dump, ditch, throw away, toss, toss away, get rid of,
					let go of, leave behind, abandon, junk`),
				Grammar: []string{
					"_ <things:held>", "drop/put/place/set/lay/leave/throw <things:held> [down] on/onto/to floor/ground",
					"leave/put/place <things:held> here/behind", "leave <things:held>",
				},
				Risky: true,
			},
			help:     "Put things down. Nobody else can take them.",
			examples: []string{"drop the stick", "drop all but the stick"},
			rule:     (*turn).drop,
		},
		{
			Verb: parser.Verb{
				Name:    "inventory",
				Words:   list("inventory, items, belongings, possessions, equipment, gear, backpack, inv"),
				Short:   list("i, inv, eq"),
				Grammar: []string{"_ [<rest>]", "do i have <rest>"},
				Phrases: list(`what do i have/own/carry [on] [me], what have i got, what i have,
					what am i carrying/holding/wearing/wielding, what is in inventory/bag/pack/backpack/pockets/pocket,
					what items do i have, bag, pockets, stuff,
					show/check/view/see/open/list/display/examine/x [me] inventory/inv/items/stuff/things/equipment,
					show/check [me] bag/backpack/pockets, take inventory/stock, look [at/in] inventory`),
			},
			help:     "List what you carry.",
			examples: []string{"i", "what do I have"},
			rule:     (*turn).inventory,
		},
		{
			Verb: parser.Verb{
				Name: "use",
				Words: list(`use, drink, eat, quaff, light, sip, consume, swallow, taste, apply, activate, turn on, switch on,
					ignite, operate, utilize, utilise, scatter, sprinkle, unwind, unroll, recite, drink from`),
				Short: list("dri, qua"),
				Grammar: []string{
					"_ <thing:held>", "_ <thing:held> on/with/at/in/against/to <second:fixture|monster|self|here|held>",
					"_ <thing:held> <second:fixture|monster|self>", "feed <thing:held> to <second:monster>",
					"feed <second:monster> [with] <thing:held>", "pull/push/press <thing:fixture>",
				},
			},
			help:     "Drink, scatter, light or otherwise use something that you carry.",
			examples: []string{"drink espresso", "use breadcrumbs"},
			rule:     (*turn).use,
		},
		{
			Verb: parser.Verb{
				Name: "equip",
				Words: list(`equip, wear, wield, hold, put on, don, ready, draw, brandish, unsheathe, arm, switch to, change to,
					swap to, strap on`),
				Short: list("wea, wi, ho, equ"),
				Grammar: []string{
					"_ <things:held>", "equipment <things:held>", "arm/equip me/myself with <things:held>",
					"wear/wield/hold/equip <thing:held> on/in/as head/body/hand/hands/arm/weapon/armour/armor",
				},
			},
			help:     "Wield a weapon or put on armour. Only what is equipped counts in a fight.",
			examples: []string{"wield dagger", "equip all"},
			rule:     (*turn).equip,
		},
		{
			Verb: parser.Verb{
				Name:    "unequip",
				Words:   list("unequip, remove, take off, unwield, unwear, doff, sheathe, put away, stow"),
				Short:   list("rem"),
				Grammar: []string{"_ <things:held>"},
			},
			help:     "Put a weapon away, or take armour off.",
			examples: []string{"unequip stick"},
			rule:     (*turn).unequip,
		},
		{
			Verb: parser.Verb{
				Name:    "lock",
				Words:   list("lock, lock up, bolt"),
				Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>"},
			},
			help:     "Lock a door with its key. No monster can pass it until you leave the level.",
			examples: []string{"lock the door"},
			rule:     (*turn).lock,
		},
		{
			Verb: parser.Verb{
				Name:  "unlock",
				Words: list("unlock, unbolt, unlatch, pick lock"),
				Short: list("unl"),
				Grammar: []string{
					"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>",
					"use <second:held> to unlock/open <thing:fixture>",
					"pick lock of/on <thing:fixture>", "pick <thing:fixture>",
				},
			},
			help:     "Unlock a door or a chest. Walking into a door with its key does it too.",
			examples: []string{"unlock the door", "unlock door with iron key"},
			rule:     (*turn).unlock,
		},
		{
			Verb: parser.Verb{
				Name:    "open",
				Words:   list("open, open up, pry, pry open"),
				Short:   list("o, op"),
				Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>"},
			},
			help:     "Open a chest or a door, unlocking it if you have the key.",
			examples: []string{"open the chest"},
			rule:     (*turn).open,
		},
		{
			Verb: parser.Verb{
				Name:    "close",
				Words:   list("close, shut, slam"),
				Short:   list("cl"),
				Grammar: []string{"_ <thing:fixture>"},
			},
			help:     "Shut a door, which means locking it.",
			examples: []string{"close the door"},
			rule:     (*turn).lock,
		},
	}
}

func fightVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "attack",
				Words: list(`attack, kill, hit, fight, strike, stab, slay, slash, punch, smite, shoot, fire, bash, beat, beat up,
					whack, smash, murder, destroy, hurt, battle, cut, chop, backstab, assault, defeat, swing at, shoot at,
					fire at, fight back, charge, break, bs, slap, bite, assassinate`),
				Short: list("k, ki, at"),
				Grammar: []string{
					"_ <thing:monster>", "_ <thing:monster> with/using <second:held>", "_ <direction>",
					"_ <direction> with/using <second:held>", "_ <thing:monster> <direction>",
					"shoot/fire <second:held> at <thing:monster>", "shoot/fire <second:held> <direction>",
					"use <second:held> to attack/kill/hit/fight/stab/shoot <thing:monster>", "kick <thing:monster>",
					"_ <thing:monster> <second:held>", "swing/thrust <second:held> [at] <thing:monster>",
				},
			},
			help:     "Strike a monster in your room, or with a ranged weapon one down a corridor. Naming a weapon changes to it at no cost.",
			examples: []string{"attack", "attack rat with stick"},
			rule:     (*turn).attack,
		},
		{
			Verb: parser.Verb{
				Name:    "flee",
				Words:   list("flee, escape, retreat, run away, run off, get away, run for it, run from, dodge, sidestep, step aside"),
				Short:   list("fl"),
				Grammar: []string{"_ [<direction>]", "_ <rest>"},
			},
			help:     "Leave by a way that costs no blow, and out of the line of a charge.",
			examples: []string{"flee"},
			rule:     (*turn).flee,
		},
		{
			Verb: parser.Verb{
				Name:    "wait",
				Words:   list("wait, z, rest, pause, stay, stand still, do nothing, pass"),
				Grammar: []string{"_ [<rest>]"},
			},
			help:     "Let one turn pass.",
			examples: []string{"wait"},
			rule:     (*turn).wait,
		},
	}
}

func shopVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name:    "list",
				Words:   list("list, wares, browse, menu, prices, price list, stock, shop"),
				Short:   list("li"),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list(`what is for/on sale [here], what do you sell/have [for] [sale] [here], what have you got,
					what can i buy/afford [here], what are you selling, what is on menu/offer, what is in stock, what is sold here, what sells here,
					anything for sale, show me what you have/sell,
					show/see/view/check/read [me] wares/menu/prices/list/stock/goods, look [at] wares/menu/prices/list/goods`),
			},
			help:     "Show what a shop sells and buys.",
			examples: []string{"list", "what's for sale"},
			rule:     (*turn).list,
		},
		{
			Verb: parser.Verb{
				Name:  "buy",
				Words: list("buy, purchase, order, pay for"),
				Risky: true,
				Grammar: []string{
					"_ [me] <things:ware>", "_ <things:ware> from shop/shopkeeper/store/merchant/smith/barista/you/him/her",
					"want <things:ware>", "would like <things:ware>", "will have <things:ware>",
					"can/could/may i have <things:ware>", "sell me <things:ware>",
				},
			},
			help:     "Buy by name, or by number in the list.",
			examples: []string{"buy espresso", "buy 2 breadcrumbs", "buy 1"},
			rule:     (*turn).buy,
		},
		{
			Verb: parser.Verb{
				Name:  "sell",
				Words: list("sell, sell off, pawn, trade in"),
				Risky: true,
				Grammar: []string{
					"_ <things:held>", "_ <things:held> to shop/shopkeeper/store/merchant/smith/jeweler/jeweller/you/him/her",
				},
			},
			help:     "Sell to a shop. `sell all` keeps what you have equipped.",
			examples: []string{"sell garnet", "sell all gems"},
			rule:     (*turn).sell,
		},
		{
			Verb: parser.Verb{
				Name:  "value",
				Words: list("value, appraise, price, cost, evaluate, worth, price of, cost of, value of"),
				Grammar: []string{
					"_ <things:ware|held>", "how much [is/are/for] <things:ware|held> [worth]",
					"how much does/do/would <things:ware|held> cost", "what is/are <things:ware|held> worth",
					"what does/do <things:ware|held> cost", "what is price/cost/value of <things:ware|held>",
					"how much will/would you give/pay [me] for <things:held>",
					"what will/would you give/pay [me] for <things:held>", "how much can/will/would i get for <things:held>",
				},
			},
			help:     "Say what something costs, and who would buy it.",
			examples: []string{"value stick", "how much is the cocoa"},
			rule:     (*turn).value,
		},
		{
			Verb: parser.Verb{
				Name:  "deposit",
				Words: list("deposit"),
				Short: list("dep"),
				Grammar: []string{
					"_ <amount> [in/into/at/to] [bank/account]", "_ <all> [in/into/at/to] [bank/account]", "bank <all>",
					"put <amount> in/into bank", "put <all> in/into bank",
				},
			},
			help:     "Put coins in the bank, where death cannot part you from them.",
			examples: []string{"deposit 3", "deposit all"},
			rule:     (*turn).deposit,
		},
		{
			Verb: parser.Verb{
				Name:    "withdraw",
				Words:   list("withdraw"),
				Grammar: []string{"_ <amount> [from] [bank/account]", "_ <all> [from] [bank/account]"},
			},
			help:     "Take coins out of the bank.",
			examples: []string{"withdraw 3", "withdraw all"},
			rule:     (*turn).withdraw,
		},
	}
}
