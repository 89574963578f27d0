package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/world/testdata/suite"
)

// The bot gives up after this many commands or falls.
const (
	botMaxCommands = 2000
	botMaxDeaths   = 10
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
	// power is the damage of its last plain blow.
	power int
	// foeHealth is what the last command's blow left the foe, or 0.
	foeHealth   int
	goingToTown bool
	// fetchingCoins means that its coins lie where it fell.
	fetchingCoins bool
	// blows counts its attacks in the present fight, and fights holds that count for each one won.
	blows  int
	fights []int
}

// The gear that the bot saves up for, in order.
var botShoppingList = []string{"dagger", "jerkin", "spear", "sword", "cuirass", "scale armour"}

var (
	landedBlow    = regexp.MustCompile(`You hit the \w+ for (\d+)\. \((\d+) left`)
	dazedFoe      = regexp.MustCompile(`to the (\w+), dazed`)
	chargingFoe   = regexp.MustCompile(`to the (\w+), about to charge`)
	hintedCommand = regexp.MustCompile(`(?:going|go|you:|first\.) "([\w ]+)"`)
)

func (b *bot) play() bool {
	for !b.Won && b.commands < botMaxCommands && b.deaths < botMaxDeaths {
		b.fullHealth = max(b.fullHealth, b.Health)
		b.act()
	}
	return b.Won
}

// do is send, and also keeps track of falls, blows and depth.
func (b *bot) do(line string) bool {
	ok := b.send(line)
	if b.says("You fall.") {
		b.deaths++
		b.fetchingCoins = b.says("where you fell")
		b.blows = 0
	}
	b.foeHealth = 0
	if hit := landedBlow.FindStringSubmatch(b.Text); hit != nil {
		b.power, _ = strconv.Atoi(hit[1])
		b.foeHealth, _ = strconv.Atoi(hit[2])
	}
	if b.Level > b.deepest {
		b.deepest = b.Level
		b.retreats = 0
		b.goingToTown = b.Level > 1 && !b.thrifty
	}
	return ok
}

func (b *bot) act() {
	hurt := b.isHurt()
	facingFoe := len(b.Monsters) > 0
	oneBlowFromWinning := b.foeHealth > 0 && b.foeHealth < b.power
	fitToFight := !hurt || b.says("dazed")
	switch {
	case b.Level == 0:
		b.visitTown()
	case b.says("about to charge"):
		b.dodge()
	case facingFoe && oneBlowFromWinning:
		b.fight()
	case hurt && b.count("cocoa") > 0:
		b.do("drink cocoa")
	case facingFoe && !hurt && b.wouldPushPast(b.Monsters[0]):
		b.pushOn()
	case facingFoe && fitToFight:
		b.fight()
	case facingFoe:
		b.goingToTown = true
		b.retreats++
		b.blows = 0
		b.goHome()
	case dazedFoe.MatchString(b.Text) && !hurt:
		b.do(dazedFoe.FindStringSubmatch(b.Text)[1])
	case len(b.Items) > 0:
		b.loot()
	case b.says("There is a closed"), b.says("There is a locked"):
		b.do("open it")
	case hurt || b.goingToTown:
		b.goHome()
	case b.fetchingCoins:
		arrived := b.do("go to coins")
		b.fetchingCoins = !arrived && b.Error == "interrupted"
	case b.rushing():
		b.followHint()
	default:
		b.advance()
	}
}

// isHurt means down to two fifths of its health in a fight, or three fifths out of one.
func (b *bot) isHurt() bool {
	if len(b.Monsters) > 0 {
		return 5*b.Health <= 2*b.fullHealth
	}
	return 5*b.Health <= 3*b.fullHealth
}

func (b *bot) wouldPushPast(foe string) bool { return b.rushing() && foe != "Minotaur" }

func (b *bot) dodge() {
	toward := chargingFoe.FindStringSubmatch(b.Text)
	fled := b.do("flee")
	if !fled && toward != nil {
		b.do(toward[1])
	}
}

// rushing means that its blows are too weak for this level, so it follows the hints and pushes past what it can.
func (b *bot) rushing() bool { return b.retreats >= 2 && b.power < 5 }

