package main

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"clew/world/testdata/suite"
)

// This file starts Chromium and opens its tabs. browserinput_test.go acts on a page, and browserlook_test.go reads one.

// browserTimeout is long, since only a test that is failing waits it out.
const browserTimeout = time.Minute

// device is what a visitor looks at the pages with.
type device struct {
	name          string
	width, height int64
	touch         bool
	dark          bool
	reducedMotion bool
}

var (
	desktop = device{name: "desktop", width: 1280, height: 800}
	phone   = device{name: "phone", width: 360, height: 740, touch: true}
)

// onEachDevice runs a test at both sizes.
func onEachDevice(t *testing.T, test func(*testing.T, device)) {
	for _, d := range []device{desktop, phone} {
		t.Run(d.name, func(t *testing.T) { test(t, d) })
	}
}

// browserPath is empty where there is no browser.
func browserPath(t *testing.T) string {
	if chosen := os.Getenv("CLEW_BROWSER"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			t.Fatalf("CLEW_BROWSER: %v", err)
		}
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// chromium is one process that every test shares. TestMain stops it.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop context.CancelFunc
}

// sharedBrowser puts a test in the full suite, since each tab costs seconds.
func sharedBrowser(t *testing.T) context.Context {
	t.Helper()
	suite.FullOnly(t)
	return runningBrowser(t)
}

func runningBrowser(t *testing.T) context.Context {
	t.Helper()
	path := browserPath(t)
	if path == "" {
		t.Skip("there is no browser: install chromium, or name one in CLEW_BROWSER")
	}
	chromium.once.Do(func() { startBrowser(path) })
	if chromium.err != nil {
		t.Fatalf("starting %s: %v", path, chromium.err)
	}
	return chromium.ctx
}

func startBrowser(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.StartTimeout(browserTimeout),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium will not start with its sandbox
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	chromium.ctx, _ = chromedp.NewContext(allocator)
	chromium.err = chromedp.Do(chromium.ctx)
	chromium.stop = func() {
		_ = chromedp.Cancel(chromium.ctx)
		stopAllocator()
	}
}

func stopBrowser() {
	if chromium.stop != nil {
		chromium.stop()
	}
}

// visitor is one tab. The test fails if its page logs an error, throws, breaks its content policy or asks another origin for anything.
type visitor struct {
	t      *testing.T
	tab    context.Context
	device device
	host   string

	mu              sync.Mutex
	faults          []string
	requestsMayFail bool
}

// visit opens a page with no cookies.
func visit(t *testing.T, d device, address string) *visitor {
	t.Helper()
	return openTab(sharedBrowser(t), t, d, address, chromedp.WithNewBrowserContext())
}

// newTab opens a page with the visitor's cookies.
func (v *visitor) newTab(address string) *visitor {
	v.t.Helper()
	return openTab(v.tab, v.t, v.device, address)
}

func openTab(parent context.Context, t *testing.T, d device, address string, options ...chromedp.ContextOption) *visitor {
	t.Helper()
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	tab, closeTab := chromedp.NewContext(parent, options...)
	v := &visitor{t: t, tab: tab, host: parsed.Host}
	t.Cleanup(func() {
		v.reportFaults()
		closeTab()
	})
	// The tab lives as long as the context that first uses it, so this has no timeout.
	if err := chromedp.Listen(tab, v.watchRequests); err != nil {
		t.Fatal(err)
	}
	messages := chromedp.Console(tab)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			v.watchConsole(message)
		}
	}()
	command(v, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	v.emulate(d)
	v.open(address)
	return v
}

// emulate changes the size, the theme or the wish for motion, under the page that is open.
func (v *visitor) emulate(d device) {
	v.t.Helper()
	v.device = d
	var traits []chromedp.EmulateViewportOption
	if d.touch {
		traits = append(traits, chromedp.EmulateTouch, chromedp.EmulateMobile, chromedp.EmulatePortrait, chromedp.EmulateScale(2))
	}
	v.do(chromedp.EmulateViewport(d.width, d.height, traits...))
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if d.dark {
		scheme.Value = "dark"
	}
	motion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "no-preference"}
	if d.reducedMotion {
		motion.Value = "reduce"
	}
	command(v, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme, motion}})
}

func (v *visitor) open(address string) {
	v.t.Helper()
	v.do(chromedp.Navigate(address))
}

func (v *visitor) reload() {
	v.t.Helper()
	v.do(chromedp.Reload())
}

// expectFailedRequests allows refusals and dropped connections from now on, which the browser logs as errors.
func (v *visitor) expectFailedRequests() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.requestsMayFail = true
}

func (v *visitor) watchConsole(message chromedp.ConsoleMessage) {
	v.mu.Lock()
	defer v.mu.Unlock()
	isError := message.Type == chromedp.ConsoleError || message.IsException()
	isExpected := v.requestsMayFail && message.Source == "network"
	if isError && !isExpected {
		v.faults = append(v.faults, fmt.Sprintf("%s:%d: %s", message.URL, message.Line+1, message.Text))
	}
}

func (v *visitor) watchRequests(event any) {
	var address string
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		address = event.Request.URL
	case *network.EventWebSocketCreated:
		address = event.URL
	}
	// A blob: or data: address has no host.
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" && parsed.Host != v.host {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.faults = append(v.faults, "a request to another origin: "+address)
	}
}

// takeFaults gives what has gone wrong in the page so far, which then no longer fails the test.
func (v *visitor) takeFaults() string {
	v.mu.Lock()
	defer v.mu.Unlock()
	faults := strings.Join(v.faults, "\n")
	v.faults = nil
	return faults
}

func (v *visitor) reportFaults() {
	if faults := v.takeFaults(); faults != "" {
		v.t.Errorf("in the browser:\n%s", faults)
	}
}

func (v *visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	perform(v, chromedp.Steps(steps...))
}

func perform[T any](v *visitor, action chromedp.Action[T]) T {
	v.t.Helper()
	result, err := attempt(v, action)
	if err != nil {
		v.t.Fatal(err)
	}
	return result
}

func attempt[T any](v *visitor, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(v.tab, browserTimeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// command sends one command of the DevTools protocol to the tab.
func command[Params, Result any](v *visitor, name cdp.Command[Params, Result], params Params) Result {
	v.t.Helper()
	return perform(v, func(ctx context.Context, _ *chromedp.Target) (Result, error) { return chromedp.Call(ctx, name, params) })
}
