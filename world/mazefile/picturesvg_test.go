package mazefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// svgWalls has rooms of 10 by 10 in svgPath.
const (
	svgWalls = "#.#####/#.#...#/#.#.#.#/#...#.#/#####.#/#.....#/#.#####"
	svgPath  = "M0 0V30M10 10V0H30V30H10M0 20H20V10"
)

func svgOf(body string) string { return `<svg viewBox="-5 -5 40 40">` + body + `</svg>` }

func svgStroking(path string) string {
	return svgOf(`<path fill="none" stroke="black" d="` + path + `"/>`)
}

func svgsOfOneMaze() map[string]string {
	plain := svgStroking(svgPath)
	walls := `<path d="` + svgPath + `"/>`
	styled := func(sheet, body string) string { return svgOf("<style>" + sheet + "</style>" + body) }
	// blocked would close a passage, if it were drawn as a wall.
	blocked := func(attributes string) string {
		return svgOf(`<g fill="none" stroke="black">` + walls + `<path d="M0 10H10" ` + attributes + `/></g>`)
	}
	return map[string]string{
		"a path":             plain,
		"relative commands":  svgStroking("m0,0v30m10-20v-1e1h20l0 30-20 0m-10-10h20v-10"),
		"curves":             svgStroking("M0 0C0 5 0 10 0 15S0 25 0 30M10 10Q10 7 10 5T10 0H29a1 1 0 011 1V29A1 1 0 0 1 29 30H10M0 20c5 0 5 0 10 0s5 0 10 0q0-2 0-5t0-5"),
		"lines":              svgOf(`<g stroke="#000" fill="none"><line y2="30"/><polyline points="10,10 10,0 30,0 30,30 10,30"/><polyline points="0 20 20 20 20 10"/></g>`),
		"filled shapes":      svgOf(`<rect width="1" height="31"/><polygon points="10,11 10,0 31,0 31,31 10,31 10,30 30,30 30,1 11,1 11,11"/><path d="M0 20H20V10h1V21H0z"/>`),
		"holes":              svgOf(`<path fill-rule="evenodd" d="M0 0H31V31H0zM1 0H10V11H11V1H30V30H10V31H1V21H21V10H20V20H1z"/>`),
		"transforms":         svgOf(`<g transform="rotate(90 15 15) translate(0,30)"><g transform="matrix(0 -1 1 0 0 0), scale(.5)"><g transform="scale(2)" style="fill:none; stroke: navy">` + walls + `</g></g></g>`),
		"a style sheet":      styled(`/* ink */ .maze > path, line { stroke: rgb(0, 0, 0); fill: none } path { stroke: white } @media print { .maze path { stroke: none } }`, `<g class="big maze">`+walls+`</g>`),
		"a dark background":  svgOf(`<rect x="-5" y="-5" width="100%" height="100%" fill="#123"/><g color="#eee" stroke="currentColor" fill="none">` + walls + `</g>`),
		"a hairline":         svgOf(`<g stroke="black" stroke-width="0.001" fill="none">` + walls + `</g>`),
		"use":                svgOf(`<defs><symbol id="m" viewBox="0 0 60 60"><g transform="scale(2)">` + walls + `</g></symbol></defs><use href="#m" width="30" height="30" stroke="black" fill="none"/>`),
		"no size":            `<svg stroke="black" fill="transparent">` + walls + `</svg>`,
		"a size in mm":       `<svg width="9mm" height="9mm" stroke="black" fill="none">` + walls + `</svg>`,
		"a hidden wall":      blocked(`display="none"`),
		"an invisible wall":  blocked(`style="opacity:0"`),
		"a black solution":   blocked(`id="solution"`),
		"a coloured line":    blocked(`stroke="red"`),
		"text and a marker":  strings.Replace(plain, "<path", `<marker><rect width="9" height="9"/></marker><text y="9">#### <tspan>#</tspan></text><path`, 1),
		"a prolog":           "\ufeff<?xml version='1.0' encoding='ISO-8859-1'?>\n<!-- <html> -->\n<!DOCTYPE svg [<!ENTITY ns 'x'>]>\n" + strings.Replace(plain, "<svg", `<svg xmlns="&ns;"`, 1),
		"UTF-16":             must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
		"UTF-16, big-endian": must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(plain)),
	}
}

func TestSVGInEveryWayOfDrawing(t *testing.T) {
	for name, file := range svgsOfOneMaze() {
		if got, want := outcome(file), "svg "+svgWalls+" 0,0>2,0 entering south"; got != want {
			t.Errorf("%s gave %s", name, got)
		}
	}
}

func TestSVGsThatAreRefused(t *testing.T) {
	suite.FullOnly(t)
	doubling := `<g id="g0"><rect width="9" height="9"/></g>`
	for i := range 60 {
		doubling += fmt.Sprintf(`<g id="g%d"><use href="#g%d"/><use href="#g%[2]d"/></g>`, i+1, i)
	}
	for want, file := range map[string]string{
		"it is cut short":                     strings.TrimSuffix(svgStroking(svgPath), "</svg>"),
		`the end tag "g" closes nothing`:      svgOf("</g>"),
		"line 2 is not XML":                   svgOf("\n<>"),
		"nested past the limit of 200 deep":   svgOf(strings.Repeat("<g>", 300)),
		"nested past the limit":               svgOf(`<g id="loop"><use href="#loop"/></g>`),
		"past the limit of 2000 rules":        svgOf("<style>" + strings.Repeat("a{fill:red}", 2001) + "</style>"),
		"past the limit for a file of its":    svgOf("<defs>" + doubling + `</defs><use href="#g60"/>`),
		"file of its size":                    svgOf("<style>" + strings.Repeat(strings.Repeat(".a", 95)+".b{}", 1999) + "</style>" + strings.Repeat(`<g class="c c c a"/>`, 500)),
		"paints over its shapes past the lim": svgOf(strings.Repeat(`<rect width="40" height="40"/>`, 2000)),
	} {
		if got := outcome(file); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSVGsThatAreNoMazes(t *testing.T) {
	for _, file := range []string{
		"<svg/>",
		svgOf(`<circle cx="15" cy="15" r="12" fill="teal"/><path d="M5 25L15 3 25 25z"/>`),
		// Neither an entity nor another file is read.
		`<!DOCTYPE svg [<!ENTITY walls "` + svgPath + `">]>` + svgStroking("&walls;"),
		svgOf(`<use href="testdata/pictures/lines.svg"/><image href="testdata/pictures/thin-walls.png" width="30" height="30"/>`),
	} {
		if _, err := read(file, mazefile.Options{}); !errors.Is(err, mazefile.ErrNotMaze) {
			t.Errorf("%s gave %v", file, err)
		}
	}
}
