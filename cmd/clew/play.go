package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"clew/cmd/internal/door/console"
	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lobby/league"
	"clew/cmd/internal/show/text"
	"clew/game"
	"clew/game/host"
	"clew/store"
)

type playFlags struct {
	ownGameFlags
	json bool
}

func playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [PATH]",
		Short: "Play in this terminal",
		Long: `Play in this terminal. Every move is saved before it is shown, so the game goes
on where you left it. In the game, type "help".

PATH is a world folder, a folder of mazes or one maze; the default is the
shipped world. Each has saves of its own. Without a terminal the game is plain
lines, and ends when its input does.`,
		Example: `  clew                            start the game, or go on with it
  clew play --name ada            play as another character
  clew play maze.txt              walk a maze of your own
  clew play --fresh --seed 7      a repeatable game, which is not saved
  echo north | clew play --json   a JSON object a line, for a program`,
		Args: cobra.MaximumNArgs(1),
		RunE: f.run,
	}
	cmd.Flags().BoolVar(&f.json, "json", false, "answer each line with one JSON object")
	f.addTo(cmd)
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, args []string) (err error) {
	path := optionalPath(args)
	if path == mazeio.Standard {
		return errors.New("play reads your commands from standard input, so the maze must be a file")
	}
	// The log waits for the end, because it would damage the line being typed.
	var log strings.Builder
	defer func() { fmt.Fprint(cmd.ErrOrStderr(), log.String()) }()
	logger := slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	own, err := f.start(cmd, path, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, own.close()) }()
	guest, err := own.guest()
	if err != nil {
		return err
	}
	trainer := &league.Trainer{League: league.New(own.saves, logger), Account: store.Account{ID: guest.ID, Name: guest.Name}}
	if f.fresh && cmd.Flags().Changed("seed") {
		trainer.League = league.NewSeeded(own.saves, logger, f.seed)
	}
	return f.play(cmd.Context(), own.running, guest, trainer)
}

func (f *playFlags) play(ctx context.Context, running *host.Host, guest host.Guest, trainer *league.Trainer) error {
	seat, err := running.Join(guest)
	if err != nil {
		return err
	}
	defer seat.Leave()
	options := console.Options{Scores: running.Scores, Replay: running.Replay, Replays: running.Replays, Trainer: trainer, Verbs: game.Verbs()}
	if f.json {
		return console.JSON(ctx, seat, os.Stdin, os.Stdout, options)
	}
	typed := term.IsTerminal(int(os.Stdin.Fd()))
	if typed {
		if local, err := terminal.Open(); err == nil {
			defer local.Close()
			return console.Terminal(ctx, seat, local, text.TerminalStyle(os.Environ()), options)
		}
	}
	options.Echoed = typed && term.IsTerminal(int(os.Stdout.Fd()))
	return console.Plain(ctx, seat, os.Stdin, os.Stdout, options)
}
