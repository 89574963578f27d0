package mazefile

import (
	"regexp"
	"sync"
)

// lazyRegexp compiles a pattern when it is first used. Most files need none, and every command would pay at start-up.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
