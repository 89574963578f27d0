package verbs

import "clew/parser"

func fightVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "attack",
				Words: list(`attack, kill, hit, fight, strike, stab, slay, slash, punch, smite, shoot, fire, bash, beat, beat up,
					whack, smash, murder, destroy, hurt, battle, cut, chop, backstab, assault, defeat, swing at, shoot at,
					fire at, fight back, charge, break, bs, slap, bite, assassinate, swat, squash, squish, crush, stomp, stomp on,
					stamp on, finish, finish off, clobber, thump, thwack, wallop, club, hack, jab, lunge at, swipe at, skewer,
					slice, batter, pummel, bonk, impale, vanquish, take on, deal with, put an end to, cut down, knock out`),
				Short: list("k, ki, at"),
				Grammar: []string{
					"_ <thing:monster>", "_ <thing:monster> with/using <second:held>", "_ <direction>",
					"_ <direction> with/using <second:held>", "_ <thing:monster> <direction>",
					"shoot/fire <second:held> at <thing:monster>", "shoot/fire <second:held> <direction>",
					"use <second:held> to attack/kill/hit/fight/stab/shoot <thing:monster>", "kick <thing:monster>",
					"_ <thing:monster> <second:held>", "swing/thrust <second:held> [at] <thing:monster>",
				},
				Repeats: true,
			},
			help:     "Strike a monster in your room, or with a ranged weapon one down a corridor. Naming a weapon changes to it at no cost. `keep attacking` goes on until it falls, or you are badly hurt.",
			examples: []string{"attack", "attack rat with stick", "keep attacking"},
			action:   (*Line).attack,
		},
		{
			Verb: parser.Verb{
				Name: "flee",
				Words: list(`flee, escape, retreat, run away, run off, get away, run for it, run from, dodge, sidestep, step aside,
					jump aside, leap aside, dive aside, move aside, stand aside, roll aside, back away, back off, evade`),
				Short:   list("fl"),
				Grammar: []string{"_ [<direction>]", "_ <rest>", "jump/leap/dive/get/step/move/roll/duck out of way [<rest>]"},
			},
			help:     "Leave by a way that costs no blow, and out of the line of a charge.",
			examples: []string{"flee"},
			action:   (*Line).flee,
		},
		{
			Verb: parser.Verb{
				Name:    "wait",
				Words:   list("wait, z, rest, pause, stay, stand still, do nothing, pass, be patient, hold still, keep still, sit tight, sit still, linger"),
				Grammar: []string{"_ <count> [minutes/seconds/moments]", "_ [<rest>]"},
			},
			help:     "Let one turn pass, or several. Danger cuts it short.",
			examples: []string{"wait", "wait 3"},
			action:   (*Line).wait,
		},
	}
}
