package monitor

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestRepeatsAreCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var written strings.Builder
		onlyWords := func(_ []string, attr slog.Attr) slog.Attr {
			if attr.Key == slog.TimeKey || attr.Key == slog.LevelKey {
				return slog.Attr{}
			}
			return attr
		}
		log, flush := CountRepeats(slog.New(slog.NewTextHandler(&written, &slog.HandlerOptions{ReplaceAttr: onlyWords})))
		for try := range 100 {
			log.With("name", "ada").Error("full", "try", try)
			time.Sleep(700 * time.Millisecond)
		}
		log.Warn("cleared")
		for range 2 {
			log.Info("joined")
			log.Warn("slow", "name", "bob")
		}
		time.Sleep(3 * repeatInterval)
		for range 3 {
			log.Error("full")
			time.Sleep(time.Second)
			log.Warn("cleared")
			time.Sleep(time.Second)
		}
		flush()
		want := `msg=full name=ada try=0
msg=full name=ada try=85 repeats=85
msg=full name=ada try=99 repeats=14
msg=cleared
msg=joined
msg=slow name=bob
msg=joined
msg=slow name=bob
msg=full
msg=cleared
msg=full repeats=2
msg=cleared repeats=2
`
		if written.String() != want {
			t.Errorf("logged:\n%s", &written)
		}
	})
}
