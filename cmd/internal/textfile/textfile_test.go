package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTextReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":         "é\nb\n",
		"CRLF":          "é\r\nb\r\n",
		"CR":            "é\rb\r",
		"marked":        "\uFEFFé\r\nb\n",
		"little-endian": "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00",
		"big-endian":    "\xfe\xff\x00\xe9\x00\n\x00b\x00\n",
	} {
		if got := Decode([]byte(saved)); got != "é\nb\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestTheLimitIsOnTheTextAndNotOnItsEncoding(t *testing.T) {
	for saved, fits := range map[string]bool{
		strings.Repeat("a", maxBytes):                    true,
		strings.Repeat("a", maxBytes+1):                  false,
		"\xff\xfe" + strings.Repeat("a\x00", maxBytes-1): true,
		"\xff\xfe" + strings.Repeat("a\x00", maxBytes+1): false,
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); (err == nil) != fits {
			t.Errorf("%d bytes: got %v", len(saved), err)
		}
	}
}
