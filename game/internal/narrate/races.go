package narrate

import (
	"fmt"
	"strconv"

	"clew/game/internal/event"
	"clew/game/view"
)

func (r *Reply) narrateRaces(e event.Event) bool {
	switch e := e.(type) {
	case event.RaceOpened:
		r.raceOpened(e)
	case event.RaceJoined:
		r.raceJoined(e)
	case event.RaceLeft:
		r.sayOf(e.Name, "You leave the race.", "{} leaves the race.")
	case event.RaceHandedOver:
		r.raceHandedOver(e.Race)
	case event.RematchAsked:
		r.rematchAsked(e)
	case event.RaceCounted:
		r.raceCounted(e)
	case event.CourseEntered:
		r.courseEntered(e)
	case event.CourseLeft:
		r.add(faintLine("You are back where you stood, with all that you had."))
	case event.QuarterPassed:
		r.say("{} is the first to be {}.", capitalPacer(e.Racer), plain(quarterWords[e.Racer.Quarters]))
	case event.RaceFinished:
		r.raceFinished(e)
	case event.RacerTimedOut:
		r.say("You have not moved for a minute, and others are waiting, so you are out of the race.")
	case event.RaceStirred:
		return true // the view's Race is all the news
	case event.RaceStopped:
		r.say("You end the race.")
	case event.RaceEnded:
		r.raceEnded(e)
	case event.RaceLapsed:
		r.say("The race was never started, and is off. `race` opens another.")
	case event.CourseFailed:
		r.say("The start is off: no such course as {} could be made. The opener can choose another size with `race`.", plain(e.Race.Course))
	case event.RaceShown:
		r.showRace(e.Race)
	case event.RacesListed:
		r.listRaces(e)
	default:
		return false
	}
	return true
}

// sayOf says one thing to the player who has a name, and another of them.
func (r *Reply) sayOf(name, toThem, ofThem string) {
	if name == r.s.Name {
		r.say(toThem)
	} else {
		r.say(ofThem, person(name))
	}
}

func (r *Reply) hasEntered() bool {
	_, racer := r.s.Game.Races.Of(r.s.ID)
	return racer != nil && racer.HasEntered()
}

func (r *Reply) isIn(race *view.Race) bool { return r.s.Race() != nil && r.s.Race().Code == race.Code }

func (r *Reply) raceOpened(e event.RaceOpened) {
	opener, course := e.Race.Opener, title(e.Race.Course)
	if opener != r.s.Name && r.isIn(e.Race) && r.hasEntered() {
		r.say("The race will be in {}.", course)
		return
	}
	if opener != r.s.Name {
		r.say("{} opens a race in {}. `join {}` takes part, from anywhere.", person(opener), course, plain(opener))
		return
	}
	r.View.Spoke = true // others are told, so it counts as speech does
	if e.Changed {
		r.say("The race will be in {}. `start` begins it.", course)
		return
	}
	if len(r.s.Game.Roster.All()) == 1 {
		r.say("You open a race in {}. `start` begins it, and if nobody has joined, the mouse will race you.", course)
	} else {
		r.say("You open a race in {}. Others can `join {}` from anywhere, and `start` begins it.", course, plain(opener))
	}
	r.say("To change it, say `race small`, `race large mouse` or `race ice`. `help race` has the rest.")
	r.View.Request = view.RaceLinks{Code: e.Race.Code}
}

func (r *Reply) raceJoined(e event.RaceJoined) {
	switch {
	case e.Name != r.s.Name && r.s.OpensRace() && e.Race.Stage == view.RaceOpen:
		r.say("{} joins the race, which makes {}. `start` begins it.", person(e.Name), counted(len(e.Race.Racers), "racer"))
	case e.Name != r.s.Name:
		r.say("{} joins the race.", person(e.Name))
	case e.Race.Stage == view.RaceOpen:
		r.say("You are in the race, which will be in {}. It begins when {} starts it, and until then your own game goes on. "+
			"`leave race` takes you out.", title(e.Race.Course), person(e.Race.Opener))
	case e.Race.Stage == view.RaceCounting:
		r.say("You are in the race, which is about to begin in {}.", title(e.Race.Course))
	default:
		r.say("You join the race, which began {} ago.", duration(e.Race.Millis))
	}
}

func (r *Reply) raceHandedOver(race *view.Race) {
	if race.Stage == view.RaceOpen {
		r.say("The race is now yours: `start` begins it.")
	}
}

func (r *Reply) rematchAsked(e event.RematchAsked) {
	isOwn := e.Name == r.s.Name
	switch {
	case isOwn && r.s.OpensRace():
		r.say("You call a rematch. It begins when everyone has agreed, or when you `start` it.")
	case isOwn:
		r.say("You ask for a rematch. It is for {} to agree, or `race` opens one of your own.", person(e.Race.Opener))
	case r.hasEntered() && e.Race.Stage != view.RaceOver:
		r.say("{} agrees to a rematch.", person(e.Name))
	default:
		r.say("{} wants a rematch: `rematch` agrees.", person(e.Name))
	}
}

func (r *Reply) raceCounted(e event.RaceCounted) {
	count := good(strconv.Itoa(e.Race.Countdown) + "...")
	switch {
	case e.First && !r.hasEntered() && !r.s.OpensRace():
		r.say("The race is starting without you: `join {}` to be in it. {}", plain(e.Race.Opener), count)
	case e.First:
		r.tellRule()
		r.say("On your marks, for {}. {}", title(e.Race.Course), count)
	default:
		r.say("{}", count)
	}
}

