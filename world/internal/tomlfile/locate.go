package tomlfile

import (
	"cmp"
	"strconv"
	"strings"
)

// lines maps a lower-case path, such as "/place/2/name", to the line where it is set.
type lines map[string]int

// of gives the line of a path, or else of the nearest table that holds it.
func (l lines) of(path string) int {
	for path != "" {
		if line := cmp.Or(l[path], l[path+"/0"]); line > 0 {
			return line
		}
		path = path[:strings.LastIndexByte(path, '/')]
	}
	return 1
}

// locate finds the headers and keys of valid TOML, whose positions the library keeps to itself.
func locate(text string) lines {
	l := locator{found: lines{}, arrayLengths: map[string]int{}}
	number := 0
	inLongString := false
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if !inLongString {
			if strings.HasPrefix(line, "#") {
				continue
			}
			l.read(line, number)
		}
		tripleQuotes := strings.Count(line, `"""`) + strings.Count(line, "'''")
		if tripleQuotes%2 == 1 {
			inLongString = !inLongString
		}
	}
	return l.found
}

// locator follows the path through a file, a line at a time.
type locator struct {
	found        lines
	arrayLengths map[string]int
	// table and key are the paths of the latest of each.
	table, key string
}

func (l *locator) read(line string, number int) {
	key, _, isKey := strings.Cut(line, "=")
	switch {
	case strings.HasPrefix(line, "["):
		header, _, _ := strings.Cut(strings.TrimLeft(line, "["), "]")
		l.table = l.extend("", header)
		if strings.HasPrefix(line, "[[") {
			l.table = l.addElement(l.table)
		}
		l.found[l.table] = number
	case strings.HasPrefix(line, "{"):
		element := l.addElement(l.key)
		l.found[element] = number
	case isKey:
		l.key = l.extend(l.table, key)
		l.found[l.key] = number
	}
}

// extend adds a dotted key to a path. A parent that is an array stands for its latest element.
func (l *locator) extend(path, dotted string) string {
	for i, part := range strings.Split(dotted, ".") {
		if length := l.arrayLengths[path]; i > 0 && length > 0 {
			path += "/" + strconv.Itoa(length-1)
		}
		path += "/" + fold(strings.Trim(part, "\"' \t"))
	}
	return path
}

// addElement returns the path of a new element at the end of an array.
func (l *locator) addElement(array string) string {
	index := l.arrayLengths[array]
	l.arrayLengths[array]++
	return array + "/" + strconv.Itoa(index)
}
