package rules

import (
	"slices"

	"clew/world"
	"clew/world/story"
)

// Props lists those that are here for this character. Of several with one name, only the first is.
func (s *State) Props() (props []*story.Prop) {
	for chapter := range s.Chapters() {
		for _, prop := range chapter.Props {
			hidden := slices.ContainsFunc(props, func(earlier *story.Prop) bool { return earlier.Name == prop.Name })
			if !hidden && s.isPresent(prop) {
				props = append(props, prop)
			}
		}
	}
	return props
}

func (s *State) isPresent(prop *story.Prop) bool {
	if !prop.At.Holds(s.Square) || !s.Meets(prop.If...) {
		return false
	}
	if !isMonster(prop) {
		return true
	}
	return slices.ContainsFunc(s.FoesInSight(), func(f Foe) bool { return f.Home.Name == prop.Person.Monster })
}

func isMonster(prop *story.Prop) bool { return prop.Person != nil && prop.Person.Monster != "" }

// People lists the props here that can be spoken to.
func (s *State) People() []*story.Prop {
	return slices.DeleteFunc(s.Props(), func(prop *story.Prop) bool { return prop.Person == nil })
}

// Features lists what this character can examine here, apart from items, foes and locks.
func (s *State) Features() []world.Feature {
	fixed := s.Here.Features()
	var features []world.Feature
	for _, prop := range s.Props() {
		if isMonster(prop) {
			continue // it is named as a foe
		}
		feature := world.Feature{Name: prop.Name, Words: prop.Words, Description: prop.Description}
		// A prop takes over the words of the scenery that it hides.
		if i := slices.IndexFunc(fixed, func(f world.Feature) bool { return f.Name == prop.Name }); i >= 0 {
			feature.Words = slices.Concat(feature.Words, fixed[i].Words)
			fixed = slices.Concat(fixed[:i], fixed[i+1:])
		}
		features = append(features, feature)
	}
	return append(features, fixed...)
}

// Description is the room's, as it looks to this character.
func (s *State) Description() string {
	if chapter := s.Chapter(); chapter != nil {
		for _, look := range chapter.Looks {
			if look.At.Holds(s.Square) && s.Meets(look.If...) {
				return look.Description
			}
		}
	}
	return s.Here.Description()
}

// atStory reports whether something here bears on a riddle.
func (s *State) atStory() bool {
	return slices.ContainsFunc(s.Props(), func(prop *story.Prop) bool { return prop.Line != "" && len(prop.At) > 0 })
}
