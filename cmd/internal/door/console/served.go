package console

import (
	"context"

	"clew/cmd/internal/lobby"
	"clew/game/view"
)

// ServedOptions are those of a player whom a lobby has let in, through any door. ctx ends with the connection.
func ServedOptions(ctx context.Context, l *lobby.Lobby, p *lobby.Session, verbs []string) Options {
	options := Options{
		Scores:     l.Game.Scores,
		Replay:     l.Game.Replay,
		Replays:    l.Game.Replays,
		Trainer:    p.Trainer(),
		Verbs:      verbs,
		Welcome:    p.Greeting(),
		Passphrase: p.Passphrase(),
		Farewell:   p.PassphraseNotice,
		Web:        p.WebLink,
		Pace:       p.Pace(),
		// Counted in what the player types. A timeout on the connection would be put off by the server's own writes.
		Idle: l.Limits.Idle,
	}
	if l.OwnGame {
		return options // a password there would guard nothing, and nobody else could follow a link
	}
	options.RaceLinks = p.RaceLinks
	options.Keys = p.ManageKeys
	options.Admin = p.Administer
	options.Report = p.Report
	options.SetPassword = func(chosen string) ([]view.Block, error) { return p.SetPassword(ctx, chosen) }
	return options
}
