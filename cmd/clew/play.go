package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/user"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"clew/cmd/internal/door/console"
	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/saves"
	"clew/cmd/internal/show/text"
	"clew/game"
	"clew/game/host"
	"clew/store"
	"clew/world"
)

type playFlags struct {
	input       mazeFlags
	db, name    string
	seed        uint64
	json, fresh bool
}

func playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [PATH]",
		Short: "Play in this terminal",
		Long: `Play in this terminal. Every move is saved before it is shown, so the game goes on
where you left it.

PATH is a world folder, a folder of mazes or one maze. Each has saves of its own.
Without a terminal the game is plain lines, and ends when its input does.`,
		Example: `  clew                            start the game, or go on with it
  clew play --name ada            play as another character
  clew play maze.txt              walk a maze of your own, plain or logic
  clew play --fresh --seed 7      a game that can be repeated, and is not saved
  echo north | clew play --json   one JSON object a line, for a program`,
		Args: cobra.MaximumNArgs(1),
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.db, "db", "", "keep saves in this `FILE` (default: one for each world, in your data folder)")
	flags.StringVar(&f.name, "name", "", "play as `NAME` (default: your login name)")
	flags.Uint64Var(&f.seed, "seed", 0, "seed a new character with `N` (default: at random)")
	flags.BoolVar(&f.json, "json", false, "answer each line with one JSON object")
	flags.BoolVar(&f.fresh, "fresh", false, "play a new game that is not saved")
	f.input.addRulesTo(cmd)
	addMaxSquares(cmd)
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, args []string) (err error) {
	path := optionalPath(args)
	if path == mazeio.Standard {
		return errors.New("play reads your commands from standard input, so the maze must be a file")
	}
	name, err := f.playerName(cmd)
	if err != nil {
		return err
	}
	reading, err := f.input.readOptions()
	if err != nil {
		return err
	}
	w, err := loadWorld(cmd, path, reading.Rules)
	if err != nil {
		return err
	}
	source := store.Source{Path: path}
	if reading.Rules != nil {
		source.Rule = reading.Rules.Name
	}
	db, err := f.openSaves(w, source, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	account, err := db.EnsureAccount(name)
	if err != nil {
		return fmt.Errorf("cannot play as %s: %w", name.Text, err)
	}

	// The log waits for the end, because it would damage the line being typed.
	var log strings.Builder
	defer func() { fmt.Fprint(cmd.ErrOrStderr(), log.String()) }()
	warnings := slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn})
	options := host.Options{Alone: true, Log: slog.New(warnings)}
	if cmd.Flags().Changed("seed") {
		options.Seed = &f.seed
	}
	running, err := host.Start(w, db, options)
	if err != nil {
		return err
	}
	defer running.Close("")
	return f.play(cmd.Context(), running, host.Guest{ID: account.ID, Name: account.Name})
}

func (f *playFlags) playerName(cmd *cobra.Command) (store.Name, error) {
	if cmd.Flags().Changed("name") {
		name, err := names.Parse(f.name)
		if err != nil {
			return name, fmt.Errorf("--name: %w", err)
		}
		return name, nil
	}
	if name, err := names.Parse(loginName()); err == nil {
		return name, nil
	}
	// Nobody chose their login name for this game, so it must not keep them out.
	return names.Parse("player")
}

func loginName() string {
	login := os.Getenv("USER")
	if login == "" {
		if current, err := user.Current(); err == nil {
			login = current.Username
		}
	}
	return login[strings.LastIndexByte(login, '\\')+1:] // Windows puts the domain first
}

func (f *playFlags) openSaves(w *world.World, source store.Source, notes io.Writer) (*store.Store, error) {
	if f.fresh {
		if f.db != "" {
			fmt.Fprintf(notes, "A --fresh game is not saved, so %s is left alone.\n", text.Clean(f.db))
		}
		return store.Open("", w.ID)
	}
	opened, _, err := saves.Open(saves.Request{Command: "play", File: f.db, World: w, Source: source, Notes: notes})
	return opened, err
}

func (f *playFlags) play(ctx context.Context, running *host.Host, guest host.Guest) error {
	seat, err := running.Join(guest)
	if err != nil {
		return err
	}
	defer seat.Leave()
	options := console.Options{Scores: running.Scores, Verbs: game.Verbs()}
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
