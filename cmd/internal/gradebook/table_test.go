package gradebook

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
)

func TestTheTableFitsItsWindow(t *testing.T) {
	now := time.Now()
	book := Book{levels: 8, riddles: 8, Rows: []Row{
		{Name: "margaret.hamilton", Played: true, Where: "a-level-with-a-long-name", Deepest: 8, Moves: 12345, LastSeen: new(now.Add(-3 * time.Hour))},
		{Name: "紫式部", Played: true, Where: "town", Won: true, Ending: "spared"},
		{Name: "bob"},
	}}
	wanted := map[int]string{0: "Coins", 100: "Coins", 80: "3h", 40: "spared"}
	for width := range 101 {
		want := wanted[width]
		var page strings.Builder
		if err := book.WriteTable(&page, width, now); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(page.String(), want) {
			t.Errorf("at %d columns there is no %q:\n%s", width, want, &page)
		}
		for line := range strings.Lines(page.String()) {
			if width >= 40 && ansi.StringWidth(line) > width {
				t.Errorf("at %d columns: %s", width, line)
			}
		}
	}
}
