package mazefile_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"clew/world/generate"
	"clew/world/mazefile"
)

var errNoRoom = errors.New("no room")

// firstNeed is what reading asks for first, which is refused.
func firstNeed(t *testing.T, r io.Reader) (first mazefile.Need) {
	t.Helper()
	_, err := mazefile.Read("maze", r, mazefile.Options{Admit: func(need mazefile.Need) error {
		first = need
		return errNoRoom
	}})
	if !errors.Is(err, errNoRoom) {
		t.Errorf("a refused file gave %v", err)
	}
	return first
}

func TestEveryFormatAsksBeforeItTakesMemory(t *testing.T) {
	files := []string{
		"3 5\n1 1\n1 3\n0 0\n",
		"type octile\nheight 1\nwidth 3\nmap\n...\n",
		" _ _\n|_  |\n|_ _|\n",
		"maze = [[1,1,1],\n[0,0,0],\n[1,1,1]]\n",
		"#,#,#,#\nS,,,E\n#,#,#,#\n",
		"```\n#####\n#S E#\n#####\n```\n",
		"rules: ice\n+---+---+\n| S   G |\n+---+---+\n",
	}
	m, err := generate.Maze(generate.Options{Rows: 16, Cols: 16})
	if err != nil {
		t.Fatal(err)
	}
	for _, format := range mazefile.WritableFormats() {
		var written strings.Builder
		if _, err := mazefile.Write("maze", &written, m, format); err != nil {
			t.Fatal(err)
		}
		files = append(files, written.String())
	}
	for _, file := range files {
		read, err := mazefile.Read("maze", strings.NewReader(file), mazefile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if need := firstNeed(t, strings.NewReader(file)); need.Rows != read.Maze.Rows() || need.Cols != read.Maze.Cols() {
			t.Errorf("%s asked for %+v", read.Format, need)
		}
	}
}

func TestDeclaredSizeIsAskedForBeforeALongFileIsRead(t *testing.T) {
	for header, row := range map[string]string{"9000 8000\n": "#", "type octile\nheight 9000\nwidth 8000\nmap\n": "."} {
		head := strings.NewReader(header + strings.Repeat(strings.Repeat(row, 8000)+"\n", 10))
		need := firstNeed(t, io.MultiReader(head, iotest.ErrReader(errors.New("read too far"))))
		if need.Rows != 9000 || need.Cols != 8000 {
			t.Errorf("%q asked for %+v", header, need)
		}
	}
}

func TestPictureAsksForWhatItsDecodingTakes(t *testing.T) {
	bounds := image.Rect(0, 0, 1000, 1000)
	for _, blank := range []image.Image{
		image.NewGray(bounds), image.NewGray16(bounds), image.NewNRGBA(bounds), image.NewNRGBA64(bounds),
		image.NewPaletted(bounds, color.Palette{color.Black}),
	} {
		var file bytes.Buffer
		if err := png.Encode(&file, blank); err != nil {
			t.Fatal(err)
		}
		need := firstNeed(t, bytes.NewReader(file.Bytes()))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _ = mazefile.Read("maze", &file, mazefile.Options{}) // it is decoded, and then found to be blank
		runtime.ReadMemStats(&after)
		taken := int64(after.TotalAlloc - before.TotalAlloc)
		if !need.Pixels || need.Bytes < taken*8/10 || need.Bytes > taken*11/10 {
			t.Errorf("%T asked for %+v, and took %d bytes", blank, need, taken)
		}
	}
}
