package wire

import (
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// Watched is how a watched player stands. It has nothing to tap.
type Watched struct {
	Name     string    `json:"name"`
	Standing *Standing `json:"standing"`
}

// watchedScreen is the part of a page that shows another player. It begins afresh with each player, as the page does.
type watchedScreen struct {
	player string
	sent   sentStanding
}

// update is nil for an event with nothing to draw.
func (w *watchedScreen) update(event *view.View) *Watched {
	if event.Watched == nil || event.Watched.Surroundings == nil {
		return nil
	}
	if event.From != w.player {
		*w = watchedScreen{player: event.From}
	}
	around := *event.Watched.Surroundings // a copy, since every watcher has the same event
	around.Offers = nil
	around.Pack = nil
	standing := w.sent.update(&view.View{
		Blocks:       event.Blocks,
		State:        event.Watched.State,
		Board:        event.Watched.Board,
		Surroundings: &around,
		Places:       placesMarked(&around),
	})
	return &Watched{Name: text.Clean(event.From), Standing: standing}
}

// placesMarked names the landmarks and shops on a map, for a page to label.
func placesMarked(around *view.Surroundings) (names []string) {
	m := around.Map
	if m == nil {
		return nil
	}
	for i, mark := range m.Marks {
		if mark == view.Landmark || mark == view.Shop {
			names = append(names, around.RoomName(m.SquareAt(i)))
		}
	}
	return names
}

// quotedRole is for a command that was offered to someone else, and so cannot be tapped.
const quotedRole = "quoted"

func quoteCommands(blocks []Block) {
	for _, block := range blocks {
		for _, spans := range block.Paragraphs {
			for i, span := range spans {
				if span.Role == roleNames[view.Command] {
					spans[i].Role = quotedRole
				}
			}
		}
	}
}
