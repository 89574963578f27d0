package console

import (
	"sync"

	"clew/game/view"
)

// outputBuffer has room for a usual view.
type outputBuffer [outputSize]byte

const outputSize = 4 << 10

// A session borrows one of the spareBuffers to show a view, and returns it at the next flush. So a resting one holds none.
var spareBuffers = sync.Pool{New: func() any { return new(outputBuffer) }}

func (s *session) borrowBuffer() {
	if cap(s.unsent) < outputSize {
		buffer := spareBuffers.Get().(*outputBuffer)
		s.unsent = append(buffer[:0], s.unsent...)
	}
}

func (s *session) print(blocks ...view.Block) { s.unsent = s.style().AppendBlocks(s.unsent, blocks) }

func (s *session) write(text string) { s.unsent = append(s.unsent, text...) }

func (s *session) flush() error {
	defer s.returnBuffer()
	if len(s.unsent) == 0 {
		return nil
	}
	resume := s.meter.Pause() // a slow client costs nothing
	defer resume()
	_, err := s.out.Write(s.unsent)
	return err
}

func (s *session) returnBuffer() {
	if cap(s.unsent) == outputSize {
		spareBuffers.Put((*outputBuffer)(s.unsent[:outputSize]))
	}
	s.unsent = nil
}
