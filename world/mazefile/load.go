package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
)

const (
	maxFileBytes = math.MaxInt32 - bytes.MinRead
	// headBytes is how much is read before deciding that a file is worth reading whole.
	headBytes = 64 << 10
)

var errTooLong = errors.New("the file is past the limit of 2 GiB")

// load reads a whole file, since a drawing's width is not known until its last row.
func load(r io.Reader, format Format) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r, headBytes))
	switch {
	case err != nil:
		return nil, err
	case len(head) == 0:
		return nil, notMaze(1, "the file is empty")
	case len(head) < headBytes:
		return head, nil
	}
	if err := checkHead(head, format); err != nil {
		return nil, err
	}
	size := sizeOf(r)
	if size > maxFileBytes {
		return nil, errTooLong
	}
	rest := io.LimitReader(r, maxFileBytes+1-headBytes)
	data, err := readAll(io.MultiReader(bytes.NewReader(head), rest), int(size))
	if len(data) > maxFileBytes {
		return nil, errTooLong
	}
	return data, err
}

// checkHead spares reading the rest of a film or a log.
func checkHead(head []byte, format Format) error {
	if format == PNG || bytes.HasPrefix(head, []byte(pngSignature)) {
		return nil
	}
	body, err := findBody(slices.Clone(head))
	if err == nil && format == "" {
		_, err = detectText(body)
	}
	if errors.Is(err, ErrNotMaze) {
		return err
	}
	return nil
}

func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

// readAll allocates once where the size is known.
func readAll(r io.Reader, size int) ([]byte, error) {
	if size < headBytes {
		return io.ReadAll(r)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(r)
	return buffer.Bytes(), err
}

// Beyond ASCII only the kind of character matters, so each becomes one of these
// bytes, and a byte's offset in a line is its column.
const (
	blockChar = utf8.RuneSelf + iota
	boxChar
	letterChar
	otherChar
)

// normalise turns text as it was saved into a byte a character, with "\n" line ends. It overwrites data.
func normalise(data []byte) ([]byte, error) {
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data); err != nil {
			return nil, fmt.Errorf("bad UTF-16: %w", err)
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, notMaze(0, "it is binary data in no known format")
	}
	data = bytes.TrimSuffix(data, []byte("\x1a")) // the end-of-file mark of DOS
	out := data[:0]
	for i := 0; i < len(data); {
		plain := i
		for i < len(data) && data[i] < utf8.RuneSelf && data[i] != '\r' {
			i++
		}
		out = append(out, data[plain:i]...)
		if i < len(data) {
			var used int
			out, used = appendNarrowed(out, data[i:])
			i += used
		}
	}
	return out, nil
}

func appendNarrowed(out, data []byte) (_ []byte, used int) {
	r, size := utf8.DecodeRune(data)
	switch {
	case r == '\r':
		// A Windows file that was converted twice has CR CR LF.
		for _, end := range []string{"\r\n", "\r\r\n"} {
			if bytes.HasPrefix(data, []byte(end)) {
				size = len(end)
			}
		}
		return append(out, '\n'), size
	case r == '\ufeff':
		return out, size
	case r == '\u00a0' || size == 1 && data[0] == 0xa0:
		return append(out, ' '), size
	case r >= '▀' && r <= '■' || r == '⬛':
		return append(out, blockChar), size
	case r >= '─' && r <= '╿':
		return append(out, boxChar), size
	case unicode.IsLetter(r) || size == 1: // a lone byte is most likely Latin-1
		return append(out, letterChar), size
	}
	return append(out, otherChar), size
}

func utf16Order(data []byte) (utf.Endianness, bool) {
	switch {
	case len(data) < 4:
		return utf.BigEndian, false
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return utf.LittleEndian, true
	}
	return utf.BigEndian, data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0
}

// describe names a normalised character in a message.
func describe(c byte) string {
	switch c {
	case '\t':
		return "a tab"
	case ' ':
		return "a space"
	case blockChar:
		return "a block"
	case boxChar:
		return "a box-drawing character"
	case letterChar, otherChar:
		return "a character outside ASCII"
	}
	return fmt.Sprintf("%q", c)
}
