package game

import (
	"cmp"
	"slices"
	"strings"

	"clew/game/view"
)

const (
	// keptSpeeches is how many speeches a player remembers, and how many shouts the game does.
	keptSpeeches = 100
	// quotedSpeeches is more than one, so that a harmless line cannot cover the one before it.
	quotedSpeeches = 5
	// maxDeedsSeen caps the comings, goings and gifts of one player that another is told of between two lines of their own.
	maxDeedsSeen = 10
)

// hearing is what a player has had from others since they joined. None of it is saved.
type hearing struct {
	// heard is what was said in the player's room, or to them alone. shouts are everyone's, and are
	// kept apart so that a loud crowd cannot push the rest out.
	heard  speeches
	shouts *speeches
	// teller is who last told them something.
	teller string
	// deedsSeen counts, by account, the deeds of others since this player's last line.
	deedsSeen map[int64]int
}

type heardSpeech struct {
	order   int
	speaker string
	text    view.Text
}

// speeches keeps the latest, oldest first.
type speeches []*heardSpeech

func (s *speeches) add(speech *heardSpeech) {
	if len(*s) == keptSpeeches {
		*s = (*s)[1:]
	}
	*s = append(*s, speech)
}

// LastHeard quotes the latest speeches of the player with a name, oldest first, and spells that name.
func (h *hearing) LastHeard(name string) (speaker string, quotes []string) {
	theirs := slices.DeleteFunc(slices.Concat(h.heard, *h.shouts), func(speech *heardSpeech) bool {
		return !strings.EqualFold(speech.speaker, name)
	})
	slices.SortFunc(theirs, func(a, b *heardSpeech) int { return cmp.Compare(a.order, b.order) })
	for _, speech := range theirs[max(0, len(theirs)-quotedSpeeches):] {
		speaker = speech.speaker
		quotes = append(quotes, speech.text.String())
	}
	return speaker, quotes
}

// LastTeller is part of verbs.Hearing.
func (h *hearing) LastTeller() string { return h.teller }

// attend notes that the player is at the keyboard.
func (p *player) attend() {
	clear(p.deedsSeen)
	p.ForgetApproaches()
}

// reaction is what a player learns of another's deed.
type reaction int

const (
	deedUnseen reaction = iota
	deedSeen
	// deedTooMany is for the first deed past maxDeedsSeen.
	deedTooMany
)

// witness counts a deed, whose doer is nil if they have left. Any deed can be repeated to fill another's screen, so
// those of a muted player go unseen, and a player who is not typing is told of only so many.
func (p *player) witness(doer *player) reaction {
	if doer == nil || doer.isMuted() || !reaches(doer, p.Character) {
		return deedUnseen
	}
	if p.deedsSeen == nil {
		p.deedsSeen = map[int64]int{}
	}
	p.deedsSeen[doer.ID]++
	switch seen := p.deedsSeen[doer.ID]; {
	case seen <= maxDeedsSeen:
		return deedSeen
	case seen == maxDeedsSeen+1:
		return deedTooMany
	}
	return deedUnseen
}
