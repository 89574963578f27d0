package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The bot gives up after this many commands or falls.
const (
	botPatience = 2000
	botLives    = 10
)

// bot plays as a careful newcomer would, knowing only the replies and the names of the wares.
// It explores each level whole, steps out of the way of charges, and trades blows with all else.
type bot struct {
	*jsonGame
	// thrifty means that it never shops or equips anything.
	thrifty    bool
	fullHealth int
	deepest    int
	deaths     int
	// retreats counts the fights lost in the deepest level.
	retreats int
	// power is the damage of its last plain blow, and left what health that left the foe.
	power, left int
	// errand means that it is on its way to town, and fetching that its coins lie where it fell.
	errand, fetching bool
	// blows counts its attacks in the present fight, and fights holds that count for each one won.
	blows  int
	fights []int
}

// The gear that the bot saves up for, in order.
var botWishes = []string{"dagger", "jerkin", "spear", "sword", "cuirass", "scale armour"}

var (
	landedBlow    = regexp.MustCompile(`You hit the \w+ for (\d+)\. \((\d+) left`)
	dazedFoe      = regexp.MustCompile(`to the (\w+), dazed`)
	chargingFoe   = regexp.MustCompile(`to the (\w+), about to charge`)
	hintedCommand = regexp.MustCompile(`(?:going|go|you:|first\.) "([\w ]+)"`)
)

func (b *bot) play() bool {
	for !b.Won && b.commands < botPatience && b.deaths < botLives {
		b.fullHealth = max(b.fullHealth, b.Health)
		b.act()
	}
	return b.Won
}

// do is send, with an eye on what came of it.
func (b *bot) do(line string) bool {
	ok := b.send(line)
	if b.says("You fall.") {
		b.deaths, b.fetching, b.blows = b.deaths+1, b.says("where you fell"), 0
	}
	b.left = 0
	if hit := landedBlow.FindStringSubmatch(b.Text); hit != nil {
		b.power, _ = strconv.Atoi(hit[1])
		b.left, _ = strconv.Atoi(hit[2])
	}
	if b.Level > b.deepest {
		b.deepest, b.retreats, b.errand = b.Level, 0, b.Level > 1 && !b.thrifty
	}
	return ok
}

func (b *bot) act() {
	hurt := 5*b.Health <= 2*b.fullHealth || len(b.Monsters) == 0 && 5*b.Health <= 3*b.fullHealth
	switch {
	case b.Level == 0:
		b.visitTown()
	case b.says("about to charge"):
		b.dodge()
	case b.left > 0 && b.left < b.power && len(b.Monsters) > 0:
		b.fight()
	case hurt && b.count("cocoa") > 0:
		b.do("drink cocoa")
	case len(b.Monsters) > 0 && !hurt && b.rushing() && b.Monsters[0] != "Minotaur":
		b.pushOn()
	case len(b.Monsters) > 0 && (!hurt || b.says("dazed")):
		b.fight()
	case len(b.Monsters) > 0:
		b.errand, b.retreats, b.blows = true, b.retreats+1, 0
		b.goHome()
	case dazedFoe.MatchString(b.Text) && !hurt:
		b.do(dazedFoe.FindStringSubmatch(b.Text)[1])
	case len(b.Items) > 0:
		b.loot()
	case b.says("There is a closed"), b.says("There is a locked"):
		b.do("open it")
	case hurt || b.errand:
		b.goHome()
	case b.fetching:
		b.fetching = !b.do("go to coins") && b.Error == "interrupted"
	case b.rushing():
		b.followHint()
	default:
		b.advance()
	}
}

func (b *bot) dodge() {
	toward := chargingFoe.FindStringSubmatch(b.Text)
	if !b.do("flee") && toward != nil {
		b.do(toward[1])
	}
}

// rushing means that its blows are too weak for this level, so it follows the hints and pushes past what it can.
func (b *bot) rushing() bool { return b.retreats >= 2 && b.power < 5 }

// pushOn leaves a foe's room by some way other than the one that it came in by.
func (b *bot) pushOn() {
	back := map[string]string{"north": "south", "south": "north", "east": "west", "west": "east"}[b.Direction]
	ways := slices.DeleteFunc(slices.Clone(b.Exits), func(way string) bool { return way == back && len(b.Exits) > 1 })
	b.do(ways[b.Moves/2%len(ways)])
}

