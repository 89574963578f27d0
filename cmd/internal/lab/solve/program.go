package solve

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/cmd/internal/textfile"
	"clew/world/mouse"
)

// ReadProgram makes a mouse of a learner's Python, and names it by its path.
func ReadProgram(path string) (mouse.Mouse, error) {
	source, err := textfile.ReadHead(path, mouse.MaxProgram+1)
	if err != nil {
		return mouse.Mouse{}, err
	}
	taught, err := mouse.Teach(path, source)
	if fault, isFault := errors.AsType[*mouse.Fault](err); isFault && fault.Code != "" {
		return taught, fmt.Errorf("%s: %w\n%d | %s", path, err, fault.Line, text.Clean(fault.Code))
	}
	if err != nil {
		return taught, fmt.Errorf("%s: %w", path, err)
	}
	return taught, nil
}

// shortName can be part of a file's name.
func shortName(m mouse.Mouse) string {
	return strings.TrimSuffix(filepath.Base(m.Name), ".py")
}
