//go:build race

package logic_test

// sweepStride thins the long sweeps under the race detector, which makes them ten times slower.
// It shares no factor with the days of a week, or with the rules in a round of the Deep.
const sweepStride = 11
