package online

import (
	"clew/cmd/internal/lab/mazeio"
	"clew/world/generate"
	"clew/world/mouse"
)

// catalogue is everything that the page offers a choice of.
type catalogue struct {
	Generators []string    `json:"generators"`
	Mice       []described `json:"mice"`
	Formats    []string    `json:"formats"`
}

type described struct {
	Name string `json:"name"`
	How  string `json:"how"`
}

func newCatalogue() catalogue {
	c := catalogue{Generators: generate.Algorithms(), Formats: mazeio.OutputFormats()}
	for _, m := range mouse.All() {
		c.Mice = append(c.Mice, described{m.Name, m.How})
	}
	return c
}
