package main

import (
	"errors"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"clew/cmd/internal/door/ssh"
	"clew/cmd/internal/lobby"
	"clew/cmd/internal/monitor"
	"clew/cmd/internal/saves"
	"clew/game"
	"clew/game/host"
	"clew/store"
)

type serveFlags struct {
	input                   mazeFlags
	listen, db, hostKey     string
	metrics, logFormat      string
	seed                    uint64
	requirePasswords, pprof bool
	proxies                 []string
	policy                  lobby.Files
	limits                  lobby.Limits
	door                    ssh.Config
	web                     webDoorFlags
	backups                 backupFlags
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve [PATH]",
		Short: "Run a server, to play together over SSH or in a browser",
		Long: `Serve the game over SSH and, with --web, to browsers. It needs no set-up, and
prints how to join. Only this machine can, until --listen or --web says more.

PATH is a world folder, a folder of mazes or one maze; the default is the
shipped world.

Each flag can be set in the environment instead: --max-players is
CLEW_MAX_PLAYERS. 0 lifts a limit. SIGHUP reloads the admin keys, the roster and
the message of the day. SIGTERM or Ctrl-C tells the players, and stops.`,
		Example: `  clew serve
  clew serve --listen :2222 --web :8080
  clew serve --web :443 --web-url https://maze.example.org --web-acme
  clew serve --listen :2222 --admin-keys ~/.ssh/id_ed25519.pub
  clew serve --listen :2222 --db class.db --roster class.txt mazes/`,
		Args:    cobra.MaximumNArgs(1),
		PreRunE: flagsFromEnvironment,
		RunE:    f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.listen, "listen", "127.0.0.1:2222", "serve SSH on `ADDR`; :2222 lets other machines in")
	f.web.addTo(flags)
	flags.StringVar(&f.db, "db", "", "save in `FILE` (default: one for each world in your data folder)")
	flags.StringVar(&f.hostKey, "host-key", "", "keep the host key in `FILE`, made if missing (default: in your data folder)")
	flags.Uint64Var(&f.seed, "seed", 0, "seed new characters with `N` (default: at random)")
	flags.BoolVar(&f.requirePasswords, "require-passwords", false, "ask for generated passphrases even on a local-only server")
	flags.StringVar(&f.policy.AdminKeys, "admin-keys", "", "make admins of those who log in with a public key in `FILE`")
	flags.StringVar(&f.policy.Roster, "roster", "", "admit only the names in `FILE`, and give each a first passphrase")
	flags.StringVar(&f.policy.Motd, "motd", "", "greet players with the text in `FILE`")
	flags.StringSliceVar(&f.proxies, "trusted-proxy", nil, "take players' addresses from a proxy in `CIDR`: its PROXY protocol, or X-Forwarded-For")
	flags.BoolVar(&f.door.OldClients, "old-clients", false, "allow SHA-1, for SSH clients that have nothing better")
	f.backups.addTo(flags)
	flags.StringVar(&f.metrics, "metrics", "", "serve /metrics and /healthz over HTTP on `ADDR`")
	flags.BoolVar(&f.pprof, "pprof", false, "also serve /debug/pprof/, if --metrics is a loopback address")
	flags.StringVar(&f.logFormat, "log-format", logAsText, "log to standard error in `FORMAT`: text or json")
	f.limits = usualLimits()
	flags.IntVar(&f.limits.Players, "max-players", f.limits.Players, "let `N` characters be connected at once")
	flags.IntVar(&f.limits.PerAddress, "max-per-address", f.limits.PerAddress, "allow one address `N` connections, and N new names an hour")
	flags.IntVar(&f.door.MaxHandshakes, "max-handshakes", 2000, "let `N` connections be logging in at once; more wait")
	flags.IntVar(&f.limits.Rate, "rate", f.limits.Rate, "slow each player to `N` commands a second; 0 also frees chat")
	flags.DurationVar(&f.limits.Idle, "idle", f.limits.Idle, "disconnect a player who types nothing for `DURATION`")
	f.input.addLegendTo(cmd)
	addMaxSquares(cmd)
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command, args []string) (err error) {
	go game.Verbs() // compiles the command table on another core, while the world loads
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)
	log, err := newLog(f.logFormat, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	log, logCounts := monitor.CountRepeats(log)
	defer logCounts()
	policy, err := f.policy.Read()
	if err != nil {
		return err
	}
	if err := f.prepareDoors(log); err != nil {
		return err
	}
	reading, err := f.input.readOptions()
	if err != nil {
		return err
	}
	w, err := loadWorld(cmd, optionalPath(args), reading)
	if err != nil {
		return err
	}
	source := store.Source{Path: optionalPath(args)}
	var database *store.Store
	database, f.db, err = saves.Open(saves.Request{Command: "serve", File: f.db, World: w, Source: source, Notes: cmd.ErrOrStderr()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()

	listener, err := listen("--listen", f.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	closeWeb, err := f.web.open()
	if err != nil {
		return err
	}
	defer closeWeb()
	metrics := monitor.New()
	stopMetrics, err := f.serveMetrics(metrics)
	if err != nil {
		return err
	}
	defer stopMetrics()
	stopBackups, err := f.backups.start(cmd.Flags(), f.db, log, metrics.Registry)
	if err != nil {
		return err
	}
	defer stopBackups()

	ctx, stopSignals := untilStopped(cmd.Context())
	defer stopSignals()

	hostOptions := host.Options{Log: log, Committed: metrics.Committed, Answered: metrics.Answered}
	if cmd.Flags().Changed("seed") {
		hostOptions.Seed = &f.seed
	}
	running, err := host.Start(w, database, hostOptions)
	if err != nil {
		return err
	}
	listening := addressOf(listener)
	f.door.Lobby = lobby.New(f.lobbyConfig(lobby.Config{Game: running, Store: database, Log: log, Metrics: metrics.Registry}, listening))
	if err := f.door.Lobby.Adopt(policy); err != nil {
		f.door.Lobby.Close()
		return err
	}
	var others sync.WaitGroup
	others.Go(func() { f.door.Lobby.ReloadOn(ctx, hangUps, f.policy) })
	f.printBanner(cmd.OutOrStdout(), w.Name, listening, policy, hostOptions.Seed != nil)
	log.Info("listening", "address", listening.String(), "world", w.ID, "db", f.db)
	if f.web.listener != nil {
		log.Info("listening for browsers", "address", f.web.listener.Addr().String(), "url", f.web.site())
		f.web.warn(log)
		others.Go(func() { newWebDoor(f.web.door, f.door.Lobby, w.Name).Serve(ctx, f.web.listener) })
	}
	f.door.Verbs = game.Verbs()
	ssh.New(f.door).Serve(ctx, listener)
	others.Wait()
	log.Info("stopped")
	return nil
}
