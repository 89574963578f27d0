package layout

import (
	"encoding/json"
	"io"
)

// A Format is a way to write a report's rows.
type Format int

// The formats.
const (
	AsTable Format = iota
	AsJSON
	AsCSV
)

// JSONLines writes an object a line. It leaves <, > and & as they are, since no page holds them.
func JSONLines(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}
