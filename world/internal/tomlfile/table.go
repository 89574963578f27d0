package tomlfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxText  = 2000 // characters in one string
	maxNames = 100  // names in one list
)

// Table is one TOML table. Keys ignore letter case. A getter records a fault and
// returns a harmless value where the file is wrong, so that reading can go on.
type Table struct {
	reader *Reader
	file   string
	lines  lines
	path   string
	values map[string]any

	asked, required []string
	// spoilt lists the keys whose values could not be read, of which no more need be said.
	spoilt []string
	// closed is set once no more keys can be missing or unknown, and faulty by any fault.
	closed, faulty bool
}

func (r *Reader) newTable(file string, lines lines, path string, values map[string]any) *Table {
	t := &Table{reader: r, file: file, lines: lines, path: path, values: make(map[string]any, len(values))}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if t.Has(fold(key)) {
			t.Fault(fold(key), "%q is set twice, in different letter case or spacing", fold(key))
		}
		t.values[fold(key)] = values[key]
	}
	r.tables = append(r.tables, t)
	return t
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
func fold(key string) string     { return strings.ToLower(oneLine(key)) }

// Fault records a fault at a key's line, or at the table's where the key is absent.
func (t *Table) Fault(key, format string, args ...any) {
	if t.faulty = true; !slices.Contains(t.spoilt, key) {
		t.reader.Fault(t.file, t.lines.of(t.path+"/"+key), fmt.Sprintf(format, args...))
	}
}

// Note is Fault for what is allowed, but may not be what the author meant.
func (t *Table) Note(key, format string, args ...any) {
	t.reader.Note(t.file, t.lines.of(t.path+"/"+key), fmt.Sprintf(format, args...))
}

func (t *Table) spoil(key, format string, args ...any) {
	t.Fault(key, format, args...)
	t.spoilt = append(t.spoilt, key)
}

// Has reports whether a key is set.
func (t *Table) Has(key string) bool { return t.values[key] != nil }

// Means reports whether a key is set, though perhaps misspelt, which is a fault of its own.
func (t *Table) Means(key string) bool { return t.Has(key) || Nearest(key, t.Keys()) != "" }

// Require makes it a fault for any of these keys not to be set.
func (t *Table) Require(keys ...string) { t.required = append(t.required, keys...) }

// Keys lists the keys in the order of the file.
func (t *Table) Keys() []string {
	return slices.SortedFunc(maps.Keys(t.values), func(a, b string) int {
		return cmp.Or(cmp.Compare(t.lines.of(t.path+"/"+a), t.lines.of(t.path+"/"+b)), cmp.Compare(a, b))
	})
}

func get[T any](t *Table, key, want string) (T, bool) {
	t.asked = append(t.asked, key)
	value, ok := t.values[key].(T)
	if !ok && t.Has(key) {
		t.spoil(key, "%q must be %s", key, want)
	}
	return value, ok
}

// Text returns a string as one line, or "".
func (t *Table) Text(key string) string {
	text, _ := get[string](t, key, "text in quotes")
	return t.tidy(key, text)
}

func (t *Table) tidy(key, text string) string {
	text = oneLine(text)
	if strings.ContainsFunc(text, unicode.IsControl) {
		t.spoil(key, "%q holds a control character", key)
	}
	if utf8.RuneCountInString(text) > maxText {
		t.spoil(key, "%q is past the limit of %d characters", key, maxText)
	}
	return text
}

// Texts returns a list of strings. A lone string counts as a list of one.
func (t *Table) Texts(key string) []string {
	if lone, ok := t.values[key].(string); ok {
		t.values[key] = []any{lone}
	}
	const want = "text in quotes, or a list of such"
	list, _ := get[[]any](t, key, want)
	var texts []string
	for _, value := range list {
		if text, _ := value.(string); strings.TrimSpace(text) != "" {
			texts = append(texts, t.tidy(key, text))
		} else {
			t.Fault(key, "%q must be %s, and none may be empty", key, want)
		}
	}
	return texts
}

