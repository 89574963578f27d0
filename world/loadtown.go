package world

import (
	"cmp"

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
	town := &Level{ID: townID, Name: cmp.Or(t.Text("name"), "Town"), theme: readTheme(t, l.world.template.theme)}
	l.world.Town, l.world.levels[townID] = town, town
	d := l.draft(town, townFile, t)
	places, gates := 0, 0
	d.each("place", func(t *tomlfile.Table) {
		d.readTownPlace(t)
		if places++; t.Has("gate") {
			gates++
		}
	})
	d.each("thing", d.readThing)

	if shops := len(l.world.Shops); places < minPlaces || shops < minShops || places <= shops {
		t.Fault("place", "a town needs at least %d places and %d shops, and more places than shops: this has %d and %d",
			minPlaces, minShops, places, shops)
	}
	if gates == 0 {
		t.Fault("place", `no place has a gate to the levels: give one a line such as gate = "north"`)
	}
	if town.Maze != nil {
		d.checkReach()
		town.Layout = town.layout()
	}
}

func (d *draft) readTownPlace(t *tomlfile.Table) {
	place := d.readPlace(t)
	place.Bank, place.Scores = t.Flag("bank", false), t.Flag("scores", false)
	if place.Shop = d.readShop(place.Name, t); place.Shop != nil {
		d.world.Shops = append(d.world.Shops, place.Shop)
	}
	d.readWayOut(place, t, "gate", Deepest)
	d.readWayOut(place, t, "daily", Daily)
}

func (d *draft) readWayOut(place *Place, t *tomlfile.Table, key string, leads Destination) {
	side, ok := readSide(t, key)
	if !ok || d.placeAt[place.Square] != place {
		return
	}
	if _, taken := d.At(place.Square).Exit(side); taken {
		t.Fault(key, "there is already a way %v from %v: choose a side with a wall", side, place.Square)
	}
	place.Exits = append(place.Exits, Exit{Direction: side, Leads: leads})
}
