package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/testdata/suite"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	home, end, del        = "\x1b[1~", "\x1b[4~", "\x1b[3~"
)

func paste(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

// player sits at an emulated terminal. Time is synctest's, which also fails on a leaked goroutine.
type player struct {
	*echoSeat
	term     *terminal.Terminal
	keyboard *io.PipeWriter
	ended    chan error

	drawing       sync.Mutex
	screen        *vt.Emulator
	writes, bytes int
	output        strings.Builder
}

func play(t *testing.T, width int, options Options, test func(*testing.T, *player)) {
	t.Helper()
	playOn(t, text.Style{Width: width}, options, test)
}

func playOn(t *testing.T, screen text.Style, options Options, test func(*testing.T, *player)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		p := &player{echoSeat: newEchoSeat(), keyboard: keyboard, ended: make(chan error, 1)}
		p.term = terminal.New(in, p, terminal.Size{Width: screen.Width, Height: 24})
		p.screen = vt.NewEmulator(p.term.Size().Width, 24)
		p.screen.SetScrollbackSize(1)
		go func() {
			p.ended <- Terminal(context.Background(), p.echoSeat, p.term, screen, options)
			p.term.Close()
			in.Close()
		}()
		synctest.Wait()
		test(t, p)
		keyboard.Close()
		time.Sleep(3 * time.Second)
	})
}

func (p *player) Write(output []byte) (int, error) {
	p.drawing.Lock()
	defer p.drawing.Unlock()
	p.writes++
	p.output.Write(output)
	p.bytes += len(output)
	return p.screen.Write(output)
}

// received is every byte that has been sent to the screen.
func (p *player) received() string {
	p.drawing.Lock()
	defer p.drawing.Unlock()
	return p.output.String()
}

func (p *player) types(keys ...string) {
	for _, key := range keys {
		_, _ = io.WriteString(p.keyboard, key) // the game may have ended
		synctest.Wait()
	}
}

func (p *player) hears(event *view.View) {
	p.deliver(event)
	synctest.Wait()
}

// sees gives the screen's rows, and where the cursor is.
func (p *player) sees() string {
	p.drawing.Lock()
	defer p.drawing.Unlock()
	var rows []string
	for row := range strings.Lines(p.screen.String()) {
		rows = append(rows, strings.TrimRight(row, " \n"))
	}
	at := p.screen.CursorPosition()
	return fmt.Sprintf("%s @%d,%d", strings.TrimRight(strings.Join(rows, "\n"), "\n"), at.Y, at.X)
}

// Most of these would crash, suspend, spin or mislead a readline that was given them.
func TestEditing(t *testing.T) {
	for name, test := range map[string]struct{ keys, want string }{
		"backspace":                 {"lookk\x7f\r", "look|"},
		"arrows":                    {"lok" + left + "o" + right + "!\r", "look!|"},
		"Home and End of tmux":      {"oo" + home + "l" + end + "k\r", "look|"},
		"Delete and Ctrl-D":         {"xylook\x01" + del + "\x04\r", "look|"},
		"words":                     {"a b c\x1bb\x1bb\x0b\x17d\r", "d|"},
		"Ctrl-U":                    {"abc\x02\x15\r", "c|"},
		"history":                   {"a\rb\rb\r\r" + up + up + "\r", "a|b|b||a|"},
		"history keeps the draft":   {"a\rdraft" + up + down + "!\r", "a|draft!|"},
		"history is not rewritten":  {"a\r" + up + "b\r" + up + up + "\r", "a|ab|a|"},
		"history omits secrets":     {"a\rpassword hunter\r" + up + "\r", "a|password hunter|a|"},
		"empty history":             {up + down + down + "a\r", "a|"},
		"Ctrl-C drops the line":     {"drop all" + left + "\x03n\r", "n|"},
		"Ctrl-D quits":              {"\x04", "quit|"},
		"search then Ctrl-C":        {"a\r\x12\x03\x13\x03b\r", "a|b|"},
		"search then Ctrl-G":        {"a\r" + left + "\x12\x07\x13\x07b\r", "a|b|"},
		"Ctrl-T":                    {left + "a\x14b\r", "ab|"},
		"Ctrl-Z":                    {left + "a\x1ab\r", "ab|"},
		"Down after Tab":            {"\t\t" + down + down + "a\r", "a|"},
		"Delete on an empty line":   {del + "a\x7f" + del + "b\r", "b|"},
		"NUL on an empty line":      {left + "\x00a\r", "a|"},
		"CRLF":                      {"a\r\nb\nc\r", "a|b|c|"},
		"Esc before a key":          {"\x1bn\r", "n|"},
		"bracketed paste":           {"\x1b[200~n\rs\x1b[201~\r", "n|s|"},
		"a pasted tab":              {paste("ta\tb") + "\r", "ta b|"},
		"pasted escape codes":       {"a\r" + paste(up+"\x1b[2J\x03\x04\x7f\x15") + "\r", "a|[A[2J|"},
		"Ctrl-W in any script":      {"say naïve привет नमस्ते 迷路 😀\x17\x17\x17\x17\r", "say naïve |"},
		"Ctrl-W in the first word":  {"go north" + home + right + right + "\x17\r", " north|"},
		"words of any script":       {"éa çé üx\x1bb\x1bb1\x1bf2\r", "éa 1çé 2üx|"},
		"Alt-D":                     {"take clé rouge\x01\x1bd\x1bd\r", " rouge|"},
		"Ctrl-Y":                    {"b a\x17\x01\x19 \r", "a b |"},
		"Ctrl-Y after several cuts": {"a b c\x17\x17\x19\x19\r", "a b cb c|"},
		"Ctrl-Y on a later line":    {"long\x15n\r" + left + "\x19\x7f\r", "n|lon|"},
		"Ctrl-Y stops at the limit": {"x" + strings.Repeat("\x15\x19\x19", 12) + "\r", strings.Repeat("x", view.MaxLine+1) + "|"},
		"control and bidi":          {"a\x07\u202e\u009b\u200b\u2028b" + left + "\u202ec\r", "acb|"},
		"half a line, then gone":    {"n\rdrop all", "n|"},
		"half an edit, then gone":   {"n\rdrop all" + left, "n|"},
		"Tab":                       {"ta\tbr\tk\t\r", "take brass key |"},
		"Tab within a line":         {"ta it\x01" + right + right + "\t\r", "take  it|"},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, 80, Options{Verbs: []string{"take", "go", strings.Repeat("w", 200)}}, func(t *testing.T, p *player) {
				p.types(test.keys)
				p.keyboard.Close()
				expect(t, "the end", <-p.ended, nil)
				expect(t, "the game heard", p.heard(), test.want)
			})
		})
	}
}

