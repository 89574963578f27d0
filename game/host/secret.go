package host

import (
	"fmt"
	"time"

	"clew/store"
	"clew/world"
)

// withDailySecret gives a world the daily mazes of its database. A server makes the secret, and it holds from
// tomorrow, because some may be in today's maze. Local play makes none, but follows one that a server has made.
func withDailySecret(w *world.World, saves *store.Store, alone bool) (*world.World, error) {
	if !alone {
		tomorrow := time.Now().UTC().AddDate(0, 0, 1).Format(time.DateOnly)
		if err := saves.MakeDailySecret(tomorrow); err != nil {
			return nil, fmt.Errorf("cannot save the daily maze's secret: %w", err)
		}
	}
	secret, err := saves.DailySecret()
	if err != nil {
		return nil, fmt.Errorf("cannot read the daily maze's secret: %w", err)
	}
	return w.WithDailySecret(secret), nil
}
