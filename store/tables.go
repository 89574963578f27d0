package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"slices"
	"strings"
	"unique"

	"clew/world"
)

// table ties a world.Table to its SQL table. One list of fields serves both to save and to load.
type table[V comparable] struct {
	put, remove, query string
	// keys counts the columns of the primary key.
	keys int
	// fields points to the key's columns after "player", then the value's.
	fields func(*world.RowChanged[V]) []any
	in     func(p *world.Player, level string) *world.Table[V]
	// present is the value of a row that has no columns beyond its key.
	present V
}

// named gives a table its SQL name, and its key and value columns, each parted by spaces.
func (t table[V]) named(name, keys, values string) table[V] {
	key := strings.Fields("player " + keys)
	columns := slices.Concat(key, strings.Fields(values))
	t.keys = len(key)
	t.put = fmt.Sprintf("REPLACE INTO %s (%s) VALUES (%s)", name, strings.Join(columns, ", "), placeholders(len(columns)))
	t.remove = fmt.Sprintf("DELETE FROM %s WHERE (%s) = (%s)", name, strings.Join(key, ", "), placeholders(len(key)))
	t.query = fmt.Sprintf("SELECT %s FROM %s WHERE player = ?", strings.Join(columns[1:], ", "), name)
	return t
}

func placeholders(count int) string { return "?" + strings.Repeat(", ?", count-1) }

func (t *table[V]) save(tx *batch, row world.RowChanged[V]) error {
	args := append([]any{row.Player}, t.fields(&row)...)
	var none V
	if row.Value == none {
		return tx.exec(t.remove, args[:t.keys]...)
	}
	return tx.exec(t.put, args...)
}

func (t *table[V]) load(tx *sql.Tx, p *world.Player) error {
	row := world.RowChanged[V]{Value: t.present}
	return eachRow(tx, t.query, []any{p.ID}, t.fields(&row), func() {
		row.Slot.Name = shared(row.Slot.Name)
		t.in(p, row.Level).Set(row.Slot, row.Value)
	})
}

// shared gives one copy of a text to all the characters that are loaded with it.
func shared(text string) string { return unique.Make(text).Value() }

// nameSet is a table of names, with no value but being there.
func nameSet[V ~bool](name, key string, in func(*world.Player) *world.Table[V]) table[V] {
	return table[V]{
		present: true,
		fields:  func(r *world.RowChanged[V]) []any { return []any{&r.Slot.Name} },
		in:      func(p *world.Player, _ string) *world.Table[V] { return in(p) },
	}.named(name, key, "")
}

// atSquare lists the fields of a row that is keyed by a level and a square.
func atSquare[V comparable](r *world.RowChanged[V], more ...any) []any {
	return append([]any{&r.Level, &r.Slot.Square.Row, &r.Slot.Square.Col}, more...)
}