func TestLeftAtWidthsThatSpinReadline(t *testing.T) {
	for _, width := range []int{0, len(prompt), -1, 1 << 30} {
		play(t, width, Options{}, func(t *testing.T, p *player) {
			p.types("ac", left, "b", "\r")
			expect(t, "the screen", p.sees(), "Welcome.\n\n> abc\nHeard abc.\n\n> @5,2")
		})
	}
}

func TestEventLeavesTheLineWhole(t *testing.T) {
	play(t, 20, Options{}, func(t *testing.T, p *player) {
		p.types("say 迷路 is a maze, in Japanese", strings.Repeat(left, 24))
		p.hears(speech("Bob waves."))
		expect(t, "the screen", p.sees(), "Welcome.\n\nBob waves.\n> say 迷路 is a maze\n, in Japanese @3,8")
		p.types("!", "\r")
		expect(t, "the game heard", p.heard(), "say 迷!路 is a maze, in Japanese|")
	})
}

func TestLineThatExactlyFillsARow(t *testing.T) {
	play(t, 20, Options{}, func(t *testing.T, p *player) {
		p.types("12345678901234567", "8")
		expect(t, "a full row", p.sees(), "Welcome.\n\n> 123456789012345678 @3,0")
		p.types("\x7f")
		expect(t, "after Backspace", p.sees(), "Welcome.\n\n> 12345678901234567 @2,19")
	})
}

func TestTabListsChoicesWithoutAMenu(t *testing.T) {
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.types("x brass ", "\t")
		p.hears(speech("Bob waves."))
		expect(t, "the screen", p.sees(), "Welcome.\n\n> x brass\nbrass key, brass lamp\nBob waves.\n> x brass @5,10")
	})
}

