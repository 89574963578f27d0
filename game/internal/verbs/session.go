package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
)

func (l *Line) restart(c parser.Command) rules.Action {
	if c.Confirmed {
		return rules.Restart{}
	}
	l.Memory.Confirm()
	return refuse(event.ConfirmRestart)
}

// settingNames has each spelling without its spaces and hyphens.
var settingNames = map[string]event.Setting{
	"colour": event.Colour, "color": event.Colour, "colours": event.Colour, "colors": event.Colour,
	"ascii": event.ASCII, "asciionly": event.ASCII,
	"brief":        event.Brief,
	"screenreader": event.ScreenReader, "reader": event.ScreenReader,
	"notes": event.Notes, "chalk": event.Notes,
	"followers": event.Followers, "following": event.Followers, "follow": event.Followers,
	"watchers": event.Watchers, "watching": event.Watchers, "watch": event.Watchers,
}

var (
	switchWords   = map[string]bool{"on": true, "yes": true, "true": true, "off": false, "no": false, "false": false}
	settingFiller = []string{"to", "mode", "please"}
)

func (l *Line) set(c parser.Command) rules.Action {
	text := strings.TrimSpace(c.Text)
	if text == "" {
		return report(event.Settings)
	}
	name := ""
	on := true
	for _, word := range lettersOf(text) {
		if value, isSwitch := switchWords[word]; isSwitch {
			on = value
		} else if !slices.Contains(settingFiller, word) {
			name += word
		}
	}
	if setting, known := settingNames[name]; known {
		return rules.Configure{Setting: setting, On: on}
	}
	return report(&event.Refused{Reason: event.NoSetting, Text: text})
}

func (l *Line) password(c parser.Command) rules.Action {
	if strings.TrimSpace(c.Text) != "" {
		return refuse(event.PasswordShown)
	}
	return report(event.Requested{Request: view.Password{}})
}

func (l *Line) keys(c parser.Command) rules.Action {
	word, key := firstWord(c.Text)
	switch action := strings.ToLower(word); action {
	case "", view.ListKeys:
		return report(event.Requested{Request: view.Keys{Action: view.ListKeys}})
	case view.AddKey, view.RemoveKey:
		return report(event.Requested{Request: view.Keys{Action: action, Key: key}})
	}
	return refuse(event.BadKeysAction)
}

func (l *Line) administer(c parser.Command) rules.Action {
	if c.Verb == view.Erase {
		if action := l.eraseNote(c.Text); action != nil {
			return action
		}
	}
	name, reason := firstWord(c.Text)
	switch {
	case !l.Admin && c.Verb == view.Kick:
		return refuse(event.KickIsNotAttack)
	case !l.Admin:
		return report(&event.Refused{Reason: event.NotAdmin, Text: c.Verb})
	case name == "" && c.Verb != view.ListAccounts && c.Verb != view.ListBans:
		return report(&event.Refused{Reason: event.NeedsMore, Text: exampleOf(c.Verb)})
	case c.Verb == "announce":
		return report(event.Spoke{Voice: event.Announce, Words: strings.TrimSpace(c.Text)})
	}
	return report(event.Requested{Request: view.Admin{Action: c.Verb, Player: name, Reason: reason}})
}
