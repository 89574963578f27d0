package narrate

import (
	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

// tieWords is by event.Tie.
var tieWords = [...]struct {
	verb, doing string
	setting     event.Setting
}{
	event.Following: {"follow", "following", event.Followers},
	event.Watching:  {"watch", "watching", event.Watchers},
}

func doing(kind event.Tie) view.Span { return plain(tieWords[kind].doing) }

func (r *Reply) narrateTies(e event.Event) bool {
	switch e := e.(type) {
	case event.Tied:
		r.tied(e)
	case event.Untied:
		r.untied(e)
	case event.SentAway:
		r.say("You send away {}. `set {} off` keeps everyone from {} you, and `ignore NAME` one player.",
			someNames(e.Names), plain(string(tieWords[e.Tie].setting)), doing(e.Tie))
	case event.Followed:
		r.add(faintLine("You follow " + e.Leader + " " + e.Way.String() + "."))
		r.opening = len(r.View.Blocks)
	case event.LeftBehind:
		r.leftBehind(e)
	case event.Led:
		r.led(e)
	case event.Located:
		r.say("{} is in {}.", person(e.Name), whereabouts(e.At))
	case event.Glimpsed:
		r.add(faintLine("You have seen another's way through " + e.Level.Name + ", so from now on a result of yours there counts as assisted."))
	default:
		return false
	}
	return true
}

// someNames gives "ada and bob", or for more than a few, "ada, bob, cy and 9 others".
func someNames(names []string) view.Span {
	spans := each(person, names)
	if len(names) > mostNamed {
		spans = append(spans[:namedInCrowd], counted(len(names)-namedInCrowd, "other"))
	}
	return person(listing("", spans, "").String())
}

func (r *Reply) tied(e event.Tied) {
	if e.From != r.s.Name {
		text := view.Format("{} is {} you. `dismiss {}` ends that.", person(e.From), doing(e.Tie), plain(e.From))
		if e.Tie == event.Watching {
			text = join(text, view.Format(" Watchers see your moves, and never your words."))
		}
		if e.Count == rules.ToldTies && e.Tie == event.Watching {
			text = join(text, view.Format(" Any more will come unannounced: `party` lists them."))
		}
		r.add(text)
		return
	}
	r.View.Spoke = true // the other is told, so it counts as speech does
	if e.Tie == event.Watching {
		r.say("You are watching {}, who knows it. `stop watching` ends it.", person(e.To))
		if !r.s.HasFinished(world.DailyID(r.s.Day)) {
			r.add(faintLine("If they show you the way through a daily maze, a puzzle that is ranked, or a race, your own result there counts as assisted."))
		}
		return
	}
	if leader := r.s.TiedTo(event.Following); leader != nil && !leader.IsAt(r.s.Here) {
		r.say("You will follow {} once you are in one room. They are in {}.", person(e.To), whereabouts(leader.Here))
		return
	}
	r.say("You follow {}, and will move when they do. `stop following` ends it.", person(e.To))
}

func (r *Reply) untied(e event.Untied) {
	switch {
	case e.From != r.s.Name:
		r.say("{} has stopped {} you.", person(e.From), doing(e.Tie))
	case e.Why == event.Stopped:
		r.say("You stop {} {}.", doing(e.Tie), person(e.To))
	case e.Why == event.Dismissed && r.s.Game.Roster.Named(e.To) == nil:
		r.say("You stop {} {}, who has left the game.", doing(e.Tie), person(e.To))
	default:
		r.say("{} would rather go on without you {}.", person(e.To), doing(e.Tie))
	}
}

func (r *Reply) leftBehind(e event.LeftBehind) {
	leader, went := person(e.Leader), way(e.Way)
	switch e.Why {
	case event.InFight:
		r.say("{} has gone {}, but you have the {} to deal with. Then `catch up`.", leader, went, danger(e.Monster.Name))
	case event.FightAhead:
		r.say("{} has gone {}. You hang back, since for you that way lies {}. Go `{}` when you are ready, and then `catch up`.",
			leader, went, danger(e.Monster.Phrase), went)
	case event.DoorLocked:
		r.say("{} has gone {}, but for you the {} is locked. Find your own {}, come back, and `catch up`.",
			leader, went, thing(e.Lock.Name), thing(e.Lock.Key))
	case event.WallStands:
		r.say("{} has gone {}, through a gap where for you there is still a wall.", leader, went)
	case event.WaySealed:
		r.say("{} has gone down, but for you the {} still guards the way.", leader, danger(e.Monster.Name))
	case event.LevelUnreached:
		r.say("{} has gone to a level that you have not reached. You will follow again when they come back.", leader)
	case event.DailyAhead:
		r.say("{} has gone into the daily maze, which you must enter and run for yourself.", leader)
	case event.ChamberAhead:
		r.say("{} has gone into a logic maze, which you must `enter` and solve for yourself.", leader)
	case event.EndingAhead:
		r.say("{} has taken the last stairs. Those you must choose for yourself.", leader)
	case event.StoryHere:
		r.say("{} has gone on, but something here holds you. `catch up` when you are ready.", leader)
	case event.LostSight:
		r.say("You lose sight of {}, and will follow again when you are in one room.", leader)
	}
}

func (r *Reply) led(e event.Led) {
	if e.Came != nil {
		r.add(listing("With you: ", each(person, e.Came), "."))
	}
	for _, straggler := range e.Stayed {
		name := person(straggler.Name)
		switch {
		case straggler.Monster != nil:
			r.say("{} is held up by their own {}.", name, danger(straggler.Monster.Name))
		case straggler.Lock != nil:
			r.say("{} is held up at the {}, and needs a key of their own.", name, thing(straggler.Lock.Name))
		default:
			r.say("{} could not come this way, and is left behind.", name)
		}
	}
}

func (r *Reply) showCompany() {
	before := len(r.View.Blocks)
	for i := range tieWords {
		kind := event.Tie(i)
		if to := r.s.TiedTo(kind); to != nil {
			r.say("You are {} {}, who is in {}.", doing(kind), person(to.Name), whereabouts(to.Here))
		}
		var names []string
		for _, other := range r.s.TiedFrom(kind) {
			names = append(names, other.Name)
		}
		if names != nil {
			r.say("{} you: {}. `dismiss` sends them away.", capital(doing(kind)), someNames(names))
		}
	}
	if len(r.View.Blocks) == before {
		r.say("Nobody follows or watches you. `follow NAME` moves with another player, and `watch NAME` shows you their game.")
	}
}

func (r *Reply) refuseTie(e *event.Refused) bool {
	name := person(e.Text)
	words := tieWords[e.Tie]
	switch e.Reason {
	case event.NotConnected:
		r.say("Nobody called {} is playing now. `who` lists those who are.", plain(e.Text))
	case event.NotHereOrConnected:
		r.say(`You see no "{}" here, and nobody of that name is playing now.`, plain(e.Text))
	case event.NobodyToReplyTo:
		r.say("Nobody has told you anything. `tell NAME ...` speaks to one player.")
	case event.MustStay:
		r.say("That lasts only while you are connected, so join without a command to do it.")
	case event.MutedFromTies:
		r.say("You have been muted, so you cannot follow or watch anyone.")
	case event.Leading:
		r.say("You lead a party. `dismiss` it first.")
	case event.Ignoring:
		r.say("You are ignoring {}. `unignore {}` first.", name, plain(e.Text))
	case event.AlreadyTied:
		r.say("You are {} {} already.", doing(e.Tie), name)
	case event.TieForbidden:
		r.say("{} does not want you to {}.", name, plain(words.verb))
	case event.TiesFull:
		r.say("{} has {} {} already, which is the limit.", name, number(e.Count), plain(string(words.setting)))
	case event.Pestering:
		r.say("You have done that several times, and {} has not stirred. Try again when they have.", name)
	case event.NoLeader:
		r.say("You follow nobody. `follow NAME` moves you with another player.")
	case event.NoLeadersTrail:
		r.say("{} has not led the way through this room. Go to where they are, or where they have been.", name)
	case event.AskPlayer:
		r.say("{} is a player. `tell {} ...` speaks to them.", name, plain(e.Text))
	case event.NotTied:
		r.say("There is nobody to stop. `party` lists who follows or watches whom.")
	case event.DailyUnfinished:
		r.say("That would show you the way, so finish today's maze first: `go to daily`.")
	case event.PuzzleUnfinished:
		r.say("That would show you the way, so solve today's puzzle first.")
	case event.NoSuchDay:
		r.say(`There are no replays of "{}". They are kept for {}: try `+"`replay NAME yesterday`, or a date such as {}.",
			plain(e.Text), counted(e.Count, "day"), plain(world.DayBefore(r.s.Day)))
	default:
		return false
	}
	return true
}

func (r *Reply) companyOffers() (offers []view.Offer) {
	if r.showsNotes() && len(r.s.NotesAt(r.s.Square)) > 1 {
		offers = append(offers, offer(view.Person, "", "", "read chalk"))
	}
	for i, words := range tieWords {
		if r.s.TiedTo(event.Tie(i)) != nil {
			offers = append(offers, offer(view.Person, "", "", "stop "+words.doing))
		}
	}
	return append(offers, r.raceOffers()...)
}
