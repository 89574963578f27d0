package mazeio

import (
	"fmt"
	"path/filepath"
	"strconv"

	"clew/cmd/internal/lab/lazy"
)

// fewestDigits lets a small set grow without its names changing.
const fewestDigits = 2

// SetName names one file of a set of count mazes, such as maze-07-seed-1234.txt. The number is
// from 1, and is padded so that the names sort.
func SetName(number, count int, seed uint64, ending string) string {
	digits := max(fewestDigits, len(strconv.Itoa(count)))
	return fmt.Sprintf("maze-%0*d-seed-%d.%s", digits, number, seed, ending)
}

// seedInName also suits a file that was renamed or copied, such as "week2-seed-7 (1).txt".
var seedInName = lazy.Regexp(`(?i)(?:^|[-_ ])seed-(\d+)(?:$|[-_. ])`)

// SeedOf reads the seed from a file's name, as SetName writes it.
func SeedOf(path string) (seed uint64, found bool) {
	match := seedInName().FindStringSubmatch(filepath.Base(path))
	if match == nil {
		return 0, false
	}
	seed, err := strconv.ParseUint(match[1], 10, 64)
	if err != nil {
		return 0, false
	}
	return seed, true
}
