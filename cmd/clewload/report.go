package main

import (
	"fmt"
	"io"
	"time"
)

// report prints each figure beside its target, as soon as it is known.
type report struct {
	out    io.Writer
	missed int
}

const rowLayout = "%-44s %12s %12s  %-26s %s\n"

func (r *report) heading() { fmt.Fprintf(r.out, rowLayout, "", "floor", "clew", "target", "result") }

func (r *report) row(what, floor, clew, target string, met bool) {
	result := "met"
	if !met {
		result = "MISSED"
		r.missed++
	}
	fmt.Fprintf(r.out, rowLayout, what, floor, clew, target, result)
}

func (r *report) note(format string, values ...any) { fmt.Fprintf(r.out, "  "+format+"\n", values...) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func microseconds(d time.Duration) string { return fmt.Sprintf("%d us", d.Microseconds()) }

func kibibytes(bytes float64) string { return fmt.Sprintf("%.0f KiB", bytes/1024) }

func wholeNumber(figure float64) string { return fmt.Sprintf("%.0f", figure) }
