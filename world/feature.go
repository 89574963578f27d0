package world

// Feature is something that a room's text names, and that can be examined.
type Feature struct {
	Name string
	// Words are other names for it.
	Words       []string
	Description string
}

// Features lists what can be examined here, whoever is looking.
func (l Location) Features() (features []Feature) {
	if place := l.Place(); place != nil {
		for _, scenery := range place.Scenery {
			features = append(features, Feature{Name: scenery.Name, Description: scenery.Description})
		}
	}
	return features
}
