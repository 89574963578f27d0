package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"

	"clew/cmd/internal/door/sshtest"
)

const pollInterval = 25 * time.Millisecond

// jsString quotes text for a script.
func jsString(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

// evaluate gives the value of a JavaScript expression, or of the promise that it makes.
func evaluate[T any](v *visitor, expression string) T {
	v.t.Helper()
	return perform(v, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// run runs a script for its effect.
func (v *visitor) run(script string) {
	v.t.Helper()
	evaluate[bool](v, script+"\n;true")
}

// await evaluates an expression until it gives more than the zero value. It outlasts an exception, and a reload.
func await[T comparable](v *visitor, what, expression string) T {
	v.t.Helper()
	var value, zero T
	var err error
	for deadline := time.Now().Add(browserTimeout); time.Now().Before(deadline); time.Sleep(pollInterval) {
		value, err = attempt(v, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
		if err == nil && value != zero {
			return value
		}
	}
	v.screenshot("failed")
	v.t.Fatalf("waited in vain for %s (last error: %v). The page says:\n%s", what, err, v.text("body"))
	return zero
}

// waitFor waits until a JavaScript expression is truthy.
func (v *visitor) waitFor(condition string) {
	v.t.Helper()
	await[bool](v, condition, "Boolean("+condition+")")
}

// waitForText waits until the page shows some text.
func (v *visitor) waitForText(text string) {
	v.t.Helper()
	v.waitForTextIn("body", text)
}

// waitForTextIn waits until something that matches a selector shows some text.
func (v *visitor) waitForTextIn(selector, text string) {
	v.t.Helper()
	v.waitFor(fmt.Sprintf("%s.includes(%s)", shownText(selector), jsString(text)))
}

// text is what everything that matches a selector shows, a line each.
func (v *visitor) text(selector string) string {
	v.t.Helper()
	return evaluate[string](v, shownText(selector))
}

func shownText(selector string) string {
	const script = `[...document.querySelectorAll(%s)].filter((e) => e.checkVisibility()).map((e) => e.innerText).join("\n")`
	return fmt.Sprintf(script, jsString(selector))
}

// settle waits for the page to be drawn, and for each animation that has an end.
func (v *visitor) settle() {
	v.t.Helper()
	evaluate[bool](v, `(async () => {
		const ending = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < Infinity);
		await Promise.allSettled(ending.map((a) => a.finished));
		await new Promise(requestAnimationFrame);
		await new Promise(requestAnimationFrame);
		return true;
	})()`)
}

// checkAccessibility fails the test for anything that axe-core finds serious or critical.
func (v *visitor) checkAccessibility() {
	v.t.Helper()
	axe, err := os.ReadFile(filepath.Join(repository, ".ci/js/node_modules/axe-core/axe.min.js"))
	if errors.Is(err, fs.ErrNotExist) {
		v.t.Log("accessibility is not checked, since axe-core is not installed: run bash .ci/pages --install")
		return
	}
	sshtest.Check(v.t, err)
	if !evaluate[bool](v, `"axe" in window`) {
		v.run(string(axe))
	}
	v.settle()
	violations := evaluate[string](v, `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => violations
		.filter(({impact}) => impact === "serious" || impact === "critical")
		.flatMap(({id, nodes}) => nodes.map((node) => id + " at " + node.target + ": " + node.failureSummary))
		.join("\n"))`)
	if violations != "" {
		v.t.Errorf("axe-core finds:\n%s", violations)
	}
}

// screenshot writes NAME-DEVICE.png, or NAME-DEVICE-dark.png, in the folder $CLEW_SCREENSHOTS if that is set.
func (v *visitor) screenshot(name string) {
	v.t.Helper()
	folder := os.Getenv("CLEW_SCREENSHOTS")
	if folder == "" {
		return
	}
	name += "-" + v.device.name
	if v.device.dark {
		name += "-dark"
	}
	v.settle()
	sshtest.Check(v.t, os.MkdirAll(folder, 0o755))
	sshtest.Check(v.t, os.WriteFile(filepath.Join(folder, name+".png"), perform(v, chromedp.CaptureScreenshot()), 0o644))
}

// inspect checks a screen in both themes.
func (v *visitor) inspect(name string) {
	v.t.Helper()
	if overflow := evaluate[int](v, "document.documentElement.scrollWidth") - int(v.device.width); overflow > 0 {
		v.t.Errorf("%s is %d pixels too wide", name, overflow)
	}
	d := v.device
	for _, dark := range []bool{true, false} {
		d.dark = dark
		v.emulate(d)
		v.checkAccessibility()
		v.screenshot(name)
	}
}