// pushOn leaves a foe's room by some way other than the one that it came in by.
func (b *bot) pushOn() {
	opposite := map[string]string{"north": "south", "south": "north", "east": "west", "west": "east"}
	ways := slices.Clone(b.Exits)
	if len(ways) > 1 {
		ways = slices.DeleteFunc(ways, func(way string) bool { return way == opposite[b.Direction] })
	}
	b.do(ways[b.Moves/2%len(ways)])
}

func (b *bot) followHint() {
	b.do("hint")
	if hinted := hintedCommand.FindStringSubmatch(b.Text); hinted != nil {
		b.do(hinted[1])
		return
	}
	b.fetchingCoins = b.says("go to coins")
	if !b.fetchingCoins {
		b.advance()
	}
}

func (b *bot) fight() {
	foes := len(b.Monsters)
	if b.Monsters[0] == "Minotaur" && b.count("espresso") > 0 && b.blows%4 == 0 {
		b.do("drink espresso")
	}
	b.blows++
	b.do("attack " + b.Monsters[0])
	if len(b.Monsters) < foes && b.Level > 0 {
		b.fights = append(b.fights, b.blows)
		b.blows = 0
	}
}

func (b *bot) loot() {
	b.do("take all")
	if b.says(`"equip `) && !b.thrifty {
		b.do("equip all")
	}
}

func (b *bot) goHome() {
	arrived := b.do("go home")
	if !arrived && b.Error == "barred" {
		b.do(hintedCommand.FindStringSubmatch(b.Text)[1])
	}
}

func (b *bot) advance() {
	moved := b.do("explore")
	if moved || b.Error != "explored" {
		return // there may be more of this level to see
	}
	if !slices.Contains(b.Exits, "down") {
		b.do("go to stairs")
		return
	}
	descended := b.do("down")
	if !descended {
		b.do("wait")
	}
}

func (b *bot) visitTown() {
	if !b.thrifty && b.deepest > 0 {
		b.shop()
	}
	b.goingToTown = false
	b.do(fmt.Sprint("go to level ", max(b.deepest, 1)))
}

func (b *bot) shop() {
	b.do("go to jewelry shop, sell all")
	b.do("go to smithy")
	for _, gear := range botShoppingList {
		if b.count(gear) > 0 {
			continue
		}
		bought := b.do("buy " + gear)
		if !bought {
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
		seeds = suite.Choose(1, 3)
	}
	if wins := botWins(t, seeds, false); wins*100 < seeds*95 {
		t.Errorf("the bot won %d of %d games, want 95%%", wins, seeds)
	}
	if wins := botWins(t, seeds, true); wins*100 > seeds*5 {
		t.Errorf("without shopping or equipping, the bot won %d of %d games, want at most 5%%", wins, seeds)
	}
}

// botWins plays so many seeds, and counts the games won.
func botWins(t *testing.T, seeds int, thrifty bool) int {
	var commands, deaths, depths, fights []int
	for seed := 1; seed <= seeds; seed++ {
		t.Run(fmt.Sprintf("thrifty=%v/seed=%d", thrifty, seed), func(t *testing.T) {
			b := &bot{jsonGame: startJSONGame(t, seed), thrifty: thrifty}
			won := b.play()
			if won && b.Ending != "slain" {
				t.Errorf("winning by force gave the ending %q", b.Ending)
			}
			if won {
				commands = append(commands, b.commands)
			} else if !thrifty {
				t.Logf("the end of a lost game:\n%s", b.log.String()[b.log.Len()-2000:])
			}
			deaths = append(deaths, b.deaths)
			depths = append(depths, b.deepest)
			fights = append(fights, b.fights...)
		})
	}
	t.Logf("thrifty=%v: won %d of %d. Least/tenth/median/ninth tenth/most: commands a win %s, falls %s, deepest level %s, blows a fight %s",
		thrifty, len(commands), seeds, percentiles(commands), percentiles(deaths), percentiles(depths), percentiles(fights))
	return len(commands)
}

func percentiles(values []int) string {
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
	won := b.play()
	if !won {
		t.Fatalf("the bot lost:\n%s", &b.log)
	}
	b.do("map")
	b.do("status")
	b.do("mouse")
	for line := range strings.Lines(b.log.String()) {
		isDrawing := strings.ContainsFunc(line, func(r rune) bool { return r >= '─' || r == '|' })
		isTable := strings.Contains(line, "   ")
		if isDrawing || isTable {
			t.Errorf("a screen reader was sent a drawing or a table: %s", line)
		}
	}
}
