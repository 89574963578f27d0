package mazefile

import (
	"bytes"
	"errors"
	"image"
	"strings"

	"clew/world/mazefile/internal/svg"
)

func isSVG(head []byte) bool { return svg.Is(withoutUTF16(head)) }

// svgNeed is for parsing, which copies the longest tag a few times over.
func svgNeed(data []byte) Need {
	const copies = 6
	longest := 0
	for tag := range bytes.SplitSeq(data, []byte("<")) {
		longest = max(longest, len(tag))
	}
	need := Need{Bytes: copies * int64(longest)}
	if _, isUTF16 := utf16Order(data); isUTF16 {
		need.Bytes += int64(len(data))
	}
	return need
}

func openSVG(data []byte) (source, error) {
	document, err := svg.Parse(withoutUTF16(data))
	if err != nil {
		return source{}, brokenSVG(err)
	}
	page, err := document.Page()
	if err != nil {
		return source{}, brokenSVG(err)
	}
	s := source{size: page.OwnSize(), label: parseLabel([]byte(document.Metadata))}
	s.wasLogicMaze = strings.HasPrefix(document.Title, "A logic maze of ")

	// The unit of clew's own is a pixel of its PNG, so a vast one takes a pixel a square.
	_, hasLayout := s.label.layout(s.size)
	isOwn := hasLayout || strings.HasPrefix(document.Title, "A maze of ") && len(sheetsOfSize(s.size)) > 0
	if !isOwn {
		s.size = page.ClearSize()
	}
	if err := checkClaim("SVG", s.size, len(data), densestPNG); err != nil {
		return source{}, err
	}
	s.bytes = int64(s.size.X)*int64(s.size.Y) + page.WorkBytes()
	s.decode = func() (image.Image, error) {
		drawn, err := page.Draw(s.size)
		if err != nil {
			return nil, brokenSVG(err)
		}
		return drawn, nil
	}
	return s, nil
}

func brokenSVG(err error) error {
	if errors.Is(err, svg.ErrEmpty) {
		return notMaze(0, "the SVG has no shapes")
	}
	return faultAt(0, "the SVG cannot be read: %v", err)
}
