// Package online is the lab that a browser uses: it generates, reads, races and draws mazes for the page at /lab.
// It keeps nothing between requests, and opens no file.
package online

import (
	"encoding/json"
	"net/http"
)

// New returns the handler of every path under /api/lab/.
func New() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /api/lab/catalogue", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(newCatalogue()) // only the connection can fail
	})
	return routes
}
