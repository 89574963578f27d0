package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"clew/world"
	"clew/world/testdata/suite"
)

// withOgre is the shipped world, with no booster to win a fight by, and an ogre in its first level.
func withOgre(shipped fstest.MapFS, health, damage int, guards bool) fstest.MapFS {
	files := fstest.MapFS{}
	for name, file := range shipped {
		if !strings.HasPrefix(name, "levels/") || strings.Contains(name, "cellar") {
			files[name] = &fstest.MapFile{Data: slices.Clone(file.Data)}
		}
	}
	items := files["items.toml"]
	for _, trick := range []string{"haste", "heal", "bait"} {
		items.Data = []byte(strings.ReplaceAll(string(items.Data), `effect = "`+trick+`"`, `effect = "recall"`))
	}
	items.Data = []byte(strings.ReplaceAll(string(items.Data), `effect = "ranged"`, ""))

	monsters := files["monsters.toml"]
	monsters.Data = fmt.Appendf(monsters.Data, "\n[ogre]\ndescription = \"Large.\"\nhealth = %d\ndamage = %d\n", health, damage)
	removeStory(files)
	cellar := files["levels/1-cellar.toml"]
	cellar.Data = fmt.Appendf(cellar.Data, "\n[[monster]]\nkind = \"ogre\"\nat = \"1,1\"\nguardian = %v\n", guards)
	return files
}

// verdictOn gives what a check says of the ogre, as a fault or as a note.
func verdictOn(_ *world.World, notes []string, err error) string {
	if err != nil {
		return "fault: " + err.Error()
	}
	return strings.Join(notes, "\n")
}

func TestCheckPlaysTheFights(t *testing.T) {
	t.Parallel()
	shipped := shippedFiles(t)
	cases := []struct {
		health, damage int
		guards         bool
		want           string
	}{
		{5, 1, true, ""},
		{500, 5, true, "so the way down can never open"},
		{500, 5, false, ""},
		{500, 500, false, "and dies in pushing past it"},
		{1, 500, true, ""}, // the player strikes first
	}
	for _, c := range cases {
		got := verdictOn(Check(withOgre(shipped, c.health, c.damage, c.guards), ""))
		if !strings.HasSuffix(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// TestWorldReckonsFightsAsTheRulesPlayThem keeps world.Check, which has only the figures, in step with the rules.
func TestWorldReckonsFightsAsTheRulesPlayThem(t *testing.T) {
	t.Parallel()
	shipped := shippedFiles(t)
	suite.Check(t, func(t *rapid.T) {
		health := rapid.IntRange(1, 60).Draw(t, "health")
		damage := rapid.IntRange(1, 30).Draw(t, "damage")
		files := withOgre(shipped, health, damage, rapid.Bool().Draw(t, "guards"))
		played := verdictOn(Check(files, ""))
		reckoned := verdictOn(world.Check(files, "", Typable))
		if played != reckoned {
			t.Fatalf("the rules say %q, and the figures %q", played, reckoned)
		}
	})
}
