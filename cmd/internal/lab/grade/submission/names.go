package submission

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"clew/cmd/internal/lab/lazy"
)

// platforms are the ways that downloads name a student's file or folder. The file is the student's own name for it.
var platforms = []func() *regexp.Regexp{
	// Moodle
	lazy.Regexp(`^(?P<student>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)$`),
	// Blackboard, whose receipt has no file.
	lazy.Regexp(`^.+_(?P<student>[^_]+)_attempt_\d{4}(?:-\d\d){5}(?:_(?P<file>.+)|\.txt)$`),
	// Brightspace
	lazy.Regexp(`^(?P<id>\d+)-\d+ - (?P<student>.+?) ?- [^-]*\d{4}[^-]*(?: - (?P<file>.+))?$`),
	// Canvas
	lazy.Regexp(`^(?P<student>[^_]+)_(?:LATE_|late_)?(?P<id>\d+)_\d{3,}_(?P<file>.+)$`),
}

// A part is a file or a folder of the download.
type part struct {
	path, student, id string
	// file is the name for the copy of a file. It is empty for one that is not to be copied.
	file     string
	isFolder bool
}

func parseName(name string, isFolder bool) part {
	for _, platform := range platforms {
		match := platform().FindStringSubmatch(name)
		if match == nil {
			continue
		}
		group := func(name string) string {
			if i := platform().SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		return part{path: name, student: group("student"), id: group("id"), file: group("file"), isFolder: isFolder}
	}
	if isFolder {
		return part{path: name, student: name, isFolder: true}
	}
	return part{path: name, student: strings.TrimSuffix(name, endingOf(name)), file: name}
}

// endingOf leaves the surname of a program called ada.lovelace.
func endingOf(name string) string {
	const longest = len(".ipynb")
	if ending := path.Ext(name); len(ending) <= longest {
		return ending
	}
	return ""
}

type student struct {
	name, id string
	parts    []part
}

// groupByStudent adds the number to a name that two students share.
func groupByStudent(download fs.FS, names []string) (students []*student) {
	known := map[[2]string]*student{}
	namesakes := map[string]int{}
	for _, name := range names {
		p := parseName(name, isFolder(download, name))
		key := [2]string{p.student, p.id}
		if known[key] == nil {
			known[key] = &student{name: p.student, id: p.id}
			students = append(students, known[key])
			namesakes[p.student]++
		}
		known[key].parts = append(known[key].parts, p)
	}
	for _, s := range students {
		if namesakes[s.name] > 1 && s.id != "" {
			s.name += " " + s.id
		}
	}
	return students
}

// isJunk knows what systems and editors leave behind.
func isJunk(name string) bool {
	name = strings.ToLower(name)
	isDraft := strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ":zone.identifier")
	return strings.HasPrefix(name, ".") || isDraft ||
		slices.Contains([]string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r", "venv"}, name)
}

// isPaperwork knows what a platform or a teacher keeps beside the submissions.
func isPaperwork(name string) bool {
	if parseName(name, false).file != name {
		return false
	}
	ending := strings.ToLower(path.Ext(name))
	stem := strings.TrimSuffix(strings.ToLower(name), ending)
	_, isProgram := languages[ending]
	hasItsName := slices.Contains([]string{"readme", "index", "manifest", "license", "makefile", "notes"}, stem)
	return (hasItsName && !isProgram) || slices.Contains([]string{".csv", ".xls", ".xlsx", ".ods", ".yml", ".yaml"}, ending)
}

func isArchive(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }
