package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
)

type lineGame func(context.Context, Seat, io.Reader, io.Writer, Options) error

func transcript(t *testing.T, run lineGame, seat Seat, input string, options Options) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), seat, strings.NewReader(input), &out, options); err != nil {
		t.Error(err)
	}
	return out.String()
}

func TestPlainTranscript(t *testing.T) {
	options := Options{
		Welcome:     paragraph("Hello."),
		Farewell:    func() []view.Block { return paragraph("Farewell.") },
		Scores:      func(request view.Scores) ([]view.Block, error) { return paragraph(request.Day), nil },
		Keys:        func(view.Keys) ([]view.Block, error) { return nil, errors.New("you have no keys") },
		SetPassword: func(password string) ([]view.Block, error) { return paragraph(fmt.Sprint(len(password))), nil },
	}
	input := "\ufeffn\r\nsay \x1b[2Jhi\rscores\nkeys\npassword hunter\npassword\nsesame\nsesame\nlast"
	expect(t, "the transcript", transcript(t, Plain, newEchoSeat(), input, options), `Welcome.
Hello.

> n
Heard n.

> say [2Jhi
Heard say [2Jhi.

> scores
Scores:
2030-01-02

> keys
You have no keys.

> (hidden)
Not here.

> password
This connection has no terminal, so a password that you type will be shown. To hide it, press Enter now, and connect again with "ssh -t".
New password:
The same again:
6

> last
Heard last.

> `+`
Farewell.
`)
}

func TestPlainPromptsWheneverItWaits(t *testing.T) {
	for echoed, want := range map[bool]string{false: "n\nHeard n.\n\n> ", true: "Heard n.\n\n> "} {
		synctest.Test(t, func(t *testing.T) {
			in, keyboard := io.Pipe()
			defer keyboard.Close()
			var out strings.Builder
			seat := newEchoSeat()
			go func() { _ = Plain(t.Context(), seat, in, &out, Options{Echoed: echoed}) }()
			sees := func(what, want string) {
				synctest.Wait()
				expect(t, what, out.String(), want)
				out.Reset()
			}
			sees("at first", "Welcome.\n\n> ")
			seat.views <- speech("Bob waves.")
			sees("after an event", "\nBob waves.\n> ")
			fmt.Fprintln(keyboard, "n")
			sees("after a line", want)
		})
	}
}

func TestOverlongLineIsCutButStillTooLong(t *testing.T) {
	seat := newEchoSeat()
	transcript(t, Plain, seat, strings.Repeat("😀", 1<<18)+"\nn\n", Options{})
	expect(t, "the game heard", seat.heard(), strings.Repeat("😀", view.MaxLine+2)+"|n|")
}

func TestDroppedConnectionDoesNotPlayHalfALine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, hangUp := context.WithCancel(t.Context())
		time.AfterFunc(time.Millisecond, hangUp)
		seat := newEchoSeat()
		expect(t, "the end", Plain(ctx, seat, strings.NewReader("n\ndrop all"), io.Discard, Options{}), context.Canceled)
		expect(t, "the game heard", seat.heard(), "n|")
	})
}

func TestPasteIsSlowedAndAllPlayedInOrder(t *testing.T) {
	var paste strings.Builder
	for i := range 50 {
		fmt.Fprintln(&paste, i)
	}
	limited := func() Options { return Options{Pace: pace.New(10).Of(1)} }
	check := func(t *testing.T, seat *echoSeat) {
		expect(t, "the game heard", seat.heard(), strings.ReplaceAll(paste.String(), "\n", "|"))
		expect(t, "time taken", seat.times[49].Sub(seat.times[0]).Round(time.Millisecond), 3*time.Second)
	}
	synctest.Test(t, func(t *testing.T) {
		seat := newEchoSeat()
		transcript(t, Plain, seat, paste.String(), limited())
		check(t, seat)
	})
	play(t, 80, limited(), func(t *testing.T, p *player) {
		p.types(paste.String())
		p.keyboard.Close()
		expect(t, "the end", <-p.ended, nil)
		check(t, p.echoSeat)
	})
}

func TestOnlySpeechCountsAsChat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		seat := newEchoSeat()
		transcript(t, Plain, seat, strings.Repeat("n\n", 20)+strings.Repeat("say\n", 13), Options{Pace: pace.New(20).Of(1)})
		expect(t, "wait for moves", seat.times[20].Sub(seat.times[0]), 0)
		expect(t, "wait for speech", seat.times[32].Sub(seat.times[20]), 2*time.Second)
	})
}

func TestOneLine(t *testing.T) {
	options := Options{Welcome: paragraph("Hello."), SetPassword: func(string) ([]view.Block, error) { return nil, nil }}
	for line, want := range map[string]string{
		"n":        "Heard n.\ntrue",
		"quit":     "Goodbye.\ntrue",
		"fail":     "No.\nfalse",
		"password": "A password is asked for twice, so connect without a command and type it there.\nfalse",
	} {
		var out strings.Builder
		seat := newEchoSeat()
		seat.views <- speech("Bob waves.")
		ok, err := OneLine(t.Context(), seat, line, &out, text.Style{}, options)
		expect(t, "the error", err, nil)
		expect(t, line, fmt.Sprint(out.String(), ok), want)
	}
}

func TestJSON(t *testing.T) {
	seat := newEchoSeat()
	seat.views <- speech("<hi>")
	seat.replies["n"] = view.View{Verb: "go", Direction: "north", Blocks: paragraph("A shop."), State: view.State{
		Player: "ada", Location: "cellar:3,1", Level: 1, Square: maze.Square{Row: 3, Col: 1}, Exits: []string{"south"},
		Items: []string{"garnet"}, Coins: 12, Health: 20, Moves: 1, Wares: []view.Ware{{Name: "espresso", Price: 5}}, Won: true,
	}}
	seat.replies["buy"] = view.View{Verb: "buy", Question: "Buy what?", State: view.State{Wares: []view.Ware{}}}
	got := transcript(t, JSON, seat, "n\n\nbuy\nfail\npassword\na\nb\nquit\nn\n", Options{
		Passphrase: "open sesame", SetPassword: func(string) ([]view.Block, error) { return nil, nil },
	})
	const nowhere = `"player":"","location":"","level":0,"square":[0,0],"exits":[],"items":[],"monsters":[],"inventory":[],"coins":0,"health":0,"moves":0`
	expect(t, "the objects", strings.ReplaceAll(got, nowhere, "..."), `{"type":"welcome","ok":true,"text":"Welcome.",...,"passphrase":"open sesame"}
{"type":"event","kind":"say","from":"bob","text":"<hi>"}
{"type":"reply","ok":true,"verb":"go","direction":"north","text":"A shop.","player":"ada","location":"cellar:3,1","level":1,"square":[3,1],"exits":["south"],"items":["garnet"],"monsters":[],"inventory":[],"coins":12,"health":20,"moves":1,"wares":[{"name":"espresso","price":5}],"won":true}
{"type":"reply","ok":true,"text":"Heard .",...}
{"type":"reply","ok":false,"question":"Buy what?","choices":[],"verb":"buy","text":"",...,"wares":[]}
{"type":"reply","ok":false,"error":"wall","text":"No.",...}
{"type":"reply","ok":false,"question":"New password:","choices":[],"verb":"password","text":"New password:",...}
{"type":"reply","ok":false,"question":"The same again:","choices":[],"verb":"password","text":"The same again:",...}
{"type":"reply","ok":false,"error":"mismatch","verb":"password","text":"Those two differ, so your password is unchanged.",...}
{"type":"reply","ok":true,"verb":"quit","text":"Goodbye.",...}
`)
}
