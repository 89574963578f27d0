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
			if !prop.At.Holds(s.Square) {
				continue
			}
			hidden := slices.ContainsFunc(props, func(earlier *story.Prop) bool { return earlier.Name == prop.Name })
			if !hidden && s.isPresent(prop) {
				props = append(props, prop)
			}
		}
	}
	return props
}

func (s *State) isPresent(prop *story.Prop) bool {
	if !s.Meets(prop.If...) {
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

// IsCompanion reports whether a person, who may be nil, goes wherever the player does.
func IsCompanion(person *story.Prop) bool {
	return person != nil && len(person.At) == 0 && person.Person.Monster == ""
}

// Topics lists what a person will say is worth asking about.
func (s *State) Topics(person string) (topics []string) {
	for topic := range s.Triggers(story.Ask) {
		if !topic.Secret && slices.Contains(topic.Things, person) && !slices.Contains(topics, topic.Words[0]) {
			topics = append(topics, topic.Words[0])
		}
	}
	return topics
}

// usualPropWords is room enough for the names of the props in most rooms.
const usualPropWords = 32

// Features lists what this character can examine here, apart from items, foes and locks. A word that a prop has is its alone.
// It must not be modified.
func (s *State) Features() []world.Feature {
	props, scenery := s.Props(), s.Here.Features()
	if props == nil {
		return scenery
	}
	features := make([]world.Feature, 0, len(props)+len(scenery))
	taken := make([]string, 0, usualPropWords)
	for _, prop := range props {
		if !isMonster(prop) { // which is named as a foe
			features = append(features, world.Feature{Name: prop.Name, Words: prop.Words, Description: prop.Description})
			taken = append(append(taken, prop.Name), prop.Words...)
		}
	}
	isTaken := func(word string) bool { return slices.Contains(taken, word) }
	for _, fixed := range scenery {
		if slices.ContainsFunc(fixed.Words, isTaken) {
			fixed.Words = slices.DeleteFunc(slices.Clone(fixed.Words), isTaken)
		}
		if !isTaken(fixed.Name) {
			features = append(features, fixed)
			continue
		}
		hider := slices.IndexFunc(features, func(f world.Feature) bool { return f.Name == fixed.Name || slices.Contains(f.Words, fixed.Name) })
		features[hider].Words = slices.Concat(features[hider].Words, fixed.Words)
	}
	return features
}

// Description is the room's as it looks to this character, with the lines of its props.
func (s *State) Description() string {
	return story.WithLines(s.look(), s.Props())
}

func (s *State) look() string {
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
