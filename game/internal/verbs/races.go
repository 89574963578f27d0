package verbs

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/race"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/logic"
)

const listedRaces = 10

var (
	raceFiller = list(`a, an, the, to, in, on, of, with, against, and, as, vs, me, us, maze, plain, logic, puzzle, rule, size, pace, please,
		race, today's, daily, best, day's`)
	raceSizes = map[string]logic.Difficulty{
		"small": logic.Easy, "easy": logic.Easy, "short": logic.Easy, "quick": logic.Easy, "tiny": logic.Easy,
		"medium": logic.Medium, "normal": logic.Medium,
		"large": logic.Hard, "big": logic.Hard, "hard": logic.Hard, "long": logic.Hard,
	}
	// sides is as in "10x14", or "10" for a square. spacedSides is "10 x 14" or "10 by 14".
	sides       = regexp.MustCompile(`^(\d{1,9})(?:x(\d{1,9}))?$`)
	spacedSides = regexp.MustCompile(`(\d) *(?:x|×|by) *(\d)`)
)

func (l *Line) race(c parser.Command) rules.Action {
	text := spacedSides.ReplaceAllString(strings.ToLower(strings.ReplaceAll(c.Text, ",", " ")), "${1}x$2")
	words := strings.Fields(text)
	own := l.Race()
	asksHowItStands := len(words) == 0 || l.OnCourse()
	if own != nil && !own.IsOver() && asksHowItStands {
		return report(event.RaceShown{Race: own.Standing()})
	}
	if l.isMouseRace(words) {
		return l.callMouse(c)
	}
	if len(words) == 1 && l.raceOf(words[0]) != nil && l.raceOf(words[0]) != own {
		return rules.JoinRace{Race: l.raceOf(words[0])}
	}
	plan, refused := l.readPlan(words)
	if refused != nil {
		return report(refused)
	}
	return rules.OpenRace{Plan: plan}
}

// isMouseRace reports whether the racers are mice: the player's own, or any two.
func (l *Line) isMouseRace(words []string) bool {
	mice, _ := miceNamed(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(mouseFiller, word) }))
	namesOwn := slices.Contains(words, view.OwnMouse) || ownMouse.MatchString(l.text)
	return namesOwn || len(mice) > 1 || slices.Contains(words, "mice")
}

func (l *Line) readPlan(words []string) (race.Plan, *event.Refused) {
	plan := race.Plan{Size: logic.Medium}
	isSized := slices.ContainsFunc(words, sides.MatchString)
	for len(words) > 0 {
		length := l.readPlanWord(&plan, words)
		if length == 0 {
			return plan, &event.Refused{Reason: event.BadRaceWord, Text: words[0]}
		}
		words = words[length:]
	}
	if plan.Ghost != "" {
		return race.Plan{Ghost: plan.Ghost}, nil
	}
	fits := min(plan.Rows, plan.Cols) >= race.LeastSide && max(plan.Rows, plan.Cols) <= plan.MostSide()
	if isSized && !fits {
		return plan, &event.Refused{Reason: event.BadRaceSize, Count: plan.MostSide()}
	}
	return plan, nil
}

// readPlanWord adds to a plan what some words begin with, and gives how many that took. It is 0 if they mean nothing.
func (l *Line) readPlanWord(plan *race.Plan, words []string) (length int) {
	// A rule's name may be two words, as "no left" is.
	for length = min(len(words), 2); length > 0; length-- {
		if rule, err := logic.Lookup(strings.Join(words[:length], " ")); err == nil {
			plan.Rule = rule
			return length
		}
	}
	word := words[0]
	numbers := sides.FindStringSubmatch(word)
	switch {
	case raceSizes[word] != "":
		plan.Size = raceSizes[word]
	case numbers != nil:
		plan.Rows, _ = strconv.Atoi(numbers[1]) // the pattern admits only numbers that fit
		plan.Cols, _ = strconv.Atoi(cmp.Or(numbers[2], numbers[1]))
	case word == "ghost":
		plan.Ghost = world.DailyID(l.Day)
	case word == "referee" || word == "judge":
		plan.Refereed = true
	case word == "mouse" && plan.Mouse == "":
		plan.Mouse = race.UsualMouse()
	case word == "mouse" || slices.Contains(raceFiller, word) || l.Game.Roster.Named(word) != nil:
		return 1 // a player who is named hears of the race, as all do
	default:
		plan.Mouse, length = leadingMouse(words)
		return length
	}
	return 1
}

