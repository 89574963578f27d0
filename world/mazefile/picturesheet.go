package mazefile

import (
	"image"
	"image/color"

	"clew/world/maze"
	"clew/world/mazefile/internal/pixelgrid"
)

// This file reads clew's own pictures where they have no label. Their sizes and colours are those of release 1.0.

var (
	wallTone  = pixelgrid.ToneOf(color.RGBA{0x1f, 0x2a, 0x44, 0xff})
	paperTone = pixelgrid.ToneOf(color.White)
	// A GIF opens with the mouse on the start, unless it is about to step in.
	mouseTone  = pixelgrid.ToneOf(color.RGBA{0xc2, 0x18, 0x5b, 0xff})
	logicFloor = color.RGBA{0xfb, 0xf7, 0xee, 0xff}
)

// A sheet is a layout that clew could have drawn.
type sheet struct {
	PNGLayout
	isThin bool
}

// sheetsOfSize lists every sheet that comes to exactly this many pixels.
func sheetsOfSize(size image.Point) []sheet {
	const widestPitch, marginSquares, stillSide, movingSide = 160, 2, 2000, 900
	var sheets []sheet
	for pitch := widestPitch; pitch >= 1; pitch-- {
		wall := max((pitch+3)/8, 1)
		for _, s := range []sheet{
			{PNGLayout{Margin: pitch * 3 / 4, Even: wall, Odd: max(pitch-wall, 1)}, true},
			{PNGLayout{Margin: pitch * 3 / 4, Even: pitch, Odd: pitch}, false},
		} {
			s.Rows, s.Cols = s.squaresIn(size.Y), s.squaresIn(size.X)
			longest := max(s.Rows, s.Cols)
			if s.isThin {
				longest /= 2
			}
			pitchFor := func(side int) int { return min(max(side/(longest+marginSquares), 1), widestPitch) }
			if !s.isWhole() || s.Size() != size {
				continue
			}
			if pitch == pitchFor(stillSide) || pitch == pitchFor(movingSide) {
				sheets = append(sheets, s)
			}
		}
	}
	return sheets
}

func (s sheet) squaresIn(pixels int) int {
	pixels = max(pixels-2*s.Margin, 0)
	count := 2 * (pixels / (s.Even + s.Odd))
	if pixels%(s.Even+s.Odd) > 0 {
		count++
	}
	return count
}

func (s sheet) isWhole() bool {
	if s.isThin {
		return min(s.Rows, s.Cols) >= 3 && s.Rows%2 == 1 && s.Cols%2 == 1
	}
	return min(s.Rows, s.Cols) >= 1
}

// findSheet knows clew's pictures by their colours and their size.
func findSheet(pixels *pixelgrid.Picture) (sheet, bool) {
	hasStart := pixels.CountOf(pixelgrid.StartTone)+pixels.CountOf(mouseTone) > 0
	if !hasStart || pixels.Count(isWallTone) != pixels.CountOf(wallTone) {
		return sheet{}, false
	}
	for _, s := range sheetsOfSize(pixels.Size) {
		if s.fits(pixels) {
			return s, true
		}
	}
	return sheet{}, false
}

func isWallTone(tone pixelgrid.Tone) bool { return tone != mouseTone && tone.IsDark() }

// fits reports whether the sheet's wall squares are all the wall that there is, and are where thin walls can be.
func (s sheet) fits(pixels *pixelgrid.Picture) bool {
	area := 0
	for row := range s.Rows {
		for col := range s.Cols {
			box := image.Rect(s.Offset(col), s.Offset(row), s.Offset(col+1), s.Offset(row+1))
			isWall := pixels.At(box.Min.X, box.Min.Y) == wallTone
			if isWall != (pixels.At(box.Max.X-1, box.Max.Y-1) == wallTone) {
				return false
			}
			if isPost := row%2 == 0 && col%2 == 0; s.isThin && isPost && !isWall {
				return false
			}
			if isWall {
				area += box.Dx() * box.Dy()
			}
		}
	}
	return area == pixels.CountOf(wallTone) && (s.Margin == 0 || pixels.At(0, 0) == paperTone)
}

// read gives squares, with the ends where the label would have put them.
func (s sheet) read(pixels *pixelgrid.Picture, admit admitter) (*draft, error) {
	d, err := s.PNGLayout.read(pixels, admit)
	if err != nil {
		return nil, err
	}
	var start *maze.Square
	var goals []maze.Square
	hasSteppedIn := false
	for row := range s.Rows {
		for col := range s.Cols {
			switch tone := pixels.At(s.middle(col), s.middle(row)); tone {
			case pixelgrid.StartTone, mouseTone:
				start = &maze.Square{Row: row, Col: col}
				hasSteppedIn = tone == mouseTone
			case pixelgrid.GoalTone:
				goals = append(goals, maze.Square{Row: row, Col: col})
			}
		}
	}
	if s.isThin && start != nil {
		// A room is marked, where the end itself is in that room's gap.
		room := *start
		if !hasSteppedIn {
			*start = gapBeside(d.plan, room, room, maze.West, maze.North, maze.South, maze.East)
		}
		for i, goal := range goals {
			goals[i] = gapBeside(d.plan, goal, *start, maze.North, maze.East, maze.South, maze.West)
		}
	}
	d.markPictureEnds(start, goals)
	return d, nil
}

// gapBeside is the first gap beside a room that is not taken, or else the room.
func gapBeside(plan *maze.Plan, room, taken maze.Square, sides ...maze.Direction) maze.Square {
	for _, side := range sides {
		if next := room.Step(side); plan.Floor(next) && plan.Gap(next, side) && next != taken {
			return next
		}
	}
	return room
}

// looksLikeLogicMaze goes by the colour of the floor, which only those have.
func looksLikeLogicMaze(picture image.Image) bool {
	const samples = 16
	bounds := picture.Bounds()
	floor := 0
	for i := range samples * samples {
		x := bounds.Min.X + i%samples*bounds.Dx()/samples
		y := bounds.Min.Y + i/samples*bounds.Dy()/samples
		if color.RGBAModel.Convert(picture.At(x, y)) == logicFloor {
			floor++
		}
	}
	return floor > samples
}
