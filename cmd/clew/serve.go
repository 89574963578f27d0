package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"clew/cmd/internal/door/ssh"
	"clew/cmd/internal/monitor"
	"clew/game"
	"clew/game/host"
	"clew/store"
)

type serveOptions struct {
	listen, db, hostKey, adminKeys string
	metrics, logFormat             string
	seed                           uint64
	requirePasswords, pprof        bool
	limits                         ssh.Limits
}

func serveCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve [PATH]",
		Short: "Run the SSH server, to play together",
		Long: `Run the SSH server. It needs no set-up, and prints the command to join it.
PATH is a world folder, a folder of mazes or one maze; the default is the shipped world.

Each flag can be set in the environment instead: --max-players is CLEW_MAX_PLAYERS.
0 lifts a limit.`,
		Example: `  clew serve
  clew serve --listen :2222 --admin-keys ~/.ssh/id_ed25519.pub
  clew serve --db class.db --metrics 127.0.0.1:9122 mazes/`,
		Args:    cobra.MaximumNArgs(1),
		PreRunE: flagsFromEnvironment,
		RunE:    o.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.listen, "listen", "127.0.0.1:2222", "listen on `ADDR`; :2222 lets other machines in")
	flags.StringVar(&o.db, "db", "", "save in `FILE` (default: one for each world in your data folder)")
	flags.StringVar(&o.hostKey, "host-key", "", "keep the host key in `FILE`, made if missing (default: in your data folder)")
	flags.Uint64Var(&o.seed, "seed", 0, "seed new characters with `N` (default: at random)")
	flags.BoolVar(&o.requirePasswords, "require-passwords", false, "ask for generated passphrases even on a local-only server")
	flags.StringVar(&o.adminKeys, "admin-keys", "", "the public keys in `FILE` may kick, ban, mute and announce")
	flags.StringVar(&o.metrics, "metrics", "", "serve /metrics and /healthz over HTTP on `ADDR`")
	flags.BoolVar(&o.pprof, "pprof", false, "also serve /debug/pprof/, if --metrics is a loopback address")
	flags.StringVar(&o.logFormat, "log-format", "text", "log to standard error in `FORMAT`: text or json")
	flags.IntVar(&o.limits.Players, "max-players", 1000, "let `N` characters be connected at once")
	flags.IntVar(&o.limits.PerAddress, "max-per-address", 200, "allow one address `N` connections, and N new names an hour")
	flags.IntVar(&o.limits.Handshakes, "max-handshakes", 2000, "let `N` connections be logging in at once; more wait")
	flags.IntVar(&o.limits.Rate, "rate", 20, "slow each player to `N` commands a second; 0 also frees chat")
	flags.DurationVar(&o.limits.Idle, "idle", time.Hour, "disconnect a player who types nothing for `DURATION`")
	return cmd
}

func (o *serveOptions) run(cmd *cobra.Command, args []string) (err error) {
	go tuneCollector(cmd.Context())
	go game.Verbs() // compiles the command table on another core, while the world loads
	config, err := o.doorConfig(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	w, err := loadWorld(cmd, append(args, "")[0])
	if err != nil {
		return err
	}
	if o.db == "" {
		if o.db, err = defaultDatabase("serve", w.ID); err != nil {
			return err
		}
	}
	if config.Store, err = store.Open(o.db, w.ID); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Store.Close()) }()

	listener, err := listen("--listen", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	watcher := monitor.New()
	stopMetrics, err := o.serveMetrics(watcher)
	if err != nil {
		return err
	}
	defer stopMetrics()

	// A second signal changes nothing, because some supervisors send two at once.
	ctx, stopSignals := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stopSignals()
	signal.Ignore(syscall.SIGPIPE) // losing the log's reader must not put the players out

	rules := host.Options{Log: config.Log, Committed: watcher.Committed}
	if cmd.Flags().Changed("seed") {
		rules.Seed = &o.seed
	}
	if config.Game, err = host.Start(w, config.Store, rules); err != nil {
		return err
	}
	config.Verbs = game.Verbs()
	config.Metrics, config.TrustLocal = watcher.Registry, isLoopback(listener) && !o.requirePasswords
	o.printBanner(cmd.OutOrStdout(), w.Name, listener.Addr().(*net.TCPAddr), config, rules.Seed != nil)
	config.Log.Info("listening", "address", listener.Addr().String(), "world", w.ID, "db", o.db)
	ssh.New(config).Serve(ctx, listener)
	config.Log.Info("stopped")
	return nil
}

// doorConfig is the part of the server's configuration that comes from flags and key files.
func (o *serveOptions) doorConfig(logTo io.Writer) (config ssh.Config, err error) {
	config.Limits = o.limits
	if l := o.limits; min(l.Players, l.PerAddress, l.Handshakes, l.Rate) < 0 || l.Idle < 0 {
		return config, errors.New("a limit cannot be negative; 0 lifts it")
	}
	switch o.logFormat {
	case "text":
		config.Log = slog.New(slog.NewTextHandler(logTo, nil))
	case "json":
		config.Log = slog.New(slog.NewJSONHandler(logTo, nil))
	default:
		return config, fmt.Errorf("--log-format is text or json, not %q", o.logFormat)
	}
	if o.adminKeys != "" {
		if config.AdminKeys, err = ssh.LoadAdminKeys(o.adminKeys); err != nil {
			return config, err
		}
	}
	if o.hostKey == "" {
		if o.hostKey, err = defaultHostKey(); err != nil {
			return config, err
		}
	}
	config.HostKey, err = ssh.LoadHostKey(o.hostKey)
	return config, err
}

// serveMetrics replaces o.metrics with the address that it got.
func (o *serveOptions) serveMetrics(watcher *monitor.Monitor) (stop func(), err error) {
	errExposed := errors.New("--pprof needs --metrics on a loopback address, such as 127.0.0.1:9122")
	switch {
	case o.metrics == "" && o.pprof:
		return nil, errExposed
	case o.metrics == "":
		return func() {}, nil
	}
	listener, err := listen("--metrics", o.metrics)
	if err != nil {
		return nil, err
	}
	if o.pprof && !isLoopback(listener) {
		return nil, errors.Join(errExposed, listener.Close())
	}
	o.metrics = listener.Addr().String()
	return watcher.Serve(listener, o.pprof), nil
}

func listen(flag, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("%s %q: give a host and a port, such as 127.0.0.1:2222, or :2222 for every address of this machine", flag, address)
	}
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w); choose another address with %s", address, failure.Err, flag)
	}
	return listener, err
}

func isLoopback(listener net.Listener) bool { return listener.Addr().(*net.TCPAddr).IP.IsLoopback() }
