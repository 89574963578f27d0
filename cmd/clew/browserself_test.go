package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// servePage serves one page at /, under a policy that forbids inline styles.
func servePage(t *testing.T, page string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/missing" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Security-Policy", "style-src 'self'")
		_, _ = io.WriteString(w, `<!doctype html><html lang="en"><title>test</title><meta name="viewport" content="width=device-width">`+page)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// The pages' tests pass by finding no fault, so the harness must be shown to find each kind.
func TestBrowserHarnessNoticesFaults(t *testing.T) {
	v := visit(t, desktop, servePage(t, ""))
	elsewhere := servePage(t, "")
	for script, fault := range map[string]string{
		`console.error("logged")`:                          "logged",
		`setTimeout(() => { throw new Error("thrown") })`:  "thrown",
		`Promise.reject(new Error("rejected"))`:            "rejected",
		`document.body.setAttribute("style", "margin: 0")`: "Content Security Policy",
		`fetch("/missing")`:                                "404",
		`fetch("` + elsewhere + `", {mode: "no-cors"})`:    "another origin",
	} {
		v.run(script)
		deadline := time.Now().Add(browserTimeout)
		for !strings.Contains(v.takeFaults(), fault) {
			if time.Now().After(deadline) {
				t.Fatalf("%s went unnoticed", script)
			}
			time.Sleep(pollInterval)
		}
	}
}

func TestBrowserHarnessKeepsVisitorsApart(t *testing.T) {
	onEachDevice(t, func(t *testing.T, d device) {
		address := servePage(t, `<button onclick="document.cookie = 'by=' + event.pointerType">Remember me</button>`)
		v := visit(t, d, address)
		v.clickButton("Remember me")
		v.waitFor("document.cookie")
		v.checkAccessibility()
		want := "by=mouse"
		if d.touch {
			want = "by=touch"
		}
		if got := evaluate[string](v.newTab(address), "document.cookie"); got != want {
			t.Errorf("a second tab has the cookie %q, not %q", got, want)
		}
		if got := evaluate[string](visit(t, d, address), "document.cookie"); got != "" {
			t.Errorf("another visitor has the cookie %q", got)
		}
	})
}
