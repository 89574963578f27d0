package league

import (
	"cmp"
	"slices"
)

// A table has so many players, besides the one who reads it.
const (
	// usualLength fits a screen of 24 lines, with the built-in mice.
	usualLength = 5
	fullLength  = 200
)

// Table is the league as one player sees it. Scripts depend on its names in JSON.
type Table struct {
	Mazes int `json:"mazes"`
	// Ranked counts every mouse that has a rank, whether or not it is among Rows.
	Ranked int   `json:"ranked"`
	Rows   []Row `json:"rows"`
	// Own is nil for a player with no program. It is also among Rows.
	Own *Row `json:"own,omitzero"`
	// isCut means that some players are left out.
	isCut bool
}

// Row is one mouse. Those with the same result share a rank.
type Row struct {
	// Rank is 0 for the reader's own mouse, if it is not ranked.
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Solved int    `json:"solved"`
	// Moves are those in the mazes that it solved.
	Moves   int  `json:"moves"`
	BuiltIn bool `json:"built_in"`
	Own     bool `json:"own"`
}

func compareResults(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Solved, a.Solved), cmp.Compare(a.Moves, b.Moves))
}

// table has the built-in mice, the trainer's own, and so many of the best players.
func (t *Trainer) table(players int) (*Table, error) {
	ranked, err := t.rankAll()
	if err != nil {
		return nil, err
	}
	table := &Table{Mazes: mazeCount, Ranked: len(ranked)}
	for _, row := range ranked {
		if !row.BuiltIn {
			players--
		}
		if row.Own {
			table.Own = &row
		}
		if row.BuiltIn || row.Own || players >= 0 {
			table.Rows = append(table.Rows, row)
		} else {
			table.isCut = true
		}
	}
	if table.Own != nil {
		return table, nil
	}
	return table, t.addUnranked(table)
}

func (t *Trainer) rankAll() (rows []Row, err error) {
	hidden, err := t.League.openHiddenSet()
	if err != nil {
		return nil, err
	}
	scores, err := t.League.saves.LeagueScores()
	if err != nil {
		return nil, t.League.failure(err)
	}
	for _, score := range scores {
		rows = append(rows, Row{Name: score.Name, Solved: score.Solved, Moves: score.Moves, Own: score.Account == t.Account.ID})
	}
	rows = append(rows, hidden.builtIn...)
	slices.SortStableFunc(rows, compareResults)
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && compareResults(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows, nil
}

// addUnranked gives a last row to a program that the league passes over, if the trainer has one.
func (t *Trainer) addUnranked(table *Table) error {
	program, err := t.League.saves.Program(t.Account.ID)
	if err != nil {
		return t.League.failure(err)
	}
	if program.Source != "" {
		table.Own = &Row{Name: t.Account.Name, Solved: program.Solved, Moves: program.Moves, Own: true}
		table.Rows = append(table.Rows, *table.Own)
	}
	return nil
}
