package mazefile

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
)

// List names the files in and below dir, with maze2 before maze10. It leaves out
// hidden files, pipes and devices. What cannot be listed is named too, so that
// reading it gives the reason.
func List(fsys fs.FS, dir string) []string {
	var names []string
	_ = fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			names = append(names, name)
			return nil //nolint:nilerr // reading the name gives the error
		}
		hidden := name != dir && isHidden(entry.Name())
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && !entry.IsDir() && !isIrregular(fsys, name) {
			names = append(names, name)
		}
		return nil
	})
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(naturalOrder(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
	return names
}

// isIrregular is true of a pipe, a device, and a link to one or to a folder.
func isIrregular(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && !info.Mode().IsRegular()
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// naturalOrder compares runs of digits as numbers.
func naturalOrder(a, b string) int {
	for a != "" && b != "" {
		order := cmp.Compare(a[0], b[0])
		restA, restB := a[1:], b[1:]
		if isDigit(a[0]) && isDigit(b[0]) {
			var numberA, numberB string
			numberA, restA = cutNumber(a)
			numberB, restB = cutNumber(b)
			order = cmp.Or(len(numberA)-len(numberB), strings.Compare(numberA, numberB))
		}
		if order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return len(a) - len(b)
}

func cutNumber(s string) (number, rest string) {
	rest = strings.TrimLeft(s, "0123456789")
	return strings.TrimLeft(s[:len(s)-len(rest)], "0"), rest
}
