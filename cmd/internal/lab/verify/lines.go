package verify

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"clew/cmd/internal/lab/lazy"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/textfile"
	"clew/world/fileerr"

	"github.com/charmbracelet/x/ansi"
)

// The limits of an answer. MaxBytes holds the right-hand mouse's trace of a maze of 512 x 512.
const (
	MaxBytes     = 16 << 20
	maxLineBytes = 4 << 20
	maxLines     = 2_000_000
	maxSteps     = 2_000_000
	maxLists     = 100_000
	// A drawing or a claim is looked for only in so many lines at the end, since it is the last that counts.
	recentLines = 20_000
)

// A line has its number in the answer, from 1.
type line struct {
	number int
	text   string
}

var (
	// The selector follows an emoji, and takes no room in a drawing.
	plainText   = strings.NewReplacer("\u00a0", " ", "\ufe0f", "", "\u2212", "-", "\u2019", "'")
	numpyNumber = lazy.Regexp(`np\.u?int\d+\((-?\d+)\)`)
)

// splitLines undoes what an editor, a shell or a terminal adds: encodings, line ends and colours.
func splitLines(answer []byte) ([]line, error) {
	if len(answer) > MaxBytes {
		return nil, fmt.Errorf("it is past the limit of %d MiB", MaxBytes>>20)
	}
	text := plainText.Replace(textfile.Decode(answer))
	if strings.Contains(text, "\x1b") {
		text = ansi.Strip(text)
	}
	text = numpyNumber().ReplaceAllString(text, "$1")
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("it is past the limit of %d lines", maxLines)
	}

	var lines []line
	// An object with no end costs the whole text. Past a few they are a log, which reads well enough as it is.
	const mostObjects = 8
	objects := 0
	for number := 1; text != ""; number++ {
		if objects < mostObjects && beginsObject(text) {
			objects++
			fields, length := objectFields(text)
			for _, field := range fields {
				lines = append(lines, line{number, field})
			}
			number += strings.Count(text[:length], "\n")
			text = text[length:]
		}
		first, rest, _ := strings.Cut(text, "\n")
		lines = append(lines, line{number, first})
		text = rest
	}
	for _, l := range lines {
		if len(l.text) > maxLineBytes {
			return nil, fmt.Errorf("line %d is past the limit of %d MiB", l.number, maxLineBytes>>20)
		}
	}
	return lines, nil
}

// beginsObject knows JSON that wraps a route, or that may be spread over many lines.
func beginsObject(text string) bool {
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[\n")
}

// objectFields rewrites the JSON at the head of a text as lines of "name: value", which the readers
// take like any others. length is 0 where it is not JSON.
func objectFields(text string) (fields []string, length int) {
	decoder := json.NewDecoder(strings.NewReader(text))
	var whole json.RawMessage
	if err := decoder.Decode(&whole); err != nil {
		return nil, 0
	}
	const deepest = 4
	return appendFields(nil, "", whole, deepest), int(decoder.InputOffset())
}

func appendFields(fields []string, label string, value json.RawMessage, depth int) []string {
	if value[0] == '"' {
		var text string
		_ = json.Unmarshal(value, &text) // the decoder has checked it
		return append(fields, strings.Split(label+text, "\n")...)
	}
	isOneSquare := len(value) < 200 && len(findPairs(tokenise(nil, string(value)))) == 1 && !strings.Contains(string(value), "[")
	if value[0] != '{' || depth == 0 || isOneSquare {
		return append(fields, label+strings.Join(strings.Fields(string(value)), " "))
	}
	// A decoder keeps the order of the names, where a map would not.
	decoder := json.NewDecoder(strings.NewReader(string(value)))
	_, _ = decoder.Token() // the brace
	for decoder.More() {
		name, _ := decoder.Token()
		var inner json.RawMessage
		if err := decoder.Decode(&inner); err != nil {
			break
		}
		fields = appendFields(fields, fmt.Sprint(name)+": ", inner, depth-1)
	}
	return fields
}

// Read takes an answer from a file or from standard input, and no more of a longer text than Check needs in order to refuse it.
func Read(path string, stdin io.Reader) ([]byte, error) {
	if path != mazeio.Standard {
		return textfile.ReadHead(path, MaxBytes+1)
	}
	answer, err := io.ReadAll(io.LimitReader(stdin, MaxBytes+1))
	return answer, fileerr.Named(path, err)
}
