package console

import (
	"fmt"
	"slices"
	"strings"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
)

// A programScreen is a mode that echoes what is typed.
type programScreen interface {
	mode
	// ask sets the prompt, and keepLine goes on to a new row under it.
	ask(prompt string)
	keepLine()
}

// programKeys reads a program from a terminal. A paste needs no brackets, since a tab and a line's end mean the same
// whether they are pasted or typed.
type programKeys struct {
	*session
	term    *terminal.Terminal
	screen  programScreen
	editor  *editor
	program *draft
	// editingKeys are those that the screen can follow.
	editingKeys []terminal.Key
	// pastedLines counts those of the paste that is under way.
	pastedLines int
}

var (
	rubbingKeys = []terminal.Key{terminal.Backspace, terminal.CtrlU, terminal.CtrlW}
	cursorKeys  = []terminal.Key{terminal.Left, terminal.Right, terminal.Home, terminal.End, terminal.Delete, terminal.CtrlA, terminal.CtrlE}
	// hopefulEnds are typed by one who is looking for the way out.
	hopefulEnds = []string{"end", "done", "quit", "exit", "stop", "help", "q"}
)

func howToEnd() view.Text {
	return view.Format(`To finish, press Ctrl-D, or type "` + endLine + `" on a line by itself. Ctrl-C cancels.`)
}

func withInvitation(reply *view.View) *view.View {
	return withBlocks(reply, view.Format("Paste or type your mouse's program, in Python."), howToEnd())
}

func (m *terminalMode) readProgram(reply *view.View, program *draft) error {
	// The foot is left out, until the reply that follows the program brings it back.
	m.takingProgram = true
	defer func() { m.takingProgram = false }()
	m.show(withInvitation(reply))
	keys := programKeys{session: m.session, term: m.term, screen: m, editor: &m.editor, program: program}
	keys.editingKeys = slices.Concat(rubbingKeys, cursorKeys)
	return keys.read()
}

func (m *terminalMode) ask(prompt string) { m.asking = prompt }

func (m *terminalMode) keepLine() { m.leaveLine("") }

func (m *dumbMode) readProgram(reply *view.View, program *draft) error {
	m.show(withInvitation(reply))
	keys := programKeys{session: m.session, term: m.term, screen: m, editor: &m.editor, program: program, editingKeys: rubbingKeys}
	return keys.read()
}

func (m *dumbMode) ask(prompt string) { m.asking = prompt }

func (m *dumbMode) keepLine() {
	m.refresh()
	m.leaveLine()
}

func (k *programKeys) read() error {
	defer k.screen.ask("")
	if k.program.lines > 0 {
		k.screen.ask(linePrompt(1) + k.program.lastLine)
		k.screen.keepLine()
	}
	k.promptForLine()
	for !k.program.ended {
		key, err := receive(k.session, k.term.Keys())
		if err != nil {
			k.endLastLine()
			return err
		}
		k.press(key)
	}
	return nil
}

func linePrompt(number int) string { return fmt.Sprintf("%3d| ", number) }

func (k *programKeys) promptForLine() { k.screen.ask(linePrompt(k.program.lines + 1)) }

func (k *programKeys) press(key terminal.Key) {
	switch character := key.Unmarked(); {
	case key == terminal.CtrlC:
		k.takeLine()
		k.program.cancel()
	case key == terminal.CtrlD:
		k.endLastLine()
		k.program.ended = true
	case key == terminal.PasteEnd:
		k.endPaste()
	case character == terminal.Enter:
		k.enter(key)
	case character == terminal.Tab, character.Printable():
		k.editor.put(rune(character))
	case slices.Contains(k.editingKeys, key):
		k.editor.press(key)
	}
}

// takeLine leaves the line on the screen, and empties the editor.
func (k *programKeys) takeLine() string {
	line := string(k.editor.line)
	k.screen.keepLine()
	k.editor.reset()
	return line
}

func (k *programKeys) enter(key terminal.Key) {
	defer k.promptForLine()
	line := k.takeLine()
	if key.Pasted() || k.term.KeysAreWaiting() {
		k.pastedLines++
		k.program.addLine(line)
		return
	}
	if slices.Contains(hopefulEnds, strings.ToLower(line)) && k.program.openQuotes == "" {
		k.remind()
		return
	}
	// A paste with no brackets has ended, or someone expects empty lines to finish, as they do in Python's own prompt.
	needsReminder := k.pastedLines > 0 || line == "" && k.program.lastLine == ""
	k.program.addLine(line)
	if needsReminder {
		k.remind()
	}
}

// endLastLine takes a line that has had no Enter, if there is one.
func (k *programKeys) endLastLine() {
	if len(k.editor.line) > 0 {
		k.program.addLine(k.takeLine())
		k.promptForLine()
	}
}

// endPaste leaves the line open after a paste of a few words.
func (k *programKeys) endPaste() {
	if k.pastedLines > 0 {
		k.endLastLine()
		k.remind()
	}
}

// remind says again how to finish, since a paste may have pushed that off the screen.
func (k *programKeys) remind() {
	k.pastedLines = 0
	if k.program.ended {
		return
	}
	k.screen.ask("")
	k.screen.refresh()
	k.print(howToEnd())
	k.promptForLine()
}
