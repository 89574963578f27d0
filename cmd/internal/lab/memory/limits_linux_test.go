package memory

import (
	"fmt"
	"runtime/debug"
	"strings"
	"testing"
)

func TestCgroupLimit(t *testing.T) {
	before, garbageLimit := cgroupLimit, debug.SetMemoryLimit(-1)
	defer func() {
		cgroupLimit = before
		debug.SetMemoryLimit(garbageLimit)
	}()
	cgroupLimit = func() (uint64, error) { return 500 * megabyte, nil }
	if err := Check("a maze", 100*megabyte); err != nil {
		t.Error(err)
	}
	refusal := fmt.Sprint(Check("a maze", 490*megabyte))
	if !strings.HasPrefix(refusal, "a maze would take about 490 MB") || !strings.Contains(refusal, "limit of 500 MB: raise that limit") {
		t.Error(refusal)
	}
	cgroupLimit = func() (uint64, error) { return megabyte, nil }
	if ending := fmt.Sprint(Watch(t.Context())); !strings.Contains(ending, "used up the memory") {
		t.Error(ending)
	}
}
