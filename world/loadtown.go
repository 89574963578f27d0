package world

import (
	"cmp"
	"slices"

	"clew/world/internal/tomlfile"
)

const (
	townID    = "town"
	minPlaces = 5
	minShops  = 2
)

func (l *loader) readTown() {
	t, ok := l.Open(townFile)
	if !ok {
		return
	}
	inherited := l.world.template.theme
	inherited.scenery = nil // what is everywhere below ground is not in the town
	town := &Level{ID: townID, Name: cmp.Or(t.Text("name"), "Town"), Colour: readColour(t), theme: l.readTheme(t, inherited)}
	if t.Has("sign") {
		t.Fault("sign", "the town has no signs, since it has no goal: put this in a level, or in [defaults]")
	}
	l.world.Town = town
	l.world.levels[townID] = town
	d := l.draft(town, townFile, t)
	var places []*tomlfile.Table
	d.each("place", func(t *tomlfile.Table) {
		d.readTownPlace(t)
		places = append(places, t)
	})
	d.each("thing", d.readThing)
	d.each("chamber", d.readChamber)
	d.readStory()
	checkAmenities(t, places)
	if town.Maze == nil {
		return
	}
	withinLimits := d.checkLimits()
	if !withinLimits {
		return
	}
	d.checkReach()
	d.nameHome(len(places))
	town.summarise()
}

// checkAmenities goes by what the author meant, so that a fault in one place is not reported twice.
func checkAmenities(town *tomlfile.Table, places []*tomlfile.Table) {
	shops := 0
	for _, t := range places {
		if t.Means("sells") || t.Means("buys") {
			shops++
		}
	}
	if len(places) < minPlaces || shops < minShops || len(places) <= shops {
		town.Fault("place", "a town needs at least %d places and %d shops, and more places than shops: this has %d and %d",
			minPlaces, minShops, len(places), shops)
	}
	if len(places) > 0 && !slices.ContainsFunc(places, func(t *tomlfile.Table) bool { return t.Means("gate") }) {
		town.Fault("place", `no place has a gate to the levels: give one a line such as gate = "north"`)
	}
}

// nameHome makes "go home" lead to the town's start, as the game's own advice says that it does.
func (d *draft) nameHome(entries int) {
	home := d.Entrance().Place()
	if home == nil {
		// A place that could not be read may have been meant for it.
		if entries > 0 && len(d.Places) == entries {
			d.table.Fault("maze", "players start at %v, which needs a [[place]]", d.Maze.Start())
		}
		return
	}
	for _, word := range []string{"home", "town"} {
		if !slices.Contains(home.Words, word) {
			home.Words = append(home.Words, word)
		}
	}
}

func (d *draft) readTownPlace(t *tomlfile.Table) {
	place := d.readPlace(t)
	place.Bank = t.Flag("bank", false)
	place.Scores = t.Flag("scores", false)
	place.Shop = d.readShop(place.Name, t)
	if place.Shop != nil {
		d.world.Shops = append(d.world.Shops, place.Shop)
	}
	d.readWayOut(place, t, "gate", Deepest, DeepestID)
	d.readWayOut(place, t, "daily", Daily, TodayID)
}

func (d *draft) readWayOut(place *Place, t *tomlfile.Table, key string, leads Destination, level string) {
	side, ok := readSide(t, key)
	if !ok || d.placeAt[place.Square] != place {
		return
	}
	if _, taken := d.At(place.Square).Exit(side); taken {
		t.Fault(key, "there is already a way %v from %v: choose a side with a wall", side, place.Square)
	}
	place.Exits = append(place.Exits, Exit{Direction: side, Leads: leads, To: &Target{Level: level}})
}
