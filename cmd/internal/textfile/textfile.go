// Package textfile reads text that people have saved, however their editor saved it.
package textfile

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"clew/world/fileerr"
)

// maxBytes holds over a thousand RSA keys.
const maxBytes = 1 << 20

// Read reads and decodes one of the small files that a host keeps by hand.
func Read(path string) (string, error) {
	const maxInUTF16 = 2 * maxBytes
	saved, err := ReadHead(path, maxInUTF16+1)
	if err != nil {
		return "", err
	}
	text := Decode(saved)
	if len(text) > maxBytes || len(saved) > maxInUTF16 {
		return "", fmt.Errorf("%s: too large, being over 1 MiB", path)
	}
	return text, nil
}

// ReadHead gives up to so many of a file's bytes, as they are. Its error names the file.
func ReadHead(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileerr.Named(path, err)
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, most))
	return head, fileerr.Named(path, err)
}

// Decode gives text whose lines end in "\n". It honours a byte order mark, which Windows tools write, also for UTF-16.
// Without one it leaves the bytes as they are, so the text may not be valid UTF-8.
func Decode(saved []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), saved) // it replaces what it cannot read
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
