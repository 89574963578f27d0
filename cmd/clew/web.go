package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"clew/cmd/internal/address"
	"clew/cmd/internal/door/web"
	"clew/cmd/internal/lobby"
	"clew/cmd/internal/show/text"
)

// usualWebAddress is fixed so that a bookmark, an open page and its cookie all work the next time.
const usualWebAddress = "127.0.0.1:2280"

type webFlags struct {
	ownGameFlags
	listen string
	noOpen bool
}

func webCommand() *cobra.Command {
	var f webFlags
	cmd := &cobra.Command{
		Use:   "web [PATH]",
		Short: "Play in this machine's browser",
		Long: `Play in this machine's browser, with the saves of "clew play". The maze lab,
where you can draw mazes and race mice, is at /lab.

PATH is a world folder, a folder of mazes or one maze; the default is the
shipped world. To play with others, use "clew serve --web :8080".`,
		Example: `  clew web                  start the game, or go on with it
  clew web maze.txt         walk a maze of your own, plain or logic
  clew web --listen :2280   print a link for a phone on this network`,
		Args: cobra.MaximumNArgs(1),
		RunE: f.run,
	}
	cmd.Flags().StringVar(&f.listen, "listen", usualWebAddress, "listen on `ADDR`; if the default is taken, a free port is used")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "print the address, and do not open a browser")
	f.addTo(cmd)
	return cmd
}

func (f *webFlags) run(cmd *cobra.Command, args []string) (err error) {
	listener, err := listen("--listen", f.listen)
	if err != nil && !cmd.Flags().Changed("listen") {
		listener, err = listen("--listen", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	defer listener.Close()
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	own, err := f.start(cmd, optionalPath(args), log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, own.close()) }()
	ctx, stopSignals := untilStopped(cmd.Context())
	defer stopSignals()

	config := lobby.Config{Game: own.running, Store: own.saves, Log: log, WebURL: address.PlainSite(addressOf(listener)), OwnGame: isLoopback(listener)}
	var door web.Config
	if config.OwnGame {
		door.Suggested = own.name.Text
	} else {
		config.Limits = usualLimits()
		log.Warn(withoutTLS)
	}
	l := lobby.New(config)
	link, err := f.linkFor(cmd, own, l)
	if err != nil {
		return err
	}
	printWebBanner(cmd.OutOrStdout(), own, l, link)
	if !f.noOpen {
		go openBrowser(cmp.Or(link, l.WebURL+"/"), cmd.ErrOrStderr())
	}
	newWebDoor(door, l, own.world.Name).Serve(ctx, listener)
	return nil
}

// linkFor is empty where the plain address will do. It will not where strangers can reach it, nor for --name,
// since the browser may remember another.
func (f *webFlags) linkFor(cmd *cobra.Command, own *ownGame, l *lobby.Lobby) (string, error) {
	if l.OwnGame && !cmd.Flags().Changed("name") {
		return "", nil
	}
	guest, err := own.guest()
	if err != nil {
		return "", err
	}
	return l.LinkTo(guest.ID)
}

func printWebBanner(out io.Writer, own *ownGame, l *lobby.Lobby, link string) {
	var lines []string
	if l.OwnGame {
		lines = append(lines, "Play "+own.world.Name+" at:", "", "    "+l.WebURL+"/", "")
	}
	if link != "" {
		lines = append(lines, "This link opens the game as "+own.name.Text+". It works once, within 10 minutes:", "", "    "+link, "")
	}
	if !l.OwnGame {
		lines = append(lines, `Type "web" in the game for another. Anyone who can reach this machine can make a new character.`)
	}
	lines = append(lines, "The maze lab is at /lab. Ctrl-C stops the game.")
	for i, line := range lines {
		lines[i] = text.Clean(line)
	}
	fmt.Fprintln(out, strings.Join(lines, "\n"))
}

// openBrowser may not return until the browser is closed.
func openBrowser(site string, notes io.Writer) {
	// A browser's own chatter would bury the address.
	browser.Stdout = nil
	browser.Stderr = nil
	if err := browser.OpenURL(site); err != nil {
		fmt.Fprintln(notes, "No browser could be opened, so open that address yourself.")
	}
}
