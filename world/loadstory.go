package world

import (
	"cmp"
	"strings"

	"clew/world/internal/tomlfile"
	"clew/world/maze"
	"clew/world/story"
)

const (
	// maxStorySquares keeps small the searches that a story's hints and proof make in a level.
	maxStorySquares = 2500
	maxChapters     = 100
	maxRunMoves     = 1000
	// maxTriggers counts those of one file, with its people's topics. A command may have to try them all.
	maxTriggers = 500
)

// telling is what has been read of the story.
type telling struct {
	// main is the world's own file. Its story is read last, when the town is known.
	main    *tomlfile.Table
	tellers []*teller
	// mentions holds each name that only the whole story can show to be wrong.
	mentions []mention
	// goals has each riddle and ending, for the faults that the proof finds.
	goals []goalEntry
}

// mention is a condition, and where it was written.
type mention struct {
	story.Condition
	table *tomlfile.Table
	key   string
}

type goalEntry struct {
	story.Goal
	// what says which sort of goal it is.
	what  string
	table *tomlfile.Table
}

// teller reads one story file.
type teller struct {
	*draft
	chapter *story.Chapter
	// opened lists the holes that its triggers make gaps of.
	opened []*story.Prop
	// triggerTables has the table of each of the chapter's triggers.
	triggerTables map[*story.Trigger]*tomlfile.Table
}

// readStory must come after all else in the level.
func (d *draft) readStory() {
	file, ok := d.openStory()
	if !ok {
		return
	}
	switch {
	case d.Maze == nil:
		file.Allow(file.Keys()...) // nothing in it can be placed
	case d.Maze.Rows()*d.Maze.Cols() > maxStorySquares:
		file.Allow(file.Keys()...)
		d.table.Fault("story", "a maze with a story is limited to %d squares", maxStorySquares)
	default:
		d.readChapter(file)
	}
}

// openStory is false where there is no story, or it has reported why that cannot be read.
func (d *draft) openStory() (*tomlfile.Table, bool) {
	written := d.table.Text("story")
	if !d.table.Has("story") {
		return nil, false
	}
	if len(d.world.Story.Chapters) == maxChapters {
		d.table.Fault("story", "the world's story files are past the limit of %d", maxChapters)
		return nil, false
	}
	name, found := d.findFile(d.table, "story", written)
	if !found {
		return nil, false
	}
	return d.Open(name)
}

func (l *loader) readWorldStory(main *tomlfile.Table) {
	main.Allow("story")
	l.telling.main = main
}

// readEverywhere reads the world's own story file, as that of a level with no squares.
func (l *loader) readEverywhere() {
	if l.telling.main == nil {
		return
	}
	d := &draft{loader: l, Level: &Level{}, table: l.telling.main, folder: "."}
	file, ok := d.openStory()
	if !ok {
		return
	}
	l.world.Story.Everywhere = d.readChapter(file)
}

func (d *draft) readChapter(file *tomlfile.Table) *story.Chapter {
	inFile := *d
	inFile.table = file
	t := &teller{draft: &inFile, chapter: &story.Chapter{Level: d.ID}, triggerTables: map[*story.Trigger]*tomlfile.Table{}}
	d.world.Story.Chapters = append(d.world.Story.Chapters, t.chapter)
	if t.isEverywhere() {
		t.readMouse(file)
	} else {
		t.chapter.Cycle = file.Number("cycle", 0, 2, maxListed)
		t.readFence(file)
		t.each("riddle", t.readRiddle)
		t.each("look", t.readLook)
		t.each("tame", t.readTame)
	}
	t.each("ending", t.readEnding)
	t.each("prop", func(table *tomlfile.Table) { t.readProp(table) })
	t.each("person", t.readPerson)
	t.each("trigger", t.readTrigger)
	t.checkWho()
	if count := len(t.chapter.Triggers); count > maxTriggers {
		file.Fault("", "there are %d triggers and topics, which is past the limit of %d", count, maxTriggers)
	}
	file.Close()
	t.telling.tellers = append(t.telling.tellers, t)
	return t.chapter
}

func (t *teller) each(key string, read func(*tomlfile.Table)) { eachStoryEntry(t.table, key, read) }

