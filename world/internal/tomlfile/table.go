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

// MaxText limits one string, in characters.
const MaxText = 2000

// Table is one TOML table. Keys ignore letter case. A getter records a fault and
// returns a harmless value where the file is wrong, so that reading can go on.
type Table struct {
	reader *Reader
	file   string
	lines  lines
	path   string
	values map[string]any
	asked  []string
}

func (r *Reader) newTable(file string, lines lines, path string, values map[string]any) *Table {
	t := &Table{reader: r, file: file, lines: lines, path: path, values: make(map[string]any, len(values))}
	for key, value := range values {
		lower := strings.ToLower(key)
		if t.Has(lower) {
			t.Fault(lower, "%q is set twice", lower)
		}
		t.values[lower] = value
	}
	r.tables = append(r.tables, t)
	return t
}

// Fault records a fault at a key's line, or at the table's where the key is absent.
func (t *Table) Fault(key, format string, args ...any) {
	t.reader.Fault(t.file, t.lines.of(t.path+"/"+key), fmt.Sprintf(format, args...))
}

// Has reports whether a key is set.
func (t *Table) Has(key string) bool { return t.values[key] != nil }

// Require records a fault for each key that is not set.
func (t *Table) Require(keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			t.Fault(key, "%q is missing", key)
		}
	}
}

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
		t.Fault(key, "%q must be %s", key, want)
	}
	return value, ok
}

// Text returns a string as one line, or "".
func (t *Table) Text(key string) string {
	text, _ := get[string](t, key, "text in quotes")
	return t.tidy(key, text)
}

func (t *Table) tidy(key, text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if strings.ContainsFunc(text, unicode.IsControl) {
		t.Fault(key, "%q holds a control character", key)
	}
	if utf8.RuneCountInString(text) > MaxText {
		t.Fault(key, "%q is past the limit of %d characters", key, MaxText)
	}
	return text
}

// Texts returns a list of strings. A lone string counts as a list of one.
func (t *Table) Texts(key string) []string {
	if _, lone := t.values[key].(string); lone {
		return []string{t.Text(key)}
	}
	const want = "a list of texts in quotes"
	list, _ := get[[]any](t, key, want)
	var texts []string
	for _, value := range list {
		if text, _ := value.(string); strings.TrimSpace(text) != "" {
			texts = append(texts, t.tidy(key, text))
		} else {
			t.Fault(key, "%q must be %s, none of them empty", key, want)
		}
	}
	return texts
}

// Names is Texts in lower case.
func (t *Table) Names(key string) []string {
	names := t.Texts(key)
	for i := range names {
		names[i] = strings.ToLower(names[i])
	}
	return names
}

// Choice returns one of the choices, or "".
func (t *Table) Choice(key string, choices ...string) string {
	choice := strings.ToLower(t.Text(key))
	if _, isText := t.values[key].(string); isText && !slices.Contains(choices, choice) {
		t.Fault(key, "%q cannot be %q: choose from %s", key, choice, strings.Join(choices, ", "))
		return ""
	}
	return choice
}

// Number returns a whole number from low to high, or the fallback.
func (t *Table) Number(key string, fallback, low, high int) int {
	number, ok := get[int64](t, key, "a whole number")
	if !ok {
		return fallback
	}
	if number < int64(low) || number > int64(high) {
		t.Fault(key, "%q must be from %d to %d, not %d", key, low, high, number)
		return fallback
	}
	return int(number)
}

// Pair returns two numbers as "1,2", whether they were written so or as [1, 2].
func (t *Table) Pair(key string) string {
	if list, ok := t.values[key].([]any); ok && len(list) == 2 {
		t.values[key] = fmt.Sprintf("%v,%v", list...)
	}
	return t.Text(key)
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
	values, _ := get[map[string]any](t, key, "a table")
	return t.reader.newTable(t.file, t.lines, t.path+"/"+key, values)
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

// Abandon spares a table that cannot be read to its end from having its other keys called unknown.
func (t *Table) Abandon() { t.values = nil }

func (t *Table) reportUnknownKeys() {
	slices.Sort(t.asked)
	t.asked = slices.Compact(t.asked)
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if !slices.Contains(t.asked, key) {
			t.Fault(key, "unknown key %q: the keys here are %s", key, strings.Join(t.asked, ", "))
		}
	}
}
