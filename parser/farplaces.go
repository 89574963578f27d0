package parser

import "slices"

// farPlaces is the part of an atlas that is open to one player. The zero value has no places.
type farPlaces struct {
	atlas *Atlas
	open  int
}

func farPlacesOf(scene Scene) farPlaces {
	indexed, ok := scene.(AtlasScene)
	if !ok {
		return farPlaces{}
	}
	atlas, open := indexed.Atlas()
	if atlas == nil || open < 0 {
		return farPlaces{}
	}
	return farPlaces{atlas, min(open, len(atlas.places))}
}

// first lists the first so many places.
func (f farPlaces) first(most int) []*nameable {
	if f.open == 0 {
		return nil
	}
	return f.atlas.places[:min(f.open, most)]
}

// called lists the place of a name, if there is one.
func (f farPlaces) called(name string) []*nameable {
	if f.open == 0 {
		return nil
	}
	i, ok := f.atlas.byName[name]
	if !ok {
		return nil
	}
	return f.at([]int{i})
}

// spelledOut lists every place whose whole name is among the probes, and perhaps others.
func (f farPlaces) spelledOut(probes []probe) []*nameable {
	if f.open == 0 {
		return nil
	}
	return f.at(f.keyed(probes))
}

// keyed lists the indexes of the places that have one of the probes for a key, or have no key.
func (f farPlaces) keyed(probes []probe) []int {
	indexes := slices.Clone(f.atlas.byKey[""])
	for i := range probes {
		indexes = append(indexes, f.atlas.byKey[probes[i].word]...)
	}
	return indexes
}

// mostLike lists the first so many of the places that the probes name best, if that is at least so well, together with
// those that are spelled out.
func (f farPlaces) mostLike(probes []probe, limit likeness, most int) []*nameable {
	if f.open == 0 {
		return nil
	}
	var found []int
	for like := exact; like <= limit && len(found) == 0; like++ {
		for _, i := range f.atlas.candidates(probes, like) {
			if i >= f.open || len(found) == most {
				break
			}
			if likenAll(probes, f.atlas.places[i]) <= like {
				found = append(found, i)
			}
		}
	}
	return f.at(append(found, f.keyed(probes)...))
}

// at gives the open places at some indexes, once each and in order.
func (f farPlaces) at(indexes []int) []*nameable {
	slices.Sort(indexes)
	var places []*nameable
	for _, i := range slices.Compact(indexes) {
		if i < f.open {
			places = append(places, f.atlas.places[i])
		}
	}
	return places
}

// withFar puts places from the atlas where AtlasScene says that they stand among things in sight.
func withFar(near, far []*nameable) []*nameable {
	if len(far) == 0 {
		return near
	}
	at := slices.IndexFunc(near, func(thing *nameable) bool { return thing.Scope == Place && thing.ID > far[0].ID })
	if at < 0 {
		at = len(near)
	}
	return slices.Concat(near[:at], far, near[at:])
}
