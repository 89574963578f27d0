package worksheet

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/textfile"
	"clew/store/atomicfile"
	"clew/world/fileerr"
)

type output struct {
	path     string
	document *document
}

// checkTarget lets a PDF replace only a PDF, and so never a maze, by whatever name or link it was read.
func checkTarget(flag, path string) error {
	switch {
	case path == mazeio.Standard:
		return nil
	case mazeio.IsFolder(path):
		return fmt.Errorf("%s %s: that is a folder: name a file, such as %s", flag, path, filepath.Join(path, "mazes.pdf"))
	case !strings.EqualFold(filepath.Ext(path), ".pdf"):
		return fmt.Errorf("%s %s: the file is a PDF, so its name must end in .pdf", flag, path)
	case holdsOtherThanPDF(path):
		return fmt.Errorf("%s %s: the file that is there is no PDF, and would be lost: give another name", flag, path)
	}
	return nil
}

func holdsOtherThanPDF(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	const signature = "%PDF-"
	head, err := textfile.ReadHead(path, int64(len(signature)))
	return err != nil || string(head) != signature
}

// isSameFile also takes files that are yet to be made, and ignores case, as some file systems do.
func isSameFile(a, b string) bool {
	if areOneOnDisk(a, b) {
		return true
	}
	return strings.EqualFold(filepath.Base(a), filepath.Base(b)) && areOneOnDisk(filepath.Dir(a), filepath.Dir(b))
}

func areOneOnDisk(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// save gives no file its name until all are written, so that a failure cannot leave a new worksheet beside an old key.
func save(outputs []output, stdout io.Writer) error {
	if len(outputs) == 0 {
		return nil
	}
	first, rest := outputs[0], outputs[1:]
	if first.path == mazeio.Standard {
		if err := save(rest, stdout); err != nil {
			return err
		}
		return first.document.pdf.Output(stdout)
	}
	var restErr error
	err := atomicfile.Replace(first.path, func(w io.Writer) error {
		if err := first.document.pdf.Output(w); err != nil {
			return err
		}
		restErr = save(rest, stdout)
		return restErr
	})
	if restErr != nil {
		return restErr
	}
	return fileerr.Named(first.path, err)
}
