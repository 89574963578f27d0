package batch

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// patience is how long work may take before it is worth a bar.
	patience = 500 * time.Millisecond
	redraw   = 100 * time.Millisecond
)

// Progress is a bar that appears once work has proved long, and only on a terminal.
// Goroutines may share it.
type Progress struct {
	mu     sync.Mutex
	screen io.Writer
	label  string
	total  int
	done   int
	bar    *progressbar.ProgressBar // nil until it is first drawn
	timer  *time.Timer              // nil where there is no terminal, and once it is finished
}

// NewProgress starts a bar for total steps, or a spinner if total is 0. Call Finish when the work ends.
func NewProgress(stderr io.Writer, label string, total int) *Progress {
	p := &Progress{screen: stderr, label: label, total: total}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.timer = time.AfterFunc(patience, p.draw)
	}
	return p
}

// Add counts steps as done.
func (p *Progress) Add(steps int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += steps
}

// Finish removes the bar. It may be called more than once.
func (p *Progress) Finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.erase()
		p.timer = nil
	}
}

// Above returns a writer for whole lines that go to the same screen as the bar.
func (p *Progress) Above(w io.Writer) io.Writer { return above{p, w} }

type above struct {
	progress *Progress
	w        io.Writer
}

func (a above) Write(lines []byte) (int, error) {
	a.progress.mu.Lock()
	defer a.progress.mu.Unlock()
	a.progress.erase()
	return a.w.Write(lines)
}

func (p *Progress) erase() {
	if p.bar != nil && p.timer != nil {
		_, _ = io.WriteString(p.screen, "\r\x1b[K")
	}
}

func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	if p.bar == nil {
		p.bar = p.newBar()
	}
	done := p.done
	if p.total > 0 {
		done = min(done, p.total-1) // a full bar would stop drawing itself
	}
	// A bar that cannot be drawn is no reason to stop the work.
	_ = p.bar.Set(done)
	_ = p.bar.RenderBlank()
	p.timer.Reset(redraw)
}

func (p *Progress) newBar() *progressbar.ProgressBar {
	total := p.total
	if total == 0 {
		total = -1
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(p.screen),
		progressbar.OptionSetDescription(p.label),
		progressbar.OptionSetWidth(12),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(total < 0),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionUseANSICodes(true))
}
