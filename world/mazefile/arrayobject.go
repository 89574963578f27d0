package mazefile

import (
	"bytes"
	"strings"

	"clew/world/mazefile/internal/literal"
)

// mazeIn is the longest member of an object, or of one within it. The other members are taken as words.
func (p *page) mazeIn(value literal.Value) literal.Value {
	const deepest = 4
	for range deepest {
		inner, isInObject := p.longestMember(value)
		if !isInObject {
			break
		}
		value = inner
	}
	return value
}

func (p *page) longestMember(value literal.Value) (longest literal.Value, isObject bool) {
	if value.First().IsObject() && !value.IsObject() && value.Len() == 1 && !isRoom(value.First()) {
		value = value.First()
	}
	if !value.IsObject() {
		return value, false
	}
	longestRank := 0
	for key, member := range value.Items() {
		if rank := rankAsMaze(key, member); rank > longestRank {
			longest, longestRank = member, rank
		}
	}
	for key, member := range value.Items() {
		if !bytes.Equal(member.Source(), longest.Source()) {
			p.hearMember(key, member)
		}
	}
	return longest, true
}

var (
	keyOfMaze   = lazyRegexp(`(?i)^(maze|grid|map|cells|rooms|layout|board|matrix|tiles)$`)
	keyOfPlaces = lazyRegexp(`(?i)start|goal|end|exit|solution|path|route|visited`)
)

// rankAsMaze goes by a member's name, and then by its length. It is 0 for one that cannot hold the maze.
func rankAsMaze(key string, member literal.Value) int {
	isDrawing := member.IsString() && bytes.Contains(member.Source(), []byte(`\n`))
	switch {
	case !member.IsList() && !isDrawing, keyOfPlaces().MatchString(key):
		return 0
	case keyOfMaze().MatchString(key):
		return maxFileBytes/2 + len(member.Source())/2
	}
	return len(member.Source())/2 + 1
}

// hearMember takes each of a list of goals by itself.
func (p *page) hearMember(key string, member literal.Value) {
	namesEnd := endPattern().MatchString(strings.ToLower(key) + " 0 0")
	isSeveral := !member.IsObject() && member.First().IsList()
	if isSeveral && namesEnd {
		for _, item := range member.Items() {
			p.hearMember(key, item)
		}
	}
	if isSeveral {
		return
	}
	before := len(p.stated.starts) + len(p.stated.goals)
	p.stated.hear(key+": "+p.spell(member.Source()), member.Line)
	if namesEnd && member.Len() > 0 && len(p.stated.starts)+len(p.stated.goals) == before {
		p.stated.garbled = member.Line
	}
}