func TestCompletion(t *testing.T) {
	known := vocabulary{
		verbs:  []string{"help", "look", "lock", "sell", "take"},
		things: []string{"brass key", "brass lamp", "épée", "ébène"},
		places: []string{"Coffee Shop", "Zoo"},
	}
	for typed, want := range map[string]string{
		"TA":               "ke []",
		"l":                "o[]",
		"lo":               "[lock look]",
		"s":                "[sell south]",
		"zz":               "[]",
		"bra":              "ss []",
		"go ":              "[down east north south up west]",
		"go no":            "rth []",
		"go to cof":        "fee shop []",
		"go to ":           "[coffee shop zoo]",
		"take the brass k": "ey []",
		"take lam":         "p []",
		"take é":           "[ébène épée]",
		"take ":            "[brass key brass lamp ébène épée]",
		"help ta":          "ke []",
		"look so":          "uth []",
		"n then se":        "ll []",
		"n;ta":             "ke []",
	} {
		addition, choices := known.complete(typed)
		expect(t, typed, addition+fmt.Sprint(choices), want)
	}
}

func TestAKeyCostsItsOwnBytes(t *testing.T) {
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.types("loo", left, right)
		before := p.bytes
		p.types("k")
		expect(t, "bytes for a key at the end of the line", p.bytes-before, 1)
		before = p.writes
		p.types("\r")
		expect(t, "writes for a reply and its prompt", p.writes-before, 1)
	})
}

func TestAVeryLongPaste(t *testing.T) {
	for _, start := range []string{"", left} {
		play(t, 80, Options{}, func(t *testing.T, p *player) {
			p.types(start + strings.Repeat("x", suite.Choose(1<<14, 1<<20)) + "\rn\r")
			expect(t, "the game heard", p.heard(), strings.Repeat("x", view.MaxLine+1)+"|n|")
			if p.bytes > 2*view.MaxLine {
				t.Errorf("%d bytes were sent back", p.bytes)
			}
		})
	}
}

func TestHistoryIsBounded(t *testing.T) {
	for length, want := range map[int]int{3: historyLines, view.MaxLine: historyBytes / view.MaxLine} {
		var e editor
		for i := range 300 {
			e.insert(fmt.Sprintf("%0*d", length, i))
			e.remember()
			e.reset()
		}
		expect(t, "lines kept", len(e.earlierLines()), want)
		expect(t, "the newest", e.earlierLines()[want-1], fmt.Sprintf("%0*d", length, 299))
	}
}

func TestPasswordIsNeverShownOrKept(t *testing.T) {
	set := ""
	options := Options{SetPassword: func(password string) ([]view.Block, error) {
		set = password
		return paragraph("Done."), nil
	}}
	play(t, 80, options, func(t *testing.T, p *player) {
		p.types("password hunter", "\r", "password\r", "sesamx\x7f")
		p.hears(speech("Bob waves."))
		p.types("e\r", "sesame\r", up)
		expect(t, "the screen", p.sees(), "Welcome.\n\n> (hidden)\nNot here.\n\n"+
			"> password\nBob waves.\nNew password:\nThe same again:\nDone.\n\n> password @11,10")
		p.types("\r", "one\r", "two\r", "password\r", "half\x03")
		expect(t, "the password", set, "sesame")
		expect(t, "the game heard", p.heard(), "password hunter|password|password|password|")
	})
}

func TestBeingPutOutMidLine(t *testing.T) {
	play(t, 80, Options{Farewell: func() []view.Block { return paragraph("Farewell.") }}, func(t *testing.T, p *player) {
		p.types("drop al", left)
		p.hears(&view.View{Kind: view.Event, Last: true, Blocks: paragraph("Taken over.")})
		expect(t, "the end", <-p.ended, nil)
		expect(t, "the screen", p.sees(), "Welcome.\n\nTaken over.\nFarewell. @4,0")
	})
}

func TestIdleCountsKeysAndNotEvents(t *testing.T) {
	play(t, 200, Options{Idle: 30 * time.Minute}, func(t *testing.T, p *player) {
		start := time.Now()
		time.Sleep(20 * time.Minute)
		p.types("l")
		time.Sleep(20 * time.Minute)
		p.hears(speech("Bob waves."))
		expect(t, "ended as idle", errors.Is(<-p.ended, ErrIdle), true)
		expect(t, "after", time.Since(start), 50*time.Minute)
		expect(t, "told why", strings.Contains(p.sees(), "typed nothing for 30 minutes"), true)
	})
}

