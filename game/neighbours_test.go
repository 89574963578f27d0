package game

import (
	"fmt"
	"strings"
	"testing"
)

// neighbourNews is what ada's map is next told, or "nothing".
func (g *savedGame) neighbourNews() string {
	g.dm.ShowNeighbours()
	news := "nothing"
	for _, d := range g.commit() {
		if d.View.Event != neighboursEvent {
			continue
		}
		if g.names[d.To] != "ada" {
			g.t.Fatalf("%s, who has no drawn map, is told of neighbours", g.names[d.To])
		}
		var places []string
		for _, other := range d.View.Neighbours {
			places = append(places, fmt.Sprintf("%s in %s", other.Name, g.state("ada").Here.Level.At(other.Square).Name()))
		}
		news = strings.Join(places, ", ")
	}
	return news
}

func TestAMapShowsOthersInRoomsThatItsPlayerKnows(t *testing.T) {
	t.Parallel()
	g := drawnGame(t, shippedWorld(t))
	g.join(Guest{Name: "bob"})
	for _, c := range []struct{ name, line, want string }{
		{"bob", "west", "bob in Coffee Shop"},
		{"bob", "look", "nothing"},
		{"ada", "ignore bob", ""},
		{"ada", "unignore bob", "bob in Coffee Shop"},
		{"bob", "east, north", ""},
		{"ada", "north", "bob in Cellar Steps"},
		{"bob", "north", ""},
		{"bob", "south", "bob in Cellar Steps"},
		{"bob", "quit", ""},
	} {
		g.line(c.name, c.line)
		if got := g.neighbourNews(); got != c.want {
			t.Errorf("after %s's %q, the map is told %q, want %q", c.name, c.line, got, c.want)
		}
	}
	if g.dm.IsStirred() {
		t.Error("there is more to tell")
	}
}

func TestAMapLeavesOutTheMutedAndACrowd(t *testing.T) {
	t.Parallel()
	g := drawnGame(t, shippedWorld(t))
	g.join(Guest{Name: "bob", Muted: true})
	if got := g.neighbourNews(); got != "nothing" {
		t.Errorf("the muted are shown: %s", got)
	}
	for i := range mostInLevel - 2 {
		g.join(Guest{Name: fmt.Sprint("guest", i)})
	}
	if got := strings.Count(g.neighbourNews(), "guest"); got != mostInLevel-2 {
		t.Errorf("%d are shown, want %d", got, mostInLevel-2)
	}
	g.join(Guest{Name: "cy"})
	if got := g.neighbourNews(); got != "" {
		t.Errorf("a crowd is shown: %s", got)
	}
}
