package view

// Block is one part of a View: a Text, a Table, a Room or a Map.
type Block interface{ block() }

// Table is rows of cells. A screen reader gets a sentence a row.
type Table struct {
	Head []string
	Rows [][]Span
}

func (Text) block()  {}
func (Table) block() {}
