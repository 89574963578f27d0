package arena

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Guard turns the signals that would end this process into the end of a context. The programs are
// out of the terminal's reach, so nothing may end us before we have ended them. Call finish after the last.
func Guard(ctx context.Context) (_ context.Context, finish func()) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	killOrphans := adoptOrphans()
	return ctx, func() {
		killOrphans()
		stop()
	}
}
