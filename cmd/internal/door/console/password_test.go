package console

import (
	"strings"
	"testing"
	"time"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// atPasswordPrompt runs a test at the first question, on both kinds of terminal. Its last argument is what has been set.
func atPasswordPrompt(t *testing.T, test func(*testing.T, *player, *string)) {
	t.Helper()
	for _, dumb := range []bool{false, true} {
		set := ""
		options := Options{SetPassword: func(password string) ([]view.Block, error) {
			set = password
			return nil, nil
		}}
		playOn(t, text.Style{Width: 80, Dumb: dumb}, options, func(t *testing.T, p *player) {
			p.types("password\r")
			test(t, p, &set)
		})
	}
}

// A control key is handed on, at the end, for the door to refuse.
func TestPasswordIsWhatALoginPromptWouldSend(t *testing.T) {
	for keys, want := range map[string]string{
		"zz\tzz":                    "zz\tzz",
		"zz\u200czz\ufffd":          "zz\u200czz\ufffd",
		"zz\xe9zz\xe9":              "zz\xe9zz\xe9",
		paste("zz\tzz é\xe9"):       "zz\tzz é\xe9",
		"zzé\x7fz":                  "zzz",
		"zz\x1b\x17\x15zzz":         "zzz",
		"zz\x1bzz":                  "zzzz\x1b",
		"zz" + left + "\x7fzz":      "zzz\x1b",
		"zz\x1bOPzz":                "zzzz\x1b",
		"zz\x04zz":                  "zzzz\x04",
		"zz zz\x17zz":               "zz zzzz\x17",
		paste("zz\x03zz\x7f\x15zz"): "zz\x03zz\x7f\x15zz",
	} {
		atPasswordPrompt(t, func(t *testing.T, p *player, set *string) {
			p.types(keys+"\r", keys+"\r")
			expect(t, keys, *set, want)
			expect(t, keys+" was shown", strings.Contains(p.received(), "zz"), false)
			expect(t, keys+" was played", p.heard(), "password|")
		})
	}
}

func TestNothingPastedAtThePasswordPromptIsShownPlayedOrKept(t *testing.T) {
	for _, lines := range []string{"zz\rzz\rzzz\rzzzz", "zz\rzzz\rzzzz\r", "\rzz\r", "zz\r\rzz\r", strings.Repeat("zz\r", 500)} {
		for _, keys := range []string{paste(lines), lines} {
			atPasswordPrompt(t, func(t *testing.T, p *player, _ *string) {
				p.types(keys)
				time.Sleep(time.Second)
				p.types("n\r", up, up, up, "\x19")
				expect(t, keys+" was shown", strings.Contains(p.received(), "zz"), false)
				expect(t, keys+" was played", p.heard(), "password|n|")
			})
		}
	}
}

func TestScriptOnATerminalGoesOnAfterItsPassword(t *testing.T) {
	atPasswordPrompt(t, func(t *testing.T, p *player, set *string) {
		p.types("\x03", "password\rsesame\rsesame\rlook\r")
		expect(t, "the password", *set, "sesame")
		expect(t, "the game heard", p.heard(), "password|password|look|")
	})
}
