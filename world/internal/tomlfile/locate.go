package tomlfile

import (
	"cmp"
	"strconv"
	"strings"
)

// lines maps a lower-case path, such as "/place/2/name", to the line where it is set.
type lines map[string]int

// locate finds the headers and keys of valid TOML, whose positions the library keeps to itself.
func locate(text string) lines {
	found, counts := lines{}, map[string]int{}
	table, latest, number, inLongString := "", "", 0, false
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if !inLongString && strings.HasPrefix(line, "#") {
			continue
		}
		skip := inLongString
		if (strings.Count(line, `"""`)+strings.Count(line, "'''"))%2 == 1 {
			inLongString = !inLongString
		}
		key, _, isKey := strings.Cut(line, "=")
		switch {
		case skip:
		case strings.HasPrefix(line, "["):
			header, _, _ := strings.Cut(strings.TrimLeft(line, "["), "]")
			table = extend("", header, counts)
			if strings.HasPrefix(line, "[[") {
				table = nextElement(table, counts)
			}
			found[table] = number
		case strings.HasPrefix(line, "{"):
			found[nextElement(latest, counts)] = number
		case isKey:
			latest = extend(table, key, counts)
			found[latest] = number
		}
	}
	return found
}

// extend adds a dotted key to a path. A parent that is an array stands for its latest element.
func extend(path, dotted string, counts map[string]int) string {
	for i, part := range strings.Split(dotted, ".") {
		if count := counts[path]; i > 0 && count > 0 {
			path += "/" + strconv.Itoa(count-1)
		}
		path += "/" + fold(strings.Trim(part, "\"' \t"))
	}
	return path
}

func nextElement(array string, counts map[string]int) string {
	counts[array]++
	return array + "/" + strconv.Itoa(counts[array]-1)
}

// of gives the line of a path, or else of the nearest table that holds it.
func (l lines) of(path string) int {
	for ; path != ""; path = path[:strings.LastIndexByte(path, '/')] {
		if line := cmp.Or(l[path], l[path+"/0"]); line > 0 {
			return line
		}
	}
	return 1
}
