//go:build !race

package logic_test

// sweepStride is the step of the long sweeps.
const sweepStride = 1
