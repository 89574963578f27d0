package mazefile

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
)

const (
	dosEndOfFile  = "\x1a"
	byteOrderMark = '\ufeff'
	// noBreakSpace has the same value as a rune and as a byte of Latin-1.
	noBreakSpace = 0xa0
)

// normalise turns text as it was saved into a byte a character, with "\n" line ends. It overwrites data.
func normalise(data []byte) ([]byte, error) {
	if order, ok := utf16Order(data); ok {
		decoded, err := utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data)
		if err != nil {
			return nil, fmt.Errorf("bad UTF-16: %w", err)
		}
		data = decoded
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, notMaze(0, "it is binary data in no known format")
	}
	rest := bytes.TrimSuffix(data, []byte(dosEndOfFile))
	out := data[:0]
	for {
		plain := plainLength(rest)
		out = append(out, rest[:plain]...)
		rest = rest[plain:]
		if len(rest) == 0 {
			return out, nil
		}
		c, size := narrow(rest)
		if c != dropped {
			out = append(out, c)
		}
		rest = rest[size:]
	}
}

// plainLength counts the bytes at the start of data that need no change.
func plainLength(data []byte) int {
	for i, c := range data {
		if c >= utf8.RuneSelf || c == '\r' {
			return i
		}
	}
	return len(data)
}

// dropped is what narrow gives for a character that takes no column.
const dropped = 0

// narrow gives the one byte that stands for the character at the start of data, and that character's size.
func narrow(data []byte) (c byte, size int) {
	r, size := utf8.DecodeRune(data)
	if r == '\r' {
		return '\n', lineEndLength(data)
	}
	isLatin1 := size == 1 // the likeliest meaning of a byte that is not UTF-8
	switch {
	case r == byteOrderMark:
		return dropped, size
	case r == noBreakSpace, data[0] == noBreakSpace:
		return ' ', size
	case r >= '▀' && r <= '■', r == '⬛':
		return blockChar, size
	case r >= '─' && r <= '╿':
		return boxChar, size
	case isLatin1, unicode.IsLetter(r):
		return letterChar, size
	}
	return otherChar, size
}

// lineEndLength measures a line end that begins with CR.
func lineEndLength(data []byte) int {
	switch {
	case bytes.HasPrefix(data, []byte("\r\n")):
		return 2
	case bytes.HasPrefix(data, []byte("\r\r\n")): // a Windows file that was converted twice
		return 3
	}
	return 1
}

// utf16Order knows UTF-16 by its byte order mark, or by a zero in each of its first two characters.
func utf16Order(data []byte) (_ utf.Endianness, isUTF16 bool) {
	if len(data) < 4 {
		return utf.BigEndian, false
	}
	zeros := [4]bool{data[0] == 0, data[1] == 0, data[2] == 0, data[3] == 0}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros == [4]bool{false, true, false, true}:
		return utf.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros == [4]bool{true, false, true, false}:
		return utf.BigEndian, true
	}
	return utf.BigEndian, false
}