var (
	soldTable    = nameSet("sold", "item", func(p *world.Player) *world.Table[world.Sold] { return &p.Sold })
	tipsTable    = nameSet("tips", "tip", func(p *world.Player) *world.Table[world.Told] { return &p.Tips })
	ignoresTable = nameSet("ignores", "name", func(p *world.Player) *world.Table[world.Ignored] { return &p.Ignores })

	carriedTable = table[world.Count]{
		fields: func(r *world.RowChanged[world.Count]) []any { return []any{&r.Slot.Name, &r.Value} },
		in:     func(p *world.Player, _ string) *world.Table[world.Count] { return &p.Pack },
	}.named("carried", "item", "count")

	factsTable = table[world.Fact]{
		fields: func(r *world.RowChanged[world.Fact]) []any { return []any{&r.Slot.Name, &r.Value} },
		in:     func(p *world.Player, _ string) *world.Table[world.Fact] { return &p.Facts },
	}.named("facts", "name", "value")

	attemptsTable = table[world.Attempt]{
		fields: func(r *world.RowChanged[world.Attempt]) []any {
			attempt := &r.Value
			return []any{&r.Slot.Name, &attempt.Route, &attempt.Nudged, &attempt.Helped, &attempt.Best, &attempt.Assisted}
		},
		in: func(p *world.Player, _ string) *world.Table[world.Attempt] { return &p.Attempts },
	}.named("attempts", "puzzle", "route nudged helped best assisted")

	recordsTable = table[world.Record]{
		fields: func(r *world.RowChanged[world.Record]) []any { return []any{&r.Slot.Name, &r.Value} },
		in:     func(p *world.Player, _ string) *world.Table[world.Record] { return &p.Records },
	}.named("records", "name", "value")

	seenTable = table[world.Chunk]{
		fields: func(r *world.RowChanged[world.Chunk]) []any { return atSquare(r, (*blob)(&r.Value)) },
		in:     func(p *world.Player, level string) *world.Table[world.Chunk] { return &p.Visit(level).Seen },
	}.named("seen", "level row col", "squares")

	pilesTable = table[world.Pile]{
		fields: func(r *world.RowChanged[world.Pile]) []any {
			return atSquare(r, &r.Slot.Name, &r.Value.Count, &r.Value.Dropped)
		},
		in: func(p *world.Player, level string) *world.Table[world.Pile] { return &p.Visit(level).Piles },
	}.named("piles", "level row col item", "count dropped")

	locksTable = table[world.LockState]{
		fields: func(r *world.RowChanged[world.LockState]) []any { return atSquare(r, &r.Slot.Name, &r.Value) },
		in:     func(p *world.Player, level string) *world.Table[world.LockState] { return &p.Visit(level).Locks },
	}.named("locks", "level row col name", "state")

	baitsTable = table[world.BaitTurns]{
		fields: func(r *world.RowChanged[world.BaitTurns]) []any { return atSquare(r, &r.Value) },
		in:     func(p *world.Player, level string) *world.Table[world.BaitTurns] { return &p.Visit(level).Baits },
	}.named("baits", "level row col", "turns")

	foesTable = table[world.Foe]{
		fields: func(r *world.RowChanged[world.Foe]) []any {
			foe := &r.Value
			return atSquare(r, &r.Slot.Name, &foe.Square.Row, &foe.Square.Col, &foe.Health, &foe.Mood, &foe.Turns, &foe.Aim, &foe.Bars)
		},
		in: func(p *world.Player, level string) *world.Table[world.Foe] { return &p.Visit(level).Foes },
	}.named("foes", "level row col monster", "at_row at_col health mood turns aim bars")
)

const sheetColumns = `level, row, col, facing, moves, entered_at, deepest, won, won_in, coins, banked, health,
	weapon, armour, haste, thread_level, thread_row, thread_col, seed, rolls, no_colour, ascii, brief, screen_reader`

func sheetFields(s *world.Sheet) []any {
	return []any{
		&s.Level, &s.Square.Row, &s.Square.Col, &s.Facing, &s.Moves, &s.EnteredAt, &s.Deepest, &s.Won, &s.WonIn,
		&s.Coins, &s.Banked, &s.Health, &s.Weapon, &s.Armour, &s.Haste, &s.ThreadLevel, &s.ThreadSquare.Row, &s.ThreadSquare.Col,
		(*bits)(&s.Seed), &s.Rolls, &s.Settings.NoColour, &s.Settings.ASCII, &s.Settings.Brief, &s.Settings.ScreenReader,
	}
}

// bits keeps all 64 bits of a number in one of SQLite's signed integers.
type bits uint64

func (b *bits) Value() (driver.Value, error) { return int64(*b), nil }

func (b *bits) Scan(column any) error {
	number, _ := column.(int64) // the table is STRICT
	*b = bits(number)
	return nil
}

// blob keeps a chunk of the map as its bytes.
type blob world.Chunk

func (b *blob) Value() (driver.Value, error) { return b[:], nil }

func (b *blob) Scan(column any) error {
	bytes, _ := column.([]byte) // the table is STRICT, and checks the length
	copy(b[:], bytes)
	return nil
}
