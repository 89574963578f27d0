package world

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"clew/world/internal/tomlfile"
)

// maxSynonyms is how many names one piece of scenery may have.
const maxSynonyms = 20

// readTheme takes from the fallback whatever the table leaves out.
func (l *loader) readTheme(t *tomlfile.Table, fallback theme) theme {
	own := fallback
	if rooms := t.Texts("rooms"); len(rooms) > 0 {
		own.rooms = rooms
		own.sights = withoutNames(fallback.sights)
	}
	if sights := l.readSights(t); len(sights) > 0 {
		own.sights = sights
	}
	if details := l.readDetails(t); len(details) > 0 {
		own.details = details
	}
	own.signs = l.readSigns(t, fallback.signs)
	own.scenery = slices.Concat(l.readScenery(t), fallback.scenery)
	return own
}

// withoutNames lets a level's own "rooms" name the sights that it inherits.
func withoutNames(sights []sight) []sight {
	sights = slices.Clone(sights)
	for i := range sights {
		sights[i].names = nil
	}
	return sights
}

func (l *loader) readSights(t *tomlfile.Table) (sights []sight) {
	for _, text := range t.Texts("sights") {
		sights = append(sights, sight{sentence: sentence{text: text}})
	}
	eachEntry(t, "sight", func(entry *tomlfile.Table) {
		sights = append(sights, sight{l.readSentence(entry), l.readRoomNames(entry)})
	})
	return sights
}

func (l *loader) readDetails(t *tomlfile.Table) (details []sentence) {
	for _, text := range t.Texts("details") {
		details = append(details, sentence{text: text})
	}
	eachEntry(t, "detail", func(entry *tomlfile.Table) {
		details = append(details, l.readSentence(entry))
	})
	return details
}

func (l *loader) readSentence(t *tomlfile.Table) sentence {
	t.Require("text")
	return sentence{t.Text("text"), l.readScenery(t)}
}

func (l *loader) readRoomNames(t *tomlfile.Table) []string {
	names := t.Texts("rooms")
	if len(names) > maxListed {
		t.Fault("rooms", `"rooms" is past the limit of %d names`, maxListed)
		return nil
	}
	for _, name := range names {
		l.checkName(t, "rooms", PlaceNoun, name, nil)
	}
	return names
}

// readScenery reads keys such as scenery."boat, hull, wreck", in which the first name is the thing's own.
func (l *loader) readScenery(t *tomlfile.Table) (features []Feature) {
	scenery := t.Table("scenery")
	if len(scenery.Keys()) > maxListed {
		t.Fault("scenery", "the scenery here is past the limit of %d things", maxListed)
	}
	for _, key := range scenery.Keys() {
		description := scenery.Text(key)
		names := strings.Split(key, ",")
		if len(names) > maxSynonyms {
			scenery.Fault(key, "the %s is past the limit of %d names", names[0], maxSynonyms)
			continue
		}
		for i := range names {
			names[i] = strings.TrimSpace(names[i])
			l.checkName(scenery, key, FixtureNoun, names[i], nil)
		}
		features = append(features, Feature{Name: names[0], Words: names[1:], Description: description})
	}
	return features
}

// readSigns replaces the inherited signs one meaning at a time.
func (l *loader) readSigns(t *tomlfile.Table, inherited map[meaning]*sign) map[meaning]*sign {
	signs := map[meaning]*sign{}
	maps.Copy(signs, inherited)
	var seen []meaning
	eachEntry(t, "sign", func(entry *tomlfile.Table) {
		entry.Require("means")
		means := choose(entry, "means", meanings)
		if means != "" && slices.Contains(seen, means) {
			entry.Fault("means", `there is already a sign that means %q: put every wording in its "texts"`, means)
		}
		seen = append(seen, means)
		signs[means] = l.readSign(entry, means)
	})
	return signs
}

// readSign is nil for a sign with no texts, which is how a level does without one that it would inherit.
func (l *loader) readSign(t *tomlfile.Table, means meaning) *sign {
	s := &sign{texts: t.Texts("texts"), scenery: l.readScenery(t)}
	if means == "" {
		t.Allow("coins", "found", "emptied") // the meaning is at fault, and may have been the one that has these
	}
	if means == coinsHidden {
		s.cache = readCache(t, s)
	}
	if len(s.texts) == 0 {
		return nil
	}
	return s
}

func readCache(t *tomlfile.Table, s *sign) *Cache {
	cache := &Cache{
		Coins:   t.Number("coins", 1, 1, maxNumber),
		Found:   cmp.Or(t.Text("found"), "You find something hidden."),
		Emptied: cmp.Or(t.Text("emptied"), "You have found what was hidden here."),
	}
	if len(s.scenery) > 0 {
		cache.Cover = s.scenery[0]
	}
	return cache
}
