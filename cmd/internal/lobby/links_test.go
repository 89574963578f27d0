package lobby

import (
	"fmt"
	"strings"
	"testing"

	"clew/game/view"
)

func TestARacesLinksUseTheAddressThatIsLikeliestToWork(t *testing.T) {
	for _, test := range []struct{ door, reached, want string }{
		{"https://maze.example.org", "", "https://maze.example.org"},
		{"http://10.0.0.2:8080", "http://192.168.1.2:8080", "http://192.168.1.2:8080"},
	} {
		s := &Session{lobby: &Lobby{Config: Config{WebURL: test.door}}, site: test.reached}
		got := fmt.Sprint(s.RaceLinks(view.RaceLinks{Code: "bcdf"}))
		if !strings.Contains(got, test.want+"/?join=bcdf") || !strings.Contains(got, test.want+"/race/bcdf") {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestARaceHasNoLinksWithoutAWebDoor(t *testing.T) {
	s := &Session{lobby: &Lobby{}}
	if got := s.RaceLinks(view.RaceLinks{Code: "bcdf"}); got != nil {
		t.Errorf("got %v", got)
	}
}
