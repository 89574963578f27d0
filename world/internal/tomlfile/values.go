package tomlfile

import (
	"fmt"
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

// get notes that a key was asked for, and rejects a value of the wrong type.
func get[T any](t *Table, key, want string) (T, bool) {
	t.asked = append(t.asked, key)
	value, ok := t.values[key].(T)
	if !ok && t.Has(key) {
		t.reject(key, "%q must be %s", key, want)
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
		t.reject(key, "%q holds a control character", key)
	}
	if utf8.RuneCountInString(text) > maxText {
		t.reject(key, "%q is past the limit of %d characters", key, maxText)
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
		t.reject(key, "%q is past the limit of %d names", key, maxNames)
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
		t.reject(key, "%q cannot be %q: choose from %s", key, choice, strings.Join(choices, ", "))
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
		t.reject(key, "%q must be from %d to %d, not %d", key, low, high, number)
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

// Pairs is Names for a list of squares, where one alone may be written as [1, 2].
func (t *Table) Pairs(key string) []string {
	if list, ok := t.values[key].([]any); ok && len(list) == 2 {
		if _, isNumber := list[0].(int64); isNumber {
			return []string{t.Pair(key)}
		}
	}
	return t.Names(key)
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
	if !ok {
		// No key can be missing from a table that is not there.
		inner.closed = true
		inner.faulty = t.Has(key)
	}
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
		table, ok := value.(map[string]any)
		if !ok {
			return list
		}
		tables[i] = table
	}
	return tables
}
