// Package textfile reads the small files that a host keeps by hand, however their editor saved them.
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

// MaxBytes holds over a thousand RSA keys.
const MaxBytes = 1 << 20

// Read gives text whose lines end in "\n". It honours a byte order mark, which Windows tools write, also for UTF-16.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", fileerr.Named(path, err)
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxBytes+1))
	if err != nil {
		return "", fileerr.Named(path, err)
	}
	if len(text) > MaxBytes {
		return "", fmt.Errorf("%s: too large, being over 1 MiB", path)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}
