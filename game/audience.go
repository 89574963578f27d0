package game

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

const (
	// crowd is how many others make a place too busy for comings and goings to be told.
	crowd = 8
	// maxWitnesses caps those who are told of one move, at both its ends together.
	maxWitnesses = 8
)

// spread decides who else learns of the events of one action, which began in a place.
func (x *exchange) spread(began world.Location, events []event.Event) {
	dm, p := x.dm, x.seat.player
	for _, e := range events {
		switch e := e.(type) {
		case event.Moved:
			// A walk that ends in a fall is told as the fall.
			if !e.Died {
				x.showPassage(e.From, narrate.Walking(e), e.Steps > 0)
			}
		case event.Died:
			x.showPassage(e.Where, narrate.Falling, false)
		case event.Restarted:
			x.showPassage(e.From, narrate.Restarting, false)
		case event.CourseEntered:
			dm.showSome(p, e.From, maxWitnesses, narrate.OffToRace, x.isRival)
		case event.CourseLeft:
			dm.showSome(p, p.Here, maxWitnesses, narrate.BackFromRace, x.isRival)
		case event.Spoke:
			dm.spreadSpeech(p, e)
		case event.Gave:
			dm.showDeed(p, dm.only(e.To), narrate.Gift(dm.game.World, p.Name, e))
		case event.Chalked:
			isDeaf := func(other *rules.Character) bool { return !other.IsOn(event.Notes) }
			dm.showSome(p, p.Here, maxWitnesses, narrate.Chalking, isDeaf)
		}
	}
	if fight, isFight := narrate.Fight(events); isFight && p.IsAt(began) {
		dm.showBystanders(p, p.Here, fight)
	}
}

// isRival holds for one in the same race, which has its own news.
func (x *exchange) isRival(other *rules.Character) bool {
	theirs, _ := x.dm.game.Races.Of(other.ID)
	return theirs != nil && theirs == x.state.Race()
}

func (dm *DungeonMaster) spreadSpeech(p *player, speech event.Spoke) {
	roster := dm.game.Roster
	news := narrate.Speech(p.Name, speech)
	dm.spoken++
	record := heardSpeech{order: dm.spoken, speaker: p.Name, text: news.Text}
	switch speech.Voice {
	case event.Say, event.Emote:
		dm.speakTo(p, dm.game.InEarshot(p.Character), news, record)
	case event.Tell:
		hearer := roster.Named(speech.To)
		if reaches(p, hearer) {
			dm.players[hearer.ID].teller = p.Name
		}
		dm.speakTo(p, []*rules.Character{hearer}, news, record)
	case event.Shout:
		dm.shouts.add(&record)
		dm.broadcast(p, roster.All(), news)
	case event.Announce:
		dm.broadcast(nil, roster.All(), news)
	}
}

// speakTo gives a speech to some players, who remember it in case they want to report it.
func (dm *DungeonMaster) speakTo(p *player, audience []*rules.Character, news narrate.News, record heardSpeech) {
	for _, c := range audience {
		if reaches(p, c) {
			dm.players[c.ID].heard.add(&record)
		}
	}
	dm.broadcast(p, audience, news)
}

// showDeed tells of something other than speech, to those who would witness it.
func (dm *DungeonMaster) showDeed(p *player, audience []*rules.Character, news narrate.News) {
	var willing, weary []*rules.Character
	for _, c := range audience {
		reaction := dm.players[c.ID].witness(p)
		switch reaction {
		case deedSeen:
			willing = append(willing, c)
		case deedTooMany:
			weary = append(weary, c)
		}
	}
	dm.broadcast(p, willing, news)
	if weary != nil {
		dm.broadcast(p, weary, narrate.Repetition(p.Name, news))
	}
}

// reaches reports whether a character hears news from its author, who is nil for the server.
func reaches(from *player, c *rules.Character) bool {
	return from == nil || (c != from.Character && !c.IsIgnoring(from.Name))
}

// only is an audience of one connected player.
func (dm *DungeonMaster) only(name string) []*rules.Character {
	return []*rules.Character{dm.game.Roster.Named(name)}
}

// showPassage tells of a move where it began, and where it ended. A party is told of its own walk in other words.
func (x *exchange) showPassage(from world.Location, passage narrate.Passage, isWalk bool) {
	p := x.seat.player
	if p.IsAt(from) {
		return
	}
	isLed := x.reply.View.Event == narrate.KindFollow
	walksAlong := func(other *rules.Character) bool { return isLed && partyOf(other) == partyOf(p.Character) }
	comesAfter := func(other *rules.Character) bool {
		follows := isWalk && other.TiedTo(event.Following) == p.Character
		return walksAlong(other) || follows && x.state.KeepUpFor(other) != nil
	}
	told := x.dm.showSome(p, from, maxWitnesses, passage.Leaving, comesAfter)
	x.dm.showSome(p, p.Here, maxWitnesses-told, passage.Arriving, walksAlong)
}

// showBystanders tells those at a location, unless it is crowded.
func (dm *DungeonMaster) showBystanders(p *player, where world.Location, sighting narrate.Sighting) {
	dm.showSome(p, where, maxWitnesses, sighting, func(*rules.Character) bool { return false })
}

// showSome is showBystanders for up to limit of them, less any that are left out. It returns how many that was.
func (dm *DungeonMaster) showSome(
	p *player, where world.Location, limit int, sighting narrate.Sighting, isLeftOut func(*rules.Character) bool,
) int {
	if p.main == nil {
		return 0 // someone who has come for one line goes unseen
	}
	others, count := dm.game.Roster.Others(p.Character, where, limit)
	if count == 0 || count >= crowd {
		return 0
	}
	others = slices.DeleteFunc(slices.Clone(others), isLeftOut)
	dm.showDeed(p, others, sighting.Of(p.Name))
	return len(others)
}

// broadcast gives news to all of an audience but its author and those who ignore them. The author is nil for the server.
// It knows nothing of mutes or rates: whatever a player can repeat at others must be an event.Spoke, or go through showDeed.
func (dm *DungeonMaster) broadcast(from *player, audience []*rules.Character, news narrate.News) {
	var shared *view.View
	for _, c := range audience {
		if !reaches(from, c) {
			continue
		}
		if shared == nil || shared.Settings != view.Settings(c.Settings) {
			shared = newsView(news, c.Settings)
			if from != nil {
				shared.From = from.Name
			}
		}
		dm.deliver(dm.mainSeat(c.ID), shared)
	}
}

func newsView(news narrate.News, settings world.Settings) *view.View {
	return &view.View{Kind: view.Event, Event: news.Kind, Blocks: []view.Block{news.Text}, Settings: view.Settings(settings)}
}

// Notice is an event in the server's voice.
func Notice(event, text string) *view.View {
	return newsView(narrate.News{Kind: event, Text: view.Text{{Text: text}}}, world.Settings{})
}
