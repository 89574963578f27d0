package pace

import (
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"
)

func TestLimitersForgetQuietKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := NewLimiters[string](rate.Every(time.Minute), 5)
		limits.Of("quiet").Allow()
		limits.Of("busy").AllowN(time.Now(), 5)
		time.Sleep(2 * time.Minute)
		if tokens := limits.Of("busy").Tokens(); tokens > 2.1 || len(limits.byKey) != 1 {
			t.Errorf("%v tokens, %d keys", tokens, len(limits.byKey))
		}
	})
}
