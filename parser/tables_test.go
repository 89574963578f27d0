package parser

import (
	"slices"
	"testing"
)

// The search stops at the first row that cannot win, so it would miss a cheaper row below that one.
func TestGuessesAreInOrderOfLowestCost(t *testing.T) {
	for i := 1; i < len(guesses); i++ {
		if guesses[i].costs.lowest() < guesses[i-1].costs.lowest() {
			t.Errorf("row %d can cost less than the row above it", i)
		}
	}
}

// The quick tests that rule words out count on mostSlips.
func TestNoToleranceAllowsMoreThanMostSlips(t *testing.T) {
	for _, a := range slices.Concat(nameTolerance, verbTolerance, literalTolerance, singularTolerance) {
		if a.cost/dropCost > mostSlips {
			t.Errorf("%+v allows more than %d slips", a, mostSlips)
		}
	}
}
