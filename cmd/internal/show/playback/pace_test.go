package playback

import (
	"testing"
	"testing/synctest"
	"time"

	"clew/cmd/internal/lobby/pace"
)

func TestARunTakesTheRestThatItsPlayerOwes(t *testing.T) {
	request := generated(t, 100, "flood-fill")
	synctest.Test(t, func(t *testing.T) {
		meter := pace.New(20).Of(1).Open()
		meter.Charge(time.Second)
		owed := meter.Stop()
		began := time.Now()
		record, _ := Summarise(pace.WithMeter(t.Context(), meter), request)
		if took := time.Since(began); owed <= 0 || took != owed || !record.Solved {
			t.Errorf("it owed %v and took %v, and solved is %v", owed, took, record.Solved)
		}
	})
}