// eachStoryEntry closes each entry at once, so that a misspelt key is known before anything is proved.
func eachStoryEntry(parent *tomlfile.Table, key string, read func(*tomlfile.Table)) {
	eachEntry(parent, key, func(table *tomlfile.Table) {
		table.RefuseEmpty()
		read(table)
		table.Close()
	})
}

func (t *teller) isEverywhere() bool { return t.chapter.Level == "" }

func (t *teller) readMouse(file *tomlfile.Table) {
	table := file.Table("mouse")
	defer table.Close()
	mouse := &story.Mouse{
		If:     t.conditions(table),
		Moves:  table.Number("moves", 12, 1, maxListed),
		Absent: cmp.Or(table.Text("absent"), "The mouse will not run errands for you yet."),
	}
	if file.Has("mouse") {
		t.world.Story.Mouse = mouse
	}
}

func (t *teller) readFence(file *tomlfile.Table) {
	table := file.Table("fence")
	defer table.Close()
	table.RefuseEmpty()
	table.Require("items", "text")
	fence := &story.Fence{Items: t.items(table, "items"), Text: table.Text("text")}
	if len(fence.Items) == 0 {
		return
	}
	t.needThinWalls(table, "items")
	t.chapter.Fence = fence
}

func (t *teller) needThinWalls(table *tomlfile.Table, key string) {
	if t.Maze == nil || !t.Maze.Thin() {
		table.Fault(key, "this needs a level whose maze has thin walls")
	}
}

func (t *teller) readRiddle(table *tomlfile.Table) {
	table.Require("name", "question")
	riddle := &story.Riddle{
		Name:     strings.ToLower(table.Text("name")),
		Question: table.Text("question"),
		Piece:    table.Text("piece"),
		Coins:    table.Number("coins", 0, 0, maxNumber),
		Items:    t.itemsButKeys(table, "items"),
		Source:   table.Where("name"),
	}
	if t.world.Story.Riddle(riddle.Name) != nil {
		table.Fault("name", "the world already has a riddle called %q", riddle.Name)
	}
	t.chapter.Riddles = append(t.chapter.Riddles, riddle)
	t.telling.goals = append(t.telling.goals, goalEntry{riddle.Goal(), "the riddle", table})
}

func (t *teller) readEnding(table *tomlfile.Table) {
	table.Require("name")
	ending := &story.Ending{
		Name:   strings.ToLower(table.Text("name")),
		Text:   cmp.Or(table.Text("text"), t.world.Ending),
		If:     t.conditions(table),
		At:     optionalSquare(table, "at"),
		Source: table.Where("name"),
	}
	if table.Has("name") && !wellFormed(ending.Name) {
		table.Fault("name", "%q cannot be a name: use up to %d letters, digits, spaces, hyphens and apostrophes", ending.Name, maxName)
	}
	if t.ending(ending.Name) != nil {
		table.Fault("name", "the world already has an ending called %q", ending.Name)
	}
	if town := t.world.Town; ending.At != nil && town != nil && town.Maze != nil && town.At(*ending.At).Place() == nil {
		table.Fault("at", "an ending comes out at a place of the town, and there is none at %v", ending.At)
	}
	t.world.Story.Endings = append(t.world.Story.Endings, ending)
	t.telling.goals = append(t.telling.goals, goalEntry{ending.Goal(), "the ending", table})
}

func (l *loader) ending(name string) *story.Ending {
	for _, ending := range l.world.Story.Endings {
		if ending.Name == name {
			return ending
		}
	}
	return nil
}

func (t *teller) readLook(table *tomlfile.Table) {
	table.Require("at", "if", "description")
	look := story.Look{At: t.area(table), If: t.conditions(table), Description: table.Text("description")}
	t.chapter.Looks = append(t.chapter.Looks, look)
}

func (t *teller) readTame(table *tomlfile.Table) {
	table.Require("monster")
	t.chapter.Tames = append(t.chapter.Tames, &story.Tame{
		Monster: t.monster(table, "monster"),
		If:      t.conditions(table),
		Follows: table.Has("follows"),
		Gap:     table.Number("follows", 0, 0, maxListed),
		Manner:  cmp.Or(table.Text("manner"), "and means no harm"),
	})
}

// monster reads one kind, and is empty if there is none.
func (t *teller) monster(table *tomlfile.Table, key string) string {
	kinds := t.monsters(table, key)
	if len(kinds) > 1 {
		table.Fault(key, "%q must name one kind of monster", key)
	}
	return strings.Join(kinds, "")
}

