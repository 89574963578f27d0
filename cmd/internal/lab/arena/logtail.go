package arena

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

const (
	logBytes = 4096
	logLines = 10
)

// A logTail keeps the end of a program's standard error.
type logTail struct {
	// burst counts the bytes since it was last zeroed.
	burst atomic.Int64

	mu     sync.Mutex
	text   []byte
	frozen bool
}

func (l *logTail) Write(p []byte) (int, error) {
	l.burst.Add(int64(len(p)))
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.frozen {
		l.text = append(l.text, lastN(p, logBytes)...)
		l.text = lastN(l.text, logBytes)
	}
	return len(p), nil
}

// freeze keeps out what a program says about being shut down.
func (l *logTail) freeze() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.frozen = true
}

// lines returns the last n lines that are not blank.
func (l *logTail) lines(n int) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	text := strings.ToValidUTF8(string(l.text), "?")
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	return lastN(lines, n)
}

func lastN[E byte | string](s []E, n int) []E { return s[max(len(s)-n, 0):] }
