package game

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/race"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

// A watched player's events are told a second time, once for all their watchers. That telling waits until the player has had
// their own reply, and is gathered with any others of the same moment. So a crowd of watchers costs the player almost nothing.

const (
	// relayEvery is the least milliseconds between two views for a watcher.
	relayEvery = 200
	// mostRelayed is the most blocks in one of those. Of any more, the oldest are dropped.
	mostRelayed = 40
)

// sight is what watchers are yet to be shown of a player.
type sight struct {
	player *player
	// tellings is by whether it is for those who have a screen reader.
	tellings map[bool]*telling
	// levels holds those whose way it may show, and race is set if that of a course.
	levels []*world.Level
	race   *race.Race
}

type telling struct {
	blocks  []view.Block
	watched *view.Watched
}

// onlooking is a sight being written, during one exchange.
type onlooking struct {
	sight   *sight
	replies map[bool]*narrate.Reply
	isDrawn bool
}

// onlook is nil if there are no watchers.
func (dm *DungeonMaster) onlook(p *player, state *rules.State, watchers []*rules.Character) *onlooking {
	if len(watchers) == 0 {
		return nil
	}
	o := &onlooking{sight: &sight{player: p, tellings: map[bool]*telling{}}, replies: map[bool]*narrate.Reply{}}
	for _, watcher := range watchers {
		o.isDrawn = o.isDrawn || dm.mainSeat(watcher.ID).Draws
		if inWords := watcher.Settings.ScreenReader; o.replies[inWords] == nil {
			o.replies[inWords] = dm.narrator.BeginForWatchers(state, inWords)
		}
	}
	return o
}

func (o *onlooking) tell(state *rules.State, verb, direction string, events []event.Event) {
	for _, reply := range o.replies {
		reply.Relay(verb, direction, events)
	}
	// One who has only just gone in has shown nothing yet, and so the watcher has a moment to look away.
	if state.HasSetOut() {
		o.sight.noteWay(state)
	}
}

// noteWay comes before an action, which may show the way and then leave the level.
func (x *exchange) noteWay() {
	if x.onlooking == nil || !x.isPublic {
		return
	}
	if x.state.HasSetOut() || x.verb == "hint" {
		x.onlooking.sight.noteWay(x.state)
	}
}

// noteWay notes the player's level, if the way through it could be ranked.
func (s *sight) noteWay(state *rules.State) {
	level := state.Here.Level
	if level.Number == world.CourseNumber {
		s.race = state.Race()
		if s.race == nil || s.race.Plan.Ghost == "" {
			return
		}
		level = state.Game.Level(s.race.Plan.Ghost)
	}
	if level.Number < 0 && !slices.Contains(s.levels, level) {
		s.levels = append(s.levels, level)
	}
}

// finish is nil if there is nothing to show.
func (o *onlooking) finish() *sight {
	for inWords, reply := range o.replies {
		if len(reply.View.Blocks) == 0 {
			return nil
		}
		blocks, watched := reply.Sight(o.isDrawn)
		o.sight.tellings[inWords] = &telling{blocks, watched}
	}
	return o.sight
}

// holdForRelay adds a sight to any that is waiting.
func (dm *DungeonMaster) holdForRelay(later *sight) {
	p := later.player
	earlier := p.unrelayed
	p.unrelayed = later
	if earlier == nil {
		dm.unrelayed = append(dm.unrelayed, p)
		return
	}
	later.levels = slices.Compact(append(earlier.levels, later.levels...))
	if later.race == nil {
		later.race = earlier.race
	}
	for inWords, told := range later.tellings {
		if before := earlier.tellings[inWords]; before != nil {
			blocks := append(slices.DeleteFunc(before.blocks, isBoard), told.blocks...)
			told.blocks = blocks[max(0, len(blocks)-max(mostRelayed, len(told.blocks))):]
		}
	}
}

func isBoard(block view.Block) bool {
	_, is := block.(*view.Board)
	return is
}

func (dm *DungeonMaster) relay() {
	now := dm.game.Races.Now()
	if len(dm.unrelayed) == 0 || now < dm.relayDue {
		return
	}
	for _, p := range dm.unrelayed {
		if p.unrelayed != nil {
			dm.show(p.unrelayed, p.TiedFrom(event.Watching))
		}
		p.unrelayed = nil
	}
	dm.unrelayed = nil
	dm.relayDue = now + relayEvery
}

// show gives a sight to some watchers. Any mark that it earns them is saved before they see it.
func (dm *DungeonMaster) show(s *sight, watchers []*rules.Character) {
	shared := map[world.Settings]*view.View{}
	for _, watcher := range watchers {
		told := s.tellings[watcher.Settings.ScreenReader]
		if told == nil {
			continue // they began to watch, or changed that setting, after it was told
		}
		seat := dm.mainSeat(watcher.ID)
		dm.markGlimpses(s, seat)
		if shared[watcher.Settings] == nil {
			shared[watcher.Settings] = &view.View{
				Kind: view.Event, Event: view.WatchEvent, From: s.player.Name,
				Blocks: told.blocks, Watched: told.watched, Settings: view.Settings(watcher.Settings),
			}
		}
		dm.deliver(seat, shared[watcher.Settings])
	}
}

func (dm *DungeonMaster) markGlimpses(s *sight, watcher *seat) {
	if s.race != nil {
		s.race.Glimpse(watcher.player.ID)
	}
	for _, level := range s.levels {
		state := dm.stateOf(watcher, dm.day)
		if events := rules.Do(state, rules.Glimpse{Level: level}); events != nil {
			news := dm.narrator.Begin(view.Event, state)
			news.Narrate(events...)
			dm.deliver(watcher, news.FinishNews(narrate.KindWatcher))
		}
	}
}

// showFirstSight gives one who has just begun to watch the room that the player is in.
func (dm *DungeonMaster) showFirstSight(watcher *player) {
	watched := watcher.TiedTo(event.Watching)
	if watched == nil {
		return // they stopped in the same line
	}
	p := dm.players[watched.ID]
	state := dm.stateOf(p.main, dm.day)
	only := []*rules.Character{watcher.Character}
	o := dm.onlook(p, state, only)
	o.tell(state, "look", "", []event.Event{event.Room})
	dm.show(o.finish(), only)
}
