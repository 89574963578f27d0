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

// storyDraft is what has been read of the story.
type storyDraft struct {
	// main is the world's own file. Its story is read last, when the town is known.
	main    *tomlfile.Table
	readers []*chapterReader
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

// chapterReader reads one story file.
type chapterReader struct {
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
	l.storyDraft.main = main
}

// readEverywhere reads the world's own story file, as that of a level with no squares.
func (l *loader) readEverywhere() {
	if l.storyDraft.main == nil {
		return
	}
	d := &draft{loader: l, Level: &Level{}, table: l.storyDraft.main, folder: "."}
	file, ok := d.openStory()
	if !ok {
		return
	}
	l.world.Story.Everywhere = d.readChapter(file)
}

func (d *draft) readChapter(file *tomlfile.Table) *story.Chapter {
	inFile := *d
	inFile.table = file
	r := &chapterReader{draft: &inFile, chapter: &story.Chapter{Level: d.ID}, triggerTables: map[*story.Trigger]*tomlfile.Table{}}
	d.world.Story.Chapters = append(d.world.Story.Chapters, r.chapter)
	if r.isEverywhere() {
		r.readMouse(file)
	} else {
		r.chapter.Cycle = file.Number("cycle", 0, 2, maxListed)
		r.readFence(file)
		r.each("riddle", r.readRiddle)
		r.each("look", r.readLook)
		r.each("tame", r.readTame)
	}
	r.each("ending", r.readEnding)
	r.each("prop", func(table *tomlfile.Table) { r.readProp(table) })
	r.each("person", r.readPerson)
	r.each("trigger", r.readTrigger)
	r.checkWho()
	if count := len(r.chapter.Triggers); count > maxTriggers {
		file.Fault("", "there are %d triggers and topics, which is past the limit of %d", count, maxTriggers)
	}
	file.Close()
	r.storyDraft.readers = append(r.storyDraft.readers, r)
	return r.chapter
}

func (r *chapterReader) each(key string, read func(*tomlfile.Table)) {
	eachStoryEntry(r.table, key, read)
}

// eachStoryEntry closes each entry at once, so that a misspelt key is known before anything is proved.
func eachStoryEntry(parent *tomlfile.Table, key string, read func(*tomlfile.Table)) {
	eachEntry(parent, key, func(table *tomlfile.Table) {
		table.RefuseEmpty()
		read(table)
		table.Close()
	})
}

func (r *chapterReader) isEverywhere() bool { return r.chapter.Level == "" }

func (r *chapterReader) readMouse(file *tomlfile.Table) {
	table := file.Table("mouse")
	defer table.Close()
	mouse := &story.Mouse{
		If:     r.conditions(table),
		Moves:  table.Number("moves", 12, 1, maxListed),
		Absent: cmp.Or(table.Text("absent"), "The mouse will not run errands for you yet."),
	}
	if file.Has("mouse") {
		r.world.Story.Mouse = mouse
	}
}

func (r *chapterReader) readFence(file *tomlfile.Table) {
	table := file.Table("fence")
	defer table.Close()
	table.RefuseEmpty()
	table.Require("items", "text")
	fence := &story.Fence{Items: r.items(table, "items"), Text: table.Text("text")}
	if len(fence.Items) == 0 {
		return
	}
	r.needThinWalls(table, "items")
	r.chapter.Fence = fence
}

func (r *chapterReader) needThinWalls(table *tomlfile.Table, key string) {
	if r.Maze == nil || !r.Maze.Thin() {
		table.Fault(key, "this needs a level whose maze has thin walls")
	}
}

func (r *chapterReader) readRiddle(table *tomlfile.Table) {
	table.Require("name", "question")
	riddle := &story.Riddle{
		Name:     strings.ToLower(table.Text("name")),
		Question: table.Text("question"),
		Piece:    table.Text("piece"),
		Coins:    table.Number("coins", 0, 0, maxNumber),
		Items:    r.itemsButKeys(table, "items"),
		Source:   table.Where("name"),
	}
	if r.world.Story.Riddle(riddle.Name) != nil {
		table.Fault("name", "the world already has a riddle called %q", riddle.Name)
	}
	r.chapter.Riddles = append(r.chapter.Riddles, riddle)
	r.storyDraft.goals = append(r.storyDraft.goals, goalEntry{riddle.Goal(), "the riddle", table})
}

func (r *chapterReader) readEnding(table *tomlfile.Table) {
	table.Require("name")
	ending := &story.Ending{
		Name:   strings.ToLower(table.Text("name")),
		Text:   cmp.Or(table.Text("text"), r.world.Ending),
		If:     r.conditions(table),
		At:     optionalSquare(table, "at"),
		Source: table.Where("name"),
	}
	if table.Has("name") && !wellFormed(ending.Name) {
		table.Fault("name", "%q cannot be a name: use up to %d letters, digits, spaces, hyphens and apostrophes", ending.Name, maxName)
	}
	if r.ending(ending.Name) != nil {
		table.Fault("name", "the world already has an ending called %q", ending.Name)
	}
	if town := r.world.Town; ending.At != nil && town != nil && town.Maze != nil && town.At(*ending.At).Place() == nil {
		table.Fault("at", "an ending comes out at a place of the town, and there is none at %v", ending.At)
	}
	r.world.Story.Endings = append(r.world.Story.Endings, ending)
	r.storyDraft.goals = append(r.storyDraft.goals, goalEntry{ending.Goal(), "the ending", table})
}

func (l *loader) ending(name string) *story.Ending {
	for _, ending := range l.world.Story.Endings {
		if ending.Name == name {
			return ending
		}
	}
	return nil
}

func (r *chapterReader) readLook(table *tomlfile.Table) {
	table.Require("at", "if", "description")
	look := story.Look{At: r.area(table), If: r.conditions(table), Description: table.Text("description")}
	r.chapter.Looks = append(r.chapter.Looks, look)
}

func (r *chapterReader) readTame(table *tomlfile.Table) {
	table.Require("monster")
	r.chapter.Tames = append(r.chapter.Tames, &story.Tame{
		Monster: r.monster(table, "monster"),
		If:      r.conditions(table),
		Follows: table.Has("follows"),
		Gap:     table.Number("follows", 0, 0, maxListed),
		Manner:  cmp.Or(table.Text("manner"), "and means no harm"),
	})
}

// monster reads one kind, and is empty if there is none.
func (r *chapterReader) monster(table *tomlfile.Table, key string) string {
	kinds := r.monsters(table, key)
	if len(kinds) > 1 {
		table.Fault(key, "%q must name one kind of monster", key)
	}
	return strings.Join(kinds, "")
}

func (r *chapterReader) readProp(table *tomlfile.Table) *story.Prop {
	table.Require("name", "description")
	prop := &story.Prop{
		Name:        strings.ToLower(table.Text("name")),
		Words:       table.Names("words"),
		Description: table.Text("description"),
		At:          r.area(table),
		If:          r.conditions(table),
		Line:        table.Text("line"),
	}
	if table.Has("name") {
		r.checkName(table, "name", FixtureNoun, prop.Name, nil)
	}
	if side, ok := readSide(table, "hole"); ok {
		r.cutHole(table, prop, side)
	}
	r.chapter.Props = append(r.chapter.Props, prop)
	return prop
}

func (r *chapterReader) cutHole(table *tomlfile.Table, prop *story.Prop, side maze.Direction) {
	r.needThinWalls(table, "hole")
	switch {
	case len(prop.At) != 1:
		table.Fault("hole", `a hole needs "at" to be one square`)
	case !r.Maze.Contains(prop.At[0].Step(side)):
		table.Fault("hole", "the hole leads out of the maze, %v from %v", side, prop.At[0])
	case r.Maze.Open(prop.At[0], side):
		table.Fault("hole", "a hole must be in a wall, and there is already a way %v from %v", side, prop.At[0])
	default:
		prop.Hole = &side
	}
}

func (r *chapterReader) readPerson(table *tomlfile.Table) {
	table.Require("greeting")
	prop := r.readProp(table)
	prop.Person = &story.Person{
		Greeting: table.Text("greeting"),
		Shrug:    cmp.Or(table.Text("shrug"), "The "+prop.Name+" has nothing to say about that."),
		Monster:  r.monster(table, "monster"),
	}
	eachStoryEntry(table, "topic", func(topic *tomlfile.Table) {
		topic.Require("words")
		trigger := &story.Trigger{On: story.Ask, At: prop.At, If: prop.If, Things: []string{prop.Name}}
		r.readWords(topic, trigger)
		r.finishTrigger(topic, trigger)
	})
}

// conditions reads "if".
func (r *chapterReader) conditions(table *tomlfile.Table) (conditions story.Conditions) {
	for _, text := range table.Names("if") {
		c := story.ParseCondition(text, r.chapter.Level)
		if c.Test == story.Alive && r.isEverywhere() {
			table.Fault("if", `%q asks about one level's monsters, so it belongs in that level's story`, text)
			continue
		}
		conditions = append(conditions, c)
		r.storyDraft.mentions = append(r.storyDraft.mentions, mention{c, table, "if"})
	}
	return conditions
}

// area reads "at": squares, and rectangles written as "1,2 to 3,4". It holds each square of the floor once.
func (r *chapterReader) area(table *tomlfile.Table) (area story.Area) {
	if r.isEverywhere() {
		return nil // so "at" is an unknown key there
	}
	isListed := make([]bool, r.Maze.Rows()*r.Maze.Cols())
	for _, text := range table.Pairs("at") {
		first, last, isRectangle := strings.Cut(text, " to ")
		if !isRectangle {
			last = first
		}
		from, fromOK := r.floor(table, "at", first)
		to, toOK := r.floor(table, "at", last)
		if !fromOK || !toOK {
			continue
		}
		for _, square := range rectangle(from, to) {
			if i := r.Maze.Index(square); r.Maze.Floor(square) && !isListed[i] {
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
func (r *chapterReader) floor(table *tomlfile.Table, key, text string) (maze.Square, bool) {
	square, err := maze.ParseSquare(text)
	switch {
	case err != nil:
		table.Fault(key, "%v", err)
	case !r.Maze.Contains(square):
		table.Fault(key, "%v is outside the maze, which ends at %d,%d", square, r.Maze.Rows()-1, r.Maze.Cols()-1)
	case !r.Maze.Floor(square):
		table.Fault(key, "%v is in a wall", square)
	default:
		return square, true
	}
	return maze.Square{}, false
}

// forgetStory is for plain mazes, in which no riddle could be solved.
func (w *World) forgetStory() { w.Story = story.Story{} }
