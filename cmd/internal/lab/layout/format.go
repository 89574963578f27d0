package layout

// A Format is a way to write a report's rows.
type Format int

// The formats.
const (
	AsTable Format = iota
	AsJSON
	AsCSV
)

// FormatOf is the one that a command's --json and --csv ask for.
func FormatOf(json, csv bool) Format {
	switch {
	case json:
		return AsJSON
	case csv:
		return AsCSV
	}
	return AsTable
}