// Names is Texts in lower case.
func (t *Table) Names(key string) []string {
	names := t.Texts(key)
	if len(names) > maxNames {
		t.spoil(key, "%q is past the limit of %d names", key, maxNames)
		return nil
	}
	for i := range names {
		names[i] = strings.ToLower(names[i])
	}
	return names
}

// Choice returns one of the choices, or "".
func (t *Table) Choice(key string, choices ...string) string {
	choice := strings.ToLower(t.Text(key))
	if _, isText := t.values[key].(string); isText && !slices.Contains(choices, choice) {
		t.spoil(key, "%q cannot be %q: choose from %s", key, choice, strings.Join(choices, ", "))
		return ""
	}
	return choice
}

// Number returns a whole number from low to high, or the fallback.
func (t *Table) Number(key string, fallback, low, high int) int {
	number, ok := get[int64](t, key, "a whole number, without quotes")
	if !ok {
		return fallback
	}
	if number < int64(low) || number > int64(high) {
		t.spoil(key, "%q must be from %d to %d, not %d", key, low, high, number)
		return fallback
	}
	return int(number)
}

// Pair returns two numbers as "1,2", whether they were written so or as [1, 2].
func (t *Table) Pair(key string) string {
	if list, ok := t.values[key].([]any); ok && len(list) == 2 {
		t.values[key] = fmt.Sprintf("%v,%v", list...)
	}
	text, _ := get[string](t, key, `a square, written as "ROW,COL"`)
	return text
}

// Flag returns true or false, or the fallback.
func (t *Table) Flag(key string, fallback bool) bool {
	if flag, ok := get[bool](t, key, "true or false"); ok {
		return flag
	}
	return fallback
}

// Table returns a table within this one, which is empty where the key is not set.
func (t *Table) Table(key string) *Table {
	values, ok := get[map[string]any](t, key, "a table, written as ["+key+"]")
	inner := t.reader.newTable(t.file, t.lines, t.path+"/"+key, values)
	inner.closed, inner.faulty = !ok, !ok && t.Has(key)
	return inner
}

// Tables returns the tables written as [[key]], or as a list of inline tables.
func (t *Table) Tables(key string) []*Table {
	if inline, ok := t.values[key].([]any); ok {
		t.values[key] = asTables(inline)
	}
	list, _ := get[[]map[string]any](t, key, "written as [["+key+"]]")
	tables := make([]*Table, len(list))
	for i, values := range list {
		tables[i] = t.reader.newTable(t.file, t.lines, t.path+"/"+key+"/"+strconv.Itoa(i), values)
	}
	return tables
}

// asTables gives a list of inline tables the type that [[key]] has, and leaves any other list alone.
func asTables(list []any) any {
	tables := make([]map[string]any, len(list))
	for i, value := range list {
		var ok bool
		if tables[i], ok = value.(map[string]any); !ok {
			return list
		}
	}
	return tables
}

// Allow spares keys that could not be read, for a fault in another, from being called unknown.
func (t *Table) Allow(keys ...string) { t.asked = append(t.asked, keys...) }

// Close finds the keys that nobody asked for, and those that are missing. It reports whether the table is sound.
func (t *Table) Close() bool {
	if t.closed {
		return !t.faulty
	}
	t.closed = true
	slices.Sort(t.asked)
	t.asked = slices.Compact(t.asked)
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if _, known := slices.BinarySearch(t.asked, key); !known {
			t.reportUnknown(key)
		}
	}
	for _, key := range t.required {
		if !t.Has(key) {
			t.Fault(key, "%q is missing", key)
		}
	}
	return !t.faulty
}

func (t *Table) reportUnknown(key string) {
	if meant := Nearest(key, t.asked); meant != "" && !t.Has(meant) {
		t.Fault(key, "unknown key %q: did you mean %q?", key, meant)
		t.spoilt = append(t.spoilt, meant)
	} else {
		t.Fault(key, "unknown key %q: the keys here are %s", key, strings.Join(t.asked, ", "))
	}
}