// Whatever is typed or heard, the line that the game gets is the line on the screen.
// Wide characters are left out, because the emulator does not wrap them.
func TestRandomKeys(t *testing.T) {
	keys := []string{"a", "bc", " ", "é", "long words", up, down, left, left, right, home, end, "\x7f", "\t", "\x1bb", "\x1bf", "\x1bd", paste("p\tq"), "x" + del}
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		play(t, 20+random.IntN(20), Options{Verbs: []string{"take"}}, func(t *testing.T, p *player) {
			for range 30 {
				for range random.IntN(25) {
					if random.IntN(8) == 0 {
						p.types(randomControlKey(random))
					}
					p.types(keys[random.IntN(len(keys))])
					if random.IntN(10) == 0 {
						p.hears(speech("Bob waves."))
					}
				}
				screen := p.sees()
				shown := screen[strings.LastIndex(screen, ">")+1 : strings.LastIndex(screen, "@")]
				p.types("\r")
				sent := strings.Split(p.heard(), "|")
				expect(t, fmt.Sprint("seed ", seed), letters(shown), letters(sent[len(sent)-2]))
			}
		})
	}
}

// randomControlKey is never one that ends the line, or begins an escape sequence.
func randomControlKey(random *rand.Rand) string {
	for {
		key := string(rune(random.IntN(' ')))
		if !strings.ContainsAny(key, "\x04\r\n\x1b") {
			return key
		}
	}
}

func letters(text string) string { return strings.Join(strings.Fields(text), "") }

func TestRandomBytesAndWildResizes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.replies["quit"] = view.View{}
		noise := make([]byte, 100)
		for range 300 {
			for i := range noise {
				noise[i] = byte(random.IntN(256 >> random.IntN(4)))
			}
			p.term.Resize(terminal.Size{Width: random.IntN(700) - 50, Height: random.IntN(300) - 50})
			p.types(string(noise))
		}
		p.types("\x03look\r")
		expect(t, "still playing", strings.HasSuffix(p.heard(), "|look|"), true)
	})
}

func TestPasteThatNeverEndsFreesTheKeyboard(t *testing.T) {
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.types(ansi.BracketedPasteStart + "lost")
		time.Sleep(3 * time.Second)
		p.types("\x03n\r")
		expect(t, "the game heard", p.heard(), "n|")
	})
}

func TestPasteModeEndsOnEveryWayOut(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"quit":         func(p *player) { p.types("quit\r") },
		"end of input": func(p *player) { p.keyboard.Close() },
		"put out":      func(p *player) { p.hears(&view.View{Kind: view.Event, Last: true}) },
		"seat closed":  func(p *player) { p.closeViews() },
		"idle":         func(*player) { time.Sleep(time.Hour) },
	} {
		play(t, 80, Options{Idle: time.Minute}, func(t *testing.T, p *player) {
			expect(t, name+" began with the mode", strings.HasPrefix(p.received(), ansi.SetModeBracketedPaste), true)
			leave(p)
			synctest.Wait()
			expect(t, name+" ended it", strings.HasSuffix(p.received(), ansi.ResetModeBracketedPaste), true)
		})
	}
}

func TestDumbTerminal(t *testing.T) {
	playOn(t, text.Style{Width: 40, Dumb: true}, Options{}, func(t *testing.T, p *player) {
		p.types("lookk迷", "\x7f", "\x7f", left, up, "\x0c\x1a", "\r", "say a b", "\x17")
		p.hears(speech("Bob waves."))
		p.types("c\r", "oops", "\x03", "password hunter", "\r", "n")
		expect(t, "the screen", p.sees(), "Welcome.\n\n> look\nHeard look.\n\n> say a\nBob waves.\n> say a c\nHeard say a c.\n\n"+
			"> oops^C\n> (hidden)\nNot here.\n\n> n @14,3")
		p.types("\x15\x04")
		expect(t, "the game heard", p.heard(), "look|say a c|password hunter|quit|")
		expect(t, "escape codes", strings.Count(p.received(), "\x1b"), 0)
	})
}

// BenchmarkKey is one more key at the end of a line, and its echo.
func BenchmarkKey(b *testing.B) {
	for _, letter := range []string{"x", "迷"} {
		b.Run(letter, func(b *testing.B) {
			m := &terminalMode{session: &session{}, term: terminal.New(strings.NewReader(""), io.Discard, terminal.Size{}), asking: prompt}
			defer m.editor.reset()
			m.editor.press(terminal.Left)
			for i := 0; b.Loop(); i++ {
				if i%(2*view.MaxLine) == 0 {
					m.editor.press(terminal.CtrlU)
				}
				m.editor.insert(letter)
				m.refresh()
				m.unsent = m.unsent[:0]
			}
		})
	}
}