// raceOf finds a race by the name of anyone in it, or by its code. It is nil if there is none.
func (l *Line) raceOf(name string) *race.Race {
	if other := l.Game.Roster.Named(name); other != nil {
		r, _ := l.Game.Races.Of(other.ID)
		return r
	}
	return l.Game.Races.Named(name)
}

func (l *Line) join(c parser.Command) rules.Action {
	words := strings.Fields(c.Text)
	if other := l.Game.Roster.Named(strings.TrimSuffix(cmp.Or(words...), "'s")); other != nil && hasPhrase(lettersOf(c.Text), "party") {
		return attaches(event.Following)(l, parser.Command{Things: []parser.Thing{{Name: other.Name, Scope: parser.Player}}})
	}
	for _, word := range words {
		if r := l.raceOf(strings.TrimSuffix(word, "'s")); r != nil {
			return rules.JoinRace{Race: r}
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(raceFiller, strings.ToLower(word)) })
	if len(words) > 0 {
		return report(&event.Refused{Reason: event.NoRaceOfTheirs, Text: strings.TrimSuffix(words[0], "'s")})
	}
	if races := l.Game.Races.Joinable(); len(races) == 1 {
		return rules.JoinRace{Race: races[0]}
	}
	return l.listRaces(c)
}

func (l *Line) rematch(parser.Command) rules.Action {
	r, racer := l.Game.Races.Of(l.ID)
	switch {
	case r == nil:
		return refuse(event.NoRace)
	case r.IsRunning() && racer.HasEntered():
		return refuse(event.RaceUnderWay)
	}
	return rules.JoinRace{Race: r}
}

func (l *Line) listRaces(parser.Command) rules.Action {
	var listed event.RacesListed
	for _, r := range l.Game.Races.Joinable() {
		if l.IsIgnoring(r.Opener().Name) {
			continue
		}
		listed.Count++
		if listed.Count <= listedRaces {
			listed.Races = append(listed.Races, r.Standing())
		}
	}
	return report(listed)
}

// onCourse names the rows that work on a race's course, apart from an admin's. None touches a thing or a coin, or finds the way for the racer.
var onCourse = list(`go, back, run, keep-going, go-back, look, examine, exits, map, wait, undo, reset,
	say, shout, tell, reply, emote, who, whereis, ignore, unignore, report, stop-following, stop-watching, stop, dismiss, forbid, party,
	race, races, start, rematch, leave-race, end-race, help, set, quit, diagonal, look-diagonal`)

// raceAction is what a command means to a racer. It is nil where that is what it means anywhere.
func (l *Line) raceAction(c parser.Command) rules.Action {
	row := table().byName[c.Verb]
	if row.family == movingFamily {
		if refused := l.CheckMayMove(); refused != nil {
			return report(refused)
		}
	}
	switch {
	case !l.OnCourse() || row.family == adminFamily:
		return nil
	case c.Verb == "leave", c.Verb == "hint" && hasPhrase(lettersOf(l.text), "give up"):
		return rules.LeaveRace{}
	case c.Verb == "restart" && l.InPuzzle() && restartPuzzle(c) != nil:
		return rules.Reset{}
	case !slices.Contains(onCourse, c.Verb):
		return refuse(event.NotOnCourse)
	}
	return nil
}
