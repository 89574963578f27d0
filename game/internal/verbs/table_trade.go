package verbs

import "clew/parser"

func tradeVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name:    "list",
				Words:   list("list, wares, browse, menu, prices, price list, stock, shop"),
				Short:   list("li"),
				Grammar: []string{"_ [<rest>]", "what <rest> do you have/sell/buy"},
				Phrases: list(`what is for/on sale [here], what do you sell/have [for] [sale] [here], what have you got [for] [sale],
					what does he/she sell/buy/have, what do/will/would you buy, what do they sell/buy/have [here],
					what can i buy/afford [here], what are you selling, what is on menu/offer, what is in stock, what is sold here, what sells here,
					anything for sale, show me what you have/sell,
					show/see/view/check/read [me] wares/menu/prices/list/stock/goods, look [at] wares/menu/prices/list/goods`),
			},
			help:     "Show what a shop sells and buys.",
			examples: []string{"list", "what's for sale"},
			action:   (*Line).list,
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
			action:   (*Line).buy,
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
			action:   (*Line).sell,
		},
		{
			Verb: parser.Verb{
				Name:  "value",
				Words: list("value, appraise, price, cost, evaluate, compare, worth, price of, cost of, value of"),
				Grammar: []string{
					"_ <things:ware|held>", "how much [is/are/for] <things:ware|held> [worth]",
					"how much does/do/would <things:ware|held> cost", "what is/are <things:ware|held> worth",
					"what does/do <things:ware|held> cost", "what is price/cost/value of <things:ware|held>",
					"how much will/would you give/pay [me] for <things:held>",
					"what will/would you give/pay [me] for <things:held>", "how much can/will/would i get for <things:held>",
					"will/would/do you buy/take/want <things:held>",
				},
			},
			help:     "Say what something costs, and who would buy it.",
			examples: []string{"value stick", "how much is the cocoa"},
			action:   (*Line).value,
		},
		{
			Verb: parser.Verb{
				Name:  "deposit",
				Words: list("deposit"),
				Short: list("dep"),
				Grammar: []string{
					"_ <amount> [in/into/at/to] [bank/account]", "_ <all> [in/into/at/to] [bank/account]", "bank <all>",
					"put/pay <amount> in/into [bank/account]", "put/pay <all> in/into [bank/account]", "put/pay in <amount>",
				},
			},
			help:     "Put coins in the bank, where death cannot part you from them.",
			examples: []string{"deposit 3", "deposit all"},
			action:   (*Line).deposit,
		},
		{
			Verb: parser.Verb{
				Name:  "withdraw",
				Words: list("withdraw"),
				Grammar: []string{
					"_ <amount> [from] [bank/account]", "_ <all> [from] [bank/account]", "take/get/draw out <amount>",
					"take/get/draw out <all>", "take/get/draw <amount> [back] out/back", "take/get/draw <all> [back] out/back",
				},
			},
			help:     "Take coins out of the bank.",
			examples: []string{"withdraw 3", "withdraw all"},
			action:   (*Line).withdraw,
		},
	}
}
