// Package progress shows how far long work has come.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
)

const (
	// showAfter is how long work may take before it is worth a bar.
	showAfter   = 500 * time.Millisecond
	redrawEvery = 100 * time.Millisecond
	// logAfter is how long work that has been explained may take before it is worth a line in a log.
	logAfter = time.Second
)

// Unknown is the total for work that cannot be counted, which gets a spinner.
const Unknown = 0

// A Bar appears once work has proved long, and only on a terminal. Goroutines may share it.
type Bar struct {
	mu     sync.Mutex
	screen io.Writer
	label  string
	total  int
	done   int
	drawn  *progressbar.ProgressBar // nil until it is first drawn
	timer  *time.Timer              // nil where there is no terminal, and once it is finished

	// Without a terminal, logTimer writes a line about the subject, and Finish then adds another.
	began            time.Time
	subject          string
	logTimer         *time.Timer
	logged, finished bool
}

// Start begins a bar for total steps. Call Finish when the work ends.
func Start(stderr io.Writer, label string, total int) *Bar {
	if total == 1 {
		total = Unknown // a bar of one step would never move
	}
	b := &Bar{screen: stderr, label: label, total: total, began: time.Now()}
	if canRedraw(stderr) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.timer = time.AfterFunc(showAfter, b.draw)
	}
	return b
}

func canRedraw(screen io.Writer) bool {
	file, isFile := screen.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && !terminal.IsDumb()
}

// Add counts steps as done.
func (b *Bar) Add(steps int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.done += steps
}

// Explain names what may make the work slow. If it does, a log gets a line, where a terminal has the bar.
func (b *Bar) Explain(subject string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.subject = text.Clean(subject)
	if b.timer == nil && b.logTimer == nil {
		b.logTimer = time.AfterFunc(logAfter, b.log)
	}
}

func (b *Bar) log() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.finished {
		fmt.Fprintf(b.screen, "%s: %s...\n", b.label, b.subject)
		b.logged = true
	}
}

// Finish removes the bar. It may be called more than once.
func (b *Bar) Finish() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.timer != nil {
		b.timer.Stop()
		b.erase()
		b.timer = nil
	}
	if b.logged && !b.finished {
		fmt.Fprintf(b.screen, "%s: ended after %v\n", b.label, time.Since(b.began).Round(time.Second))
	}
	b.finished = true
}

// Above returns a writer for whole lines that go to the same screen as the bar.
func (b *Bar) Above(w io.Writer) io.Writer { return above{b, w} }

type above struct {
	bar *Bar
	w   io.Writer
}

func (a above) Write(lines []byte) (int, error) {
	a.bar.mu.Lock()
	defer a.bar.mu.Unlock()
	a.bar.erase()
	return a.w.Write(lines)
}

func (b *Bar) erase() {
	if b.drawn != nil && b.timer != nil {
		_, _ = io.WriteString(b.screen, "\r\x1b[K")
	}
}

func (b *Bar) draw() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.timer == nil {
		return
	}
	if b.drawn == nil {
		b.drawn = b.newDrawing()
	}
	done := b.done
	if b.total != Unknown {
		done = min(done, b.total-1) // a full bar would stop drawing itself
	}
	// A bar that cannot be drawn is no reason to stop the work.
	_ = b.drawn.Set(done)
	_ = b.drawn.RenderBlank()
	b.timer.Reset(redrawEvery)
}

func (b *Bar) newDrawing() *progressbar.ProgressBar {
	total := b.total
	if total == Unknown {
		total = -1 // as the library asks for a spinner
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(b.screen),
		progressbar.OptionSetDescription(b.label),
		progressbar.OptionSetWidth(12),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(b.total == Unknown),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionUseANSICodes(true))
}
