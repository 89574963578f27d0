package world

import "slices"

// Feature is something that a room's text names, and that can be examined.
type Feature struct {
	Name string
	// Words are other names for it.
	Words       []string
	Description string
}

// These leave room enough for most rooms, since a drawn screen asks for the features at every step.
const usualFeatures, usualNames = 12, 48

// Features lists what can be examined here, whoever is looking. No two of them share a name. It must not be modified.
func (l Location) Features() []Feature {
	if l.Level.Solution != nil {
		return nil
	}
	place := l.Place()
	if place == nil {
		return l.gatherFeatures()
	}
	// Places are few, and are where players gather, so theirs are kept.
	if kept := place.gathered.Load(); kept != nil {
		return *kept
	}
	features := slices.Clip(l.gatherFeatures())
	place.gathered.Store(&features)
	return features
}

func (l Location) gatherFeatures() []Feature {
	features := make([]Feature, 0, usualFeatures)
	for _, sign := range l.signs() {
		features = append(features, sign.scenery...)
	}
	place := l.Place()
	if place != nil {
		features = append(features, place.features...)
	}
	if place == nil || place.Description == "" {
		features = append(features, l.Level.theme.features(l)...)
	}
	return distinct(append(features, l.Level.theme.scenery...))
}

// distinct leaves each name to the first feature that has it, so that no name calls for a question.
// A feature that loses its own name goes by the next that it has.
func distinct(features []Feature) []Feature {
	taken := make([]string, 0, usualNames)
	kept := features[:0]
	for _, feature := range features {
		first := len(taken)
		taken = appendNew(taken, feature.Name)
		taken = appendNew(taken, feature.Words...)
		if own := slices.Clip(taken[first:]); len(own) > 0 {
			kept = append(kept, Feature{Name: own[0], Words: own[1:], Description: feature.Description})
		}
	}
	return kept
}

func appendNew(list []string, names ...string) []string {
	for _, name := range names {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}
