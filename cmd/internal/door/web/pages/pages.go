// Package pages serves the web door's own files, from inside the binary. They are plain modules, sent as they are written.
package pages

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// contentTypes is not left to package mime, which on Windows asks the registry, where a script may be plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// routes gives the pattern of each page. Any other file is served under its own path.
var routes = map[string]string{"static/index.html": "/{$}", "static/lab.html": "/lab", "static/projector.html": "/race/{code}"}

// Handler serves the game at /, the lab at /lab, a race at /race/CODE, and what they load under /static/.
func Handler() http.Handler {
	mux := http.NewServeMux()
	// Nothing that is embedded can fail to be read.
	_ = fs.WalkDir(static, ".", func(name string, _ fs.DirEntry, _ error) error {
		if contentTypes[path.Ext(name)] == "" {
			return nil
		}
		pattern, isPage := routes[name]
		if !isPage {
			pattern = "/" + name
		}
		load := sync.OnceValue(func() file { return loadFile(name) })
		mux.HandleFunc("GET "+pattern, func(w http.ResponseWriter, r *http.Request) { load().serve(w, r) })
		return nil
	})
	mux.Handle("GET /lab/{$}", http.RedirectHandler("/lab", http.StatusMovedPermanently))
	return mux
}

type file struct {
	contentType, version string
	plain, zipped        []byte
}

func loadFile(name string) file {
	plain, _ := static.ReadFile(name)
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = zipper.Write(plain) // a buffer cannot fail
	_ = zipper.Close()
	sum := sha256.Sum256(plain)
	return file{contentType: contentTypes[path.Ext(name)], version: fmt.Sprintf("%x", sum[:8]), plain: plain, zipped: zipped.Bytes()}
}

func (f file) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", f.contentType)
	header.Set("Vary", "Accept-Encoding")
	// A browser asks each time whether its copy is current, so an upgrade never mixes old modules with new.
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", `W/"`+f.version+`"`)
	content := f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = f.zipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
