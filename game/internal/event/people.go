package event

// Voice is a way to speak, which decides who hears.
type Voice string

// The voices. Each is also the name that a hearer's program is given for the event.
const (
	Say      Voice = "say"
	Emote    Voice = "emote"
	Shout    Voice = "shout"
	Tell     Voice = "tell"
	Announce Voice = "announce"
)

// Spoke is a player's own words. To names the hearer of a Tell.
type Spoke struct {
	Voice     Voice
	Words, To string
}

// Gave is a gift to another player: of Items, or else of Coins.
type Gave struct {
	To    string
	Items []string
	Coins int
}

// Ignored is a name that will not be heard.
type Ignored struct{ Name string }

// Unignored is a name that will be heard again.
type Unignored struct{ Name string }

func (Spoke) event()     {}
func (Gave) event()      {}
func (Ignored) event()   {}
func (Unignored) event() {}
