package monitor

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"
)

// repeatInterval is how long repeats are counted for, before the count is logged.
const repeatInterval = time.Minute

// CountRepeats keeps a lasting fault from flooding a log. The first error with a message is logged at once.
// The rest are logged once a minute, as the latest of them with "repeats", their number, until a minute has none.
// So is a warning with no attributes, since a repeat of it says nothing new. flush logs the counts so far.
func CountRepeats(log *slog.Logger) (counting *slog.Logger, flush func()) {
	counts := &repeatCounts{byMessage: map[string]*repeats{}}
	return slog.New(repeatHandler{Handler: log.Handler(), counts: counts}), counts.flush
}

type repeatHandler struct {
	slog.Handler
	counts *repeatCounts
	// hasAttrs means that the Handler adds attributes to every record.
	hasAttrs bool
}

func (h repeatHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return repeatHandler{h.Handler.WithAttrs(attrs), h.counts, true}
}

func (h repeatHandler) WithGroup(name string) slog.Handler {
	return repeatHandler{h.Handler.WithGroup(name), h.counts, h.hasAttrs}
}

func (h repeatHandler) Handle(ctx context.Context, record slog.Record) error {
	isBareWarning := record.Level == slog.LevelWarn && record.NumAttrs() == 0 && !h.hasAttrs
	if record.Level < slog.LevelError && !isBareWarning {
		return h.Handler.Handle(ctx, record)
	}
	return h.counts.handle(ctx, h.Handler, record)
}

// repeatCounts holds the messages that were logged in the last minute.
type repeatCounts struct {
	mu        sync.Mutex
	byMessage map[string]*repeats
}

// repeats are the records with one message that have been held back.
type repeats struct {
	count   int
	latest  slog.Record
	handler slog.Handler
	timer   *time.Timer
}

func (c *repeatCounts) handle(ctx context.Context, handler slog.Handler, record slog.Record) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := c.byMessage[record.Message]; r != nil {
		r.count++
		r.latest = record.Clone()
		r.handler = handler
		return nil
	}
	// The counts go first, so that none seems to come after the news that its fault has cleared.
	c.logCounts()
	c.byMessage[record.Message] = &repeats{timer: time.AfterFunc(repeatInterval, func() { c.endInterval(record.Message) })}
	return handler.Handle(ctx, record)
}

func (c *repeatCounts) endInterval(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := c.byMessage[message]; r == nil || r.count == 0 {
		delete(c.byMessage, message)
		return
	}
	c.logCounts()
}

func (c *repeatCounts) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.logCounts()
}

// logCounts logs every count, in the order of the latest repeats, and begins their intervals afresh.
func (c *repeatCounts) logCounts() {
	byTime := func(a, b *repeats) int { return a.latest.Time.Compare(b.latest.Time) }
	for _, r := range slices.SortedFunc(maps.Values(c.byMessage), byTime) {
		if r.count == 0 {
			continue
		}
		r.latest.AddAttrs(slog.Int("repeats", r.count))
		_ = r.handler.Handle(context.Background(), r.latest) // there is nowhere else to say that the log failed
		r.count = 0
		r.timer.Reset(repeatInterval)
	}
}