func (t *teller) readProp(table *tomlfile.Table) *story.Prop {
	table.Require("name", "description")
	prop := &story.Prop{
		Name:        strings.ToLower(table.Text("name")),
		Words:       table.Names("words"),
		Description: table.Text("description"),
		At:          t.area(table),
		If:          t.conditions(table),
		Line:        table.Text("line"),
	}
	if table.Has("name") {
		t.checkName(table, "name", FixtureNoun, prop.Name, nil)
	}
	if side, ok := readSide(table, "hole"); ok {
		t.cutHole(table, prop, side)
	}
	t.chapter.Props = append(t.chapter.Props, prop)
	return prop
}

func (t *teller) cutHole(table *tomlfile.Table, prop *story.Prop, side maze.Direction) {
	t.needThinWalls(table, "hole")
	switch {
	case len(prop.At) != 1:
		table.Fault("hole", `a hole needs "at" to be one square`)
	case !t.Maze.Contains(prop.At[0].Step(side)):
		table.Fault("hole", "the hole leads out of the maze, %v from %v", side, prop.At[0])
	case t.Maze.Open(prop.At[0], side):
		table.Fault("hole", "a hole must be in a wall, and there is already a way %v from %v", side, prop.At[0])
	default:
		prop.Hole = &side
	}
}

func (t *teller) readPerson(table *tomlfile.Table) {
	table.Require("greeting")
	prop := t.readProp(table)
	prop.Person = &story.Person{
		Greeting: table.Text("greeting"),
		Shrug:    cmp.Or(table.Text("shrug"), "The "+prop.Name+" has nothing to say about that."),
		Monster:  t.monster(table, "monster"),
	}
	eachStoryEntry(table, "topic", func(topic *tomlfile.Table) {
		topic.Require("words")
		trigger := &story.Trigger{On: story.Ask, At: prop.At, If: prop.If, Things: []string{prop.Name}}
		t.readWords(topic, trigger)
		t.finishTrigger(topic, trigger)
	})
}

// conditions reads "if".
func (t *teller) conditions(table *tomlfile.Table) (conditions story.Conditions) {
	for _, text := range table.Names("if") {
		c := story.ParseCondition(text, t.chapter.Level)
		if c.Test == story.Alive && t.isEverywhere() {
			table.Fault("if", `%q asks about one level's monsters, so it belongs in that level's story`, text)
			continue
		}
		conditions = append(conditions, c)
		t.telling.mentions = append(t.telling.mentions, mention{c, table, "if"})
	}
	return conditions
}

// area reads "at": squares, and rectangles written as "1,2 to 3,4". It holds each square of the floor once.
func (t *teller) area(table *tomlfile.Table) (area story.Area) {
	if t.isEverywhere() {
		return nil // so "at" is an unknown key there
	}
	isListed := make([]bool, t.Maze.Rows()*t.Maze.Cols())
	for _, text := range table.Pairs("at") {
		first, last, isRectangle := strings.Cut(text, " to ")
		if !isRectangle {
			last = first
		}
		from, fromOK := t.floor(table, "at", first)
		to, toOK := t.floor(table, "at", last)
		if !fromOK || !toOK {
			continue
		}
		for _, square := range rectangle(from, to) {
			if i := t.Maze.Index(square); t.Maze.Floor(square) && !isListed[i] {
				isListed[i] = true
				area = append(area, square)
			}
		}
	}
	return area
}

func rectangle(a, b maze.Square) (squares []maze.Square) {
	for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
		for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
			squares = append(squares, maze.Square{Row: row, Col: col})
		}
	}
	return squares
}

// floor reads a square, and reports whether it is on the maze's floor.
func (t *teller) floor(table *tomlfile.Table, key, text string) (maze.Square, bool) {
	square, err := maze.ParseSquare(text)
	switch {
	case err != nil:
		table.Fault(key, "%v", err)
	case !t.Maze.Contains(square):
		table.Fault(key, "%v is outside the maze, which ends at %d,%d", square, t.Maze.Rows()-1, t.Maze.Cols()-1)
	case !t.Maze.Floor(square):
		table.Fault(key, "%v is in a wall", square)
	default:
		return square, true
	}
	return maze.Square{}, false
}

// forgetStory is for plain mazes, in which no riddle could be solved.
func (w *World) forgetStory() { w.Story = story.Story{} }
