package pages

import (
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
)

func get(site http.Handler, address string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, address, nil)
	request.Header = header
	response := httptest.NewRecorder()
	site.ServeHTTP(response, request)
	return response
}

// references finds what a page, or a module, has the browser load. An @import is for types alone.
var references = regexp.MustCompile(`(?m)(?:<link[^>]* href=|<script[^>]* src=|^(?:import|export|\}).* from |^import )"([^"]+)"`)

// everReferenced also finds the modules and styles that are fetched only when they are wanted.
var everReferenced = regexp.MustCompile(references.String() + `|\b(?:import|addStyles)\("([^"]+)"\)`)

// load fetches a page and all that it refers to, and gives the compressed size of each.
func load(t *testing.T, site http.Handler, address string, references *regexp.Regexp, sizes map[string]int) {
	if sizes[address] > 0 {
		return
	}
	response := get(site, address, http.Header{"Accept-Encoding": {"gzip, br"}})
	sizes[address] = response.Body.Len()
	unzipped, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatalf("%s: status %d, %v", address, response.Code, err)
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	for _, reference := range references.FindAllStringSubmatch(string(text), -1) {
		next := cmp.Or(reference[1:]...)
		if !path.IsAbs(next) {
			next = path.Join(path.Dir(address), next)
		}
		load(t, site, next, references, sizes)
	}
}

func TestEachPageLoadsLittleAndNoFileIsUnused(t *testing.T) {
	const limit = 60_000
	site := Handler()
	used := map[string]int{}
	for name, pattern := range routes {
		sizes := map[string]int{}
		address := strings.TrimSuffix(pattern, "{$}")
		load(t, site, address, references, sizes)
		load(t, site, address, everReferenced, used)
		total := 0
		used["/"+name] = sizes[address]
		for _, size := range sizes {
			total += size
		}
		t.Logf("%s loads %d bytes in %d files", name, total, len(sizes))
		if total >= limit {
			t.Errorf("that is not under %d", limit)
		}
	}
	_ = fs.WalkDir(static, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && used["/"+name] == 0 && entry.Name() != "types.js" {
			t.Errorf("no page loads %s", name)
		}
		return nil
	})
}

func TestAFileIsSentOnlyIfItHasChanged(t *testing.T) {
	site := Handler()
	first := get(site, "/static/game/main.js", http.Header{})
	if first.Header().Get("Content-Type") != "text/javascript; charset=utf-8" || !strings.Contains(first.Body.String(), "import") {
		t.Errorf("got %v and %q", first.Header(), first.Body)
	}
	held := http.Header{"If-None-Match": {first.Header().Get("ETag")}}
	for address, want := range map[string]int{
		"/static/game/main.js": http.StatusNotModified,
		"/static/base.css":     http.StatusOK,
		"/lab/":                http.StatusMovedPermanently,
		"/static/":             http.StatusNotFound,
		"/elsewhere":           http.StatusNotFound,
	} {
		if got := get(site, address, held).Code; got != want {
			t.Errorf("%s: got %d, want %d", address, got, want)
		}
	}
}
