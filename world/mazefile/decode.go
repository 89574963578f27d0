package mazefile

import (
	"bytes"

	utf "golang.org/x/text/encoding/unicode"

	"clew/world/mazefile/internal/symbol"
)

const dosEndOfFile = "\x1a"

// decode turns text as it was saved into a byte a character, with "\n" line ends. It overwrites data.
func decode(data []byte, symbols *symbol.Table) ([]byte, error) {
	data = withoutUTF16(data)
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, notMaze(0, "it is binary data in no known format")
	}
	return symbols.Narrow(bytes.TrimSuffix(data, []byte(dosEndOfFile))), nil
}

// withoutUTF16 gives UTF-8 for UTF-16, and anything else as it is.
func withoutUTF16(data []byte) []byte {
	order, isUTF16 := utf16Order(data)
	if !isUTF16 {
		return data
	}
	decoded, _ := utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data) // it replaces what is wrong
	return decoded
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
