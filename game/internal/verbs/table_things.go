package verbs

import (
	"clew/game/internal/event"
	"clew/parser"
)

func thingVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "take",
				Words: list(`take, get, grab, pick up, pick, pickup, collect, gather, gather up, fetch, carry, snatch, lift, loot,
					steal, acquire, obtain, retrieve, scoop up, take out, catch, nab, pinch, snag, seize, pluck, scoop, fish out, salvage, unhook, help myself to`),
				Short: list("t, ta, g, ge"),
				Grammar: []string{
					"_ <things:here>", "_ <things:here> from/off/in/inside/on/out [of] <second:fixture|monster>",
					"_ <things:here> <second:fixture>", "_ <things:here> [up] from/off floor/ground",
					"remove <things:here> from <second:fixture>", "give/get/hand/bring me <things:here>",
					"want/need/pocket/bag/claim <things:here>",
				},
			},
			help:     "Pick things up. Coins need no taking.",
			examples: []string{"take the garnet", "take all"},
			action:   (*Line).take,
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
			action:   (*Line).drop,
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
			action:   always(report(event.Inventory)),
		},
		{
			Verb: parser.Verb{
				Name: "use",
				Words: list(`use, drink, eat, quaff, light, sip, consume, swallow, taste, apply, activate, turn on, switch on,
					ignite, operate, utilize, utilise, scatter, sprinkle, unwind, unroll, recite, drink from, gulp, swig, chug, guzzle, knock back,
					munch, nibble`),
				Short: list("dri, qua"),
				Grammar: []string{
					"_ <thing:held>", "_ <thing:held> on/with/at/in/against/to <second:fixture|monster|self|here|held>",
					"_ <thing:held> <second:fixture|monster|self>", "feed <thing:held> to <second:monster>",
					"feed <second:monster> [with] <thing:held>", "pull/push/press <thing:fixture>", "pull <thing:held>",
				},
			},
			help:     "Drink, scatter, light or otherwise use something that you carry.",
			examples: []string{"drink espresso", "use breadcrumbs"},
			action:   (*Line).use,
		},
		{
			Verb: parser.Verb{
				Name: "equip",
				Words: list(`equip, wear, wield, hold, put on, don, ready, draw, brandish, unsheathe, arm, switch to, change to,
					swap to, strap on, try on`),
				Short: list("wea, wi, ho, equ"),
				Grammar: []string{
					"_ <things:held>", "equipment <things:held>", "arm/equip me/myself with <things:held>",
					"wear/wield/hold/equip <thing:held> on/in/as head/body/hand/hands/arm/weapon/armour/armor",
				},
			},
			help:     "Wield a weapon or put on armour. Only what is equipped counts in a fight.",
			examples: []string{"wield dagger", "equip all"},
			action:   (*Line).equip,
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
			action:   (*Line).unequip,
		},
		{
			Verb: parser.Verb{
				Name:    "lock",
				Words:   list("lock, lock up, bolt"),
				Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>"},
			},
			help:     "Lock a door with its key. No monster can pass it until you leave the level.",
			examples: []string{"lock the door"},
			action:   (*Line).lock,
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
			action:   (*Line).unlock,
		},
		{
			Verb: parser.Verb{
				Name:    "open",
				Words:   list("open, open up, pry, pry open, prise open, force open, push open, pull open, throw open"),
				Short:   list("o, op"),
				Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>"},
			},
			help:     "Open a chest or a door, unlocking it if you have the key.",
			examples: []string{"open the chest"},
			action:   (*Line).open,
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
			action:   (*Line).lock,
		},
	}
}