// tellRule gives a logic maze's before the clock runs.
func (r *Reply) tellRule() {
	if race := r.s.Race(); race != nil && race.Plan.Rule != nil {
		r.say("The rule: " + race.Plan.Rule.How)
	}
}

func (r *Reply) courseEntered(e event.CourseEntered) {
	if e.Assisted {
		r.add(faintLine("You have watched another racer, so your result counts as assisted."))
	}
	if e.Resumed {
		r.say("{} `leave race` gives up.", good("You are back on the course."))
		return
	}
	text := view.Format("{} First to the goal wins.", good("Go!"))
	if goal, isFar := r.farGoal(); isFar {
		text = join(text, view.Format(" As the crow flies, it is {}.", r.offset(goal)))
	}
	r.add(join(text, view.Format(" `leave race` gives up.")))
}

func (r *Reply) raceFinished(e event.RaceFinished) {
	racer := e.Racer
	place, time, moves := ordinal(racer.Place), duration(racer.Millis), counted(racer.Moves, "move")
	if racer.Name != r.s.Name {
		r.say("{} finishes {}, in {} and {}.", capitalPacer(racer), plain(place), time, moves)
		return
	}
	r.solvedPuzzle = e.Solved
	text := view.Format("{} You took {} and {}.", good("You finish "+place+"!"), time, moves)
	if e.Others > 0 {
		text = join(text, view.Format(" The result comes when the rest are home. `shout` cheers them on."))
	}
	r.add(text)
}

func (r *Reply) raceEnded(e event.RaceEnded) {
	r.say("{} The shortest route was {}.", title("The race is over."), counted(e.Fewest, "move"))
	r.add(r.raceTable(e.Race))
	r.say("`rematch` runs another, on a fresh course.")
}

// capitalPacer is for the start of a sentence. A player's name stays as they spell it.
func capitalPacer(racer view.Racer) view.Span {
	if racer.Name == view.MouseRacer {
		return capital(person(racer.Name))
	}
	return person(racer.Name)
}

func ordinal(place int) string {
	isTeen := place%100/10 == 1
	if last := place % 10; !isTeen && last >= 1 && last <= 3 {
		return strconv.Itoa(place) + [...]string{1: "st", 2: "nd", 3: "rd"}[last]
	}
	return strconv.Itoa(place) + "th"
}

// duration gives "12.3 s", or from a minute on, "1:02.3".
func duration(millis int) view.Span {
	tenths := millis / 100
	if tenths < 600 {
		return plain(fmt.Sprintf("%d.%d s", tenths/10, tenths%10))
	}
	return plain(fmt.Sprintf("%d:%02d.%d", tenths/600, tenths%600/10, tenths%10))
}

func (r *Reply) raceOffers() (offers []view.Offer) {
	race := r.s.Race()
	switch {
	case race == nil:
		return nil
	case race.IsOver():
		return []view.Offer{offer(view.Person, "", "", "rematch")}
	case race.IsOpen() && r.s.OpensRace():
		offers = append(offers, offer(view.Person, "", "", "start"))
	case race.IsOpen() && !r.hasEntered():
		offers = append(offers, offer(view.Person, "", "", "rematch"))
	}
	return append(offers, offer(view.Person, "", "", "leave race"))
}

func (r *Reply) refuseRace(e *event.Refused) bool {
	switch e.Reason {
	case event.NoRace:
		r.say("You are in no race. `race` opens one, and `races` lists those that you can join.")
	case event.NoRaceOfTheirs:
		r.say("There is no race of {} to join. `races` lists those that there are, and `race` opens one.", plain(e.Text))
		if other := r.s.Game.Roster.Named(e.Text); other != nil && other != r.s.Character {
			r.say("`follow {}` walks with them.", plain(other.Name))
		}
	case event.BadRaceWord:
		r.say(`A race has no "{}". `+"Name a `maze` or a rule, a size, and perhaps the `mouse`, as in `race ice small mouse`. "+
			"`help race` lists them.", plain(e.Text))
	case event.BadRaceSize:
		r.say("A course of that kind has from 3 to {} rooms each way.", number(e.Count))
	case event.RaceFull:
		r.say("That race has {} already, which is the limit.", counted(e.Count, "racer"))
	case event.AlreadyInRace:
		if r.s.Race().IsOver() {
			r.say("You have asked already, and it is for {} to agree. `race` opens one of your own.", person(e.Text))
		} else {
			r.say("You are in it already. `race` shows how it stands.")
		}
	case event.RaceUnderWay:
		r.say("The race is under way. `race` shows how it stands, and `leave race` takes you out.")
	case event.RaceIsOver:
		r.say("That race is over. `rematch` runs another.")
	case event.RaceNotRunning:
		r.say("The race is not under way. `leave race` takes you out of it.")
	case event.NoRacers:
		r.say("Nobody has joined yet.")
	case event.NotOpener:
		r.say("That is for {}, who opened the race.", person(e.Text))
		if r.s.Game.Roster.Named(e.Text) == nil {
			r.say("Their connection has dropped. If they are not back in half a minute, the race passes to the next who joined.")
		}
	case event.NotOnCourse:
		r.say("You are racing, with empty hands, and must find the way yourself. Your things and your game are waiting: `leave race` goes back to them.")
	case event.FalseStart:
		r.say("Wait for the start.")
	case event.RaceJustEnded:
		r.say("Your race has just ended, so that move was not made.")
	default:
		return false
	}
	return true
}
