package mazefile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"image"
	"image/png"
	"io"

	"clew/world/maze"
)

// PNGLayout says where the squares lie in a picture. It is saved in the PNG as a
// text chunk, so that a picture with a margin and slim walls reads back as its maze.
type PNGLayout struct {
	Rows, Cols int
	// Margin, and the sizes of the even and the odd rows and columns, are in pixels.
	Margin, Even, Odd int
	Start             *maze.Square  `json:",omitempty"`
	Goals             []maze.Square `json:",omitempty"`
}

// Offset is the first pixel of a row or a column.
func (l PNGLayout) Offset(n int) int { return l.Margin + (n+1)/2*l.Even + n/2*l.Odd }

// Size is that of the whole picture.
func (l PNGLayout) Size() image.Point {
	return image.Pt(l.Offset(l.Cols)+l.Margin, l.Offset(l.Rows)+l.Margin)
}

func (l PNGLayout) middle(n int) int { return (l.Offset(n) + l.Offset(n+1) - 1) / 2 }

const (
	textChunkType = "tEXt"
	layoutChunk   = textChunkType + "clew\x00"
	// afterIHDR is where the second chunk of every PNG begins.
	afterIHDR = len(pngSignature) + 25
)

// Encode writes a picture with this layout, in which walls must be dark and all else light.
func (l PNGLayout) Encode(w io.Writer, picture image.Image) error {
	description, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return encodeWithChunk(w, picture, append([]byte(layoutChunk), description...))
}

// encodeWithChunk takes the body of a text chunk, from its type on.
func encodeWithChunk(w io.Writer, picture image.Image, body []byte) error {
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return err
	}
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(textChunkType)))
	chunk = append(chunk, body...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
	opening := encoded.Next(afterIHDR)
	_, err := io.Copy(w, io.MultiReader(bytes.NewReader(opening), bytes.NewReader(chunk), &encoded))
	return err
}

// findPNGLayout ignores a layout that no longer fits, as after the picture was resized.
func findPNGLayout(data []byte, size image.Point) (PNGLayout, bool) {
	_, description, found := bytes.Cut(data, []byte(layoutChunk))
	if !found {
		return PNGLayout{}, false
	}
	var l PNGLayout
	if err := json.NewDecoder(bytes.NewReader(description)).Decode(&l); err != nil {
		return PNGLayout{}, false
	}
	positive := min(l.Rows, l.Cols, l.Even, l.Odd) > 0 && l.Margin >= 0
	bounded := max(l.Rows, l.Cols, l.Even, l.Odd, l.Margin) <= maze.MaxSquares
	return l, positive && bounded && l.Size() == size
}
