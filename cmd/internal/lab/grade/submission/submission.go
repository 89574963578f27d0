// Package submission finds each student's work in a learning platform's download, copies it to a
// folder of its own, and tells what kind of program it is. It runs nothing.
package submission

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"clew/world/fileerr"
)

// A Submission is one student's work.
type Submission struct {
	// ID is the platform's number for the student, if its file names hold one.
	Student, ID string
	// Folder holds the copy. Scratch, which holds that, is for any other file of this student's.
	Folder, Scratch string
	// Files are those in Folder, with slashes.
	Files []string
	// IsLoneFile means that it was handed in as one file, and not as a folder or an archive.
	IsLoneFile bool
	Kind       Kind
	// Program is the one of Files to run, and Source its beginning. They are empty where there is a Problem.
	Program string
	Source  []byte
	// Problem says why no program could be chosen.
	Problem string

	text string
}

// Lines gives the program's text.
func (s *Submission) Lines() []string { return strings.Split(s.text, "\n") }

// Options say what to find.
type Options struct {
	// Kind, if set, is that of every submission, and Main the name of the file to run.
	Kind Kind
	Main string
	// Except lists files and folders that are nobody's work, such as the mazes.
	Except []string
	// Note is told of each file that is passed over or replaced.
	Note func(subject, message string)
}

// maxStudents keeps a mistaken folder from being copied whole.
const maxStudents = 5000

// Collect takes a folder, a .zip of one, or one student's file. It makes its copies below scratch.
func Collect(path, scratch string, options Options) ([]*Submission, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileerr.Named(path, err)
	}
	var download fs.FS
	var names []string
	switch {
	case info.IsDir():
		download = os.DirFS(path)
	case isArchive(path):
		archive, err := zip.OpenReader(path)
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return nil, fileerr.Named(path, err)
		}
		defer archive.Close()
		download = unwrapped(archive)
	default:
		download = os.DirFS(filepath.Dir(path))
		names = []string{filepath.Base(path)}
	}
	if names == nil {
		names, err = listWork(download, options)
	}
	if err != nil {
		return nil, fileerr.Named(path, err)
	}
	students := groupByStudent(download, names)
	if len(students) == 0 {
		return nil, fmt.Errorf("%s: it holds no submissions", path)
	}
	if len(students) > maxStudents {
		return nil, fmt.Errorf("%s: %d submissions is past the limit of %d", path, len(students), maxStudents)
	}

	var all []*Submission
	for i, student := range students {
		s := &Submission{Student: student.name, ID: student.id, Scratch: filepath.Join(scratch, strconv.Itoa(i))}
		s.Folder = filepath.Join(s.Scratch, "work")
		if err := os.MkdirAll(s.Folder, 0o700); err != nil {
			return nil, err
		}
		if err := s.copyFrom(download, student.parts, options.Note); err != nil {
			s.Problem = "it could not be copied: " + fileerr.Cause(err).Error()
			s.Files = nil
		}
		all = append(all, s)
	}
	identify(all, options)
	return all, nil
}

// unwrapped looks inside the one folder that an archive of a folder holds.
func unwrapped(archive fs.FS) fs.FS {
	names, _ := listWork(archive, Options{Note: func(string, string) {}})
	if len(names) != 1 || !isFolder(archive, names[0]) || parseName(names[0], true).id != "" {
		return archive
	}
	inner, err := fs.Sub(archive, names[0])
	if err != nil {
		return archive
	}
	return inner
}

func listWork(download fs.FS, options Options) (names []string, err error) {
	entries, err := fs.ReadDir(download, ".")
	for _, entry := range entries {
		if isJunk(entry.Name()) || isExcepted(download, entry.Name(), options.Except) {
			continue
		}
		if !entry.IsDir() && isPaperwork(entry.Name()) {
			options.Note(entry.Name(), "passed over, it is no student's work")
			continue
		}
		names = append(names, entry.Name())
	}
	return names, err
}

func isExcepted(download fs.FS, name string, except []string) bool {
	info, err := fs.Stat(download, name)
	if err != nil {
		return false
	}
	for _, path := range except {
		if other, err := os.Stat(path); err == nil && os.SameFile(info, other) {
			return true
		}
	}
	return false
}

func isFolder(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}
