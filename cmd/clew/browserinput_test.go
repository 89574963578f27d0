package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"clew/cmd/internal/door/sshtest"
)

// point is in CSS pixels, from the top left of the window.
type point struct{ X, Y float64 }

// typeText presses a key for each character, wherever the focus is.
func (v *visitor) typeText(text string) {
	v.t.Helper()
	v.do(chromedp.KeyEvent(text))
}

// insertText puts text in at once, as a paste or a phone's keyboard does.
func (v *visitor) insertText(text string) {
	v.t.Helper()
	command(v, input.InsertText, input.InsertTextParams{Text: text})
}

// press takes a character, or a key of package kb.
func (v *visitor) press(key string, modifiers ...chromedp.Modifier) {
	v.t.Helper()
	v.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(modifiers...)))
}

// click waits until something that matches a selector can be reached, and clicks or taps the last such.
func (v *visitor) click(selector string) {
	v.t.Helper()
	v.tapAt(v.middleOf(selector))
}

// clickButton is click for a button, a link or a label with exactly this text, or this aria-label.
func (v *visitor) clickButton(text string) {
	v.t.Helper()
	const named = `[...document.querySelectorAll("button, a, summary, label")].filter(
		(e) => [e.ariaLabel, e.innerText.replace(/\s+/g, " ").trim()].includes(%s))`
	v.tapAt(v.reach(fmt.Sprintf(named, jsString(text))))
}

// middleOf scrolls to what click would click.
func (v *visitor) middleOf(selector string) point {
	v.t.Helper()
	return v.reach(fmt.Sprintf("[...document.querySelectorAll(%s)]", jsString(selector)))
}

// reach waits until one of a list of elements is enabled, at rest, and under nothing else.
func (v *visitor) reach(elements string) point {
	v.t.Helper()
	const script = `(async () => {
		const frame = () => new Promise(requestAnimationFrame);
		for (const element of %s.reverse()) {
			if (element.disabled || !element.checkVisibility()) continue;
			const middle = () => {
				const box = element.getClientRects()[0] ?? new DOMRect();
				return {X: box.left + box.width / 2, Y: box.top + box.height / 2};
			};
			const isOnTop = ({X, Y}) => element.contains(document.elementFromPoint(X, Y));
			if (!isOnTop(middle())) element.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
			const before = middle();
			await frame();
			await frame();
			const after = middle();
			if (isOnTop(after) && before.X === after.X && before.Y === after.Y) return after;
		}
		return null;
	})()`
	return *await[*point](v, "a way to reach "+elements, fmt.Sprintf(script, elements))
}

// tapAt uses a finger on a phone, and otherwise the mouse.
func (v *visitor) tapAt(at point) {
	v.t.Helper()
	if v.device.touch {
		v.do(chromedp.TapXY(at.X, at.Y))
	} else {
		v.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// swipe drags a finger on a phone, and otherwise the mouse.
func (v *visitor) swipe(from, to point) {
	v.t.Helper()
	const steps = 6
	if !v.device.touch {
		v.do(chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y, steps))
		return
	}
	v.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: from.X, Y: from.Y})
	for step := 1.0; step <= steps; step++ {
		share := step / steps
		v.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share})
	}
	v.touch(input.DispatchTouchEventTypeTouchEnd)
}

func (v *visitor) touch(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	v.t.Helper()
	command(v, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)})
}

// dropFile drags a file in from outside the browser.
func (v *visitor) dropFile(path string, at point) {
	v.t.Helper()
	const mayCopy = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: mayCopy}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		command(v, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: at.X, Y: at.Y, Data: data})
	}
}

// browserCommand is command for the browser as a whole.
func (v *visitor) browserCommand(send func(context.Context) error) {
	v.t.Helper()
	v.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error { return send(ctx) }))
}

// download gives the path of the file that some steps make the browser save.
func (v *visitor) download(steps func()) string {
	v.t.Helper()
	folder := v.t.TempDir()
	v.browserCommand(func(ctx context.Context) error {
		_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
			Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
			BrowserContextID: chromedp.FromContext(v.tab).BrowserContextID,
			DownloadPath:     folder,
		})
		return err
	})
	steps()
	for deadline := time.Now().Add(browserTimeout); time.Now().Before(deadline); time.Sleep(pollInterval) {
		files, err := os.ReadDir(folder)
		sshtest.Check(v.t, err)
		// Until it is whole, the file is hidden or has another ending.
		if len(files) == 1 && files[0].Name()[0] != '.' && filepath.Ext(files[0].Name()) != ".crdownload" {
			return filepath.Join(folder, files[0].Name())
		}
	}
	v.t.Fatalf("nothing was downloaded. The page says:\n%s", v.text("body"))
	return ""
}

// clipboard is the text that was last copied.
func (v *visitor) clipboard() string {
	v.t.Helper()
	v.browserCommand(func(ctx context.Context) error {
		_, err := chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission:       &browser.PermissionDescriptor{Name: "clipboard-read"},
			Setting:          browser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(v.tab).BrowserContextID,
		})
		return err
	})
	return evaluate[string](v, "navigator.clipboard.readText()")
}
