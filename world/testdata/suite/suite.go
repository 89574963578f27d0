// Package suite sizes the tests of every package. The quick suite, which is the default, tries each feature once.
// The full one, with CLEW_TEST_ALL=1, adds more seeds, the largest inputs and most of the browser's tests.
//
// It lies in testdata so that every test may import it, and yet it is no part of a release.
package suite

import (
	"flag"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// IsFull reports whether the full suite was asked for. Call it within a test, where Go's cache of results can see it.
func IsFull() bool { return os.Getenv("CLEW_TEST_ALL") != "" }

// FullOnly skips a test in the quick suite, unless -run has asked for it.
func FullOnly(t testing.TB) {
	t.Helper()
	isAskedFor := flag.Lookup("test.run").Value.String() != ""
	if !IsFull() && !isAskedFor {
		t.Skip("this is in the full suite: set CLEW_TEST_ALL=1")
	}
}

// Choose gives the value for the suite that is running.
func Choose[T any](quick, full T) T {
	if IsFull() {
		return full
	}
	return quick
}

// Sample gives all of some cases in the full suite, and one in so many in the quick one.
func Sample[T any](cases []T, oneIn int) (sample []T) {
	step := Choose(oneIn, 1)
	for i := 0; i < len(cases); i += step {
		sample = append(sample, cases[i])
	}
	return sample
}

// Overlap is for the TestMain of a package whose tests mostly wait, for a timer or for another process.
// It runs more of them at once than there are processors, unless -parallel is given.
func Overlap() {
	setUnlessGiven("test.parallel", strconv.Itoa(max(runtime.GOMAXPROCS(0), 8)))
}

// Check is rapid.Check with the same cases on every run. To explore, give rapid's own settings:
//
//	RAPID_SEED=0 RAPID_CHECKS=5000 go test -count=1 ./world
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	seedRapid()
	rapid.Check(t, property)
}

var seedRapid = sync.OnceFunc(func() {
	setUnlessGiven("rapid.seed", "1")
	setUnlessGiven("rapid.checks", Choose("10", "100"))
})

// setUnlessGiven leaves a flag alone if it, or the variable of the same name, was given.
func setUnlessGiven(name, value string) {
	variable := strings.ToUpper(strings.ReplaceAll(name, ".", "_"))
	isGiven := os.Getenv(variable) != ""
	flag.Visit(func(given *flag.Flag) { isGiven = isGiven || given.Name == name })
	if isGiven {
		return
	}
	if err := flag.Set(name, value); err != nil {
		panic(err)
	}
}