func (b *bot) followHint() {
	b.do("hint")
	if hinted := hintedCommand.FindStringSubmatch(b.Text); hinted != nil {
		b.do(hinted[1])
	} else if b.fetching = b.says("go to coins"); !b.fetching {
		b.advance()
	}
}

func (b *bot) fight() {
	foes := len(b.Monsters)
	if b.Monsters[0] == "Minotaur" && b.count("espresso") > 0 && b.blows%4 == 0 {
		b.do("drink espresso")
	}
	b.blows++
	if b.do("attack " + b.Monsters[0]); len(b.Monsters) < foes && b.Level > 0 {
		b.fights, b.blows = append(b.fights, b.blows), 0
	}
}

func (b *bot) loot() {
	if b.do("take all"); b.says(`"equip `) && !b.thrifty {
		b.do("equip all")
	}
}

func (b *bot) goHome() {
	if !b.do("go home") && b.Error == "barred" {
		b.do(hintedCommand.FindStringSubmatch(b.Text)[1])
	}
}

func (b *bot) advance() {
	switch {
	case b.do("explore") || b.Error != "explored":
	case !slices.Contains(b.Exits, "down"):
		b.do("go to stairs")
	case !b.do("down"):
		b.do("wait")
	}
}

func (b *bot) visitTown() {
	if !b.thrifty && b.deepest > 0 {
		b.shop()
	}
	b.errand = false
	b.do(fmt.Sprint("go to level ", max(b.deepest, 1)))
}

func (b *bot) shop() {
	b.do("go to jewelry shop, sell all")
	b.do("go to smithy")
	for _, wish := range botWishes {
		if b.count(wish) == 0 && !b.do("buy "+wish) {
			break
		}
	}
	b.do("equip all")
	b.do("go to coffee shop")
	b.stockUp("cocoa", b.deepest/2)
	b.stockUp("espresso", b.deepest/4)
}

func (b *bot) stockUp(item string, want int) {
	for range want - b.count(item) {
		b.do("buy " + item)
	}
}

// TestBot plays the whole game on a few seeds, or on $CLEW_SEEDS of them.
func TestBot(t *testing.T) {
	t.Parallel()
	seeds, err := strconv.Atoi(os.Getenv("CLEW_SEEDS"))
	if err != nil {
		seeds = 3
	}
	if wins := botWins(t, seeds, false); wins*100 < seeds*95 {
		t.Errorf("the bot won %d of %d games, want 95%%", wins, seeds)
	}
	if wins := botWins(t, seeds, true); wins*100 > seeds*5 {
		t.Errorf("without shopping or equipping, the bot won %d of %d games, want at most 5%%", wins, seeds)
	}
}

func botWins(t *testing.T, seeds int, thrifty bool) int {
	var commands, deaths, depths, fights []int
	for seed := 1; seed <= seeds; seed++ {
		t.Run(fmt.Sprintf("thrifty=%v/seed=%d", thrifty, seed), func(t *testing.T) {
			b := &bot{jsonGame: startJSONGame(t, seed), thrifty: thrifty}
			if b.play() {
				commands = append(commands, b.commands)
			} else if !thrifty {
				t.Logf("the end of a lost game:\n%s", b.log.String()[b.log.Len()-2000:])
			}
			deaths, depths, fights = append(deaths, b.deaths), append(depths, b.deepest), append(fights, b.fights...)
		})
	}
	t.Logf("thrifty=%v: won %d of %d. Least/tenth/median/ninth tenth/most: commands a win %s, falls %s, deepest level %s, blows a fight %s",
		thrifty, len(commands), seeds, spread(commands), spread(deaths), spread(depths), spread(fights))
	return len(commands)
}

func spread(values []int) string {
	if len(values) == 0 {
		return "none"
	}
	slices.Sort(values)
	at := func(percent int) int { return values[(len(values)-1)*percent/100] }
	return fmt.Sprintf("%d/%d/%d/%d/%d", at(0), at(10), at(50), at(90), at(100))
}

func TestBotWinsWithScreenReader(t *testing.T) {
	t.Parallel()
	b := &bot{jsonGame: startJSONGame(t, 1)}
	b.do("set screen-reader on")
	if !b.play() {
		t.Fatalf("the bot lost:\n%s", &b.log)
	}
	b.do("map")
	b.do("status")
	b.do("mouse")
	for line := range strings.Lines(b.log.String()) {
		if strings.ContainsFunc(line, func(r rune) bool { return r >= '─' || r == '|' }) || strings.Contains(line, "   ") {
			t.Errorf("a screen reader was sent a drawing or a table: %s", line)
		}
	}
}
