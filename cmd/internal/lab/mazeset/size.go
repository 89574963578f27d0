package mazeset

import (
	"fmt"
	"strconv"
	"strings"
)

// ParseSize reads the value of --size: ROWSxCOLS, or one number for a square.
func ParseSize(text string) (rows, cols int, err error) {
	size := strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text)
	rowText, colText, hasBoth := strings.Cut(size, "x")
	if !hasBoth {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(rowText)
	cols, colErr := strconv.Atoi(colText)
	if rowErr != nil || colErr != nil {
		return 0, 0, fmt.Errorf("--size: %q is not a size: write ROWSxCOLS, such as 10x20", text)
	}
	return rows, cols, nil
}
