package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"clew/cmd/internal/address"
	"clew/cmd/internal/door/web"
)

// webDoorFlags are those of serve that are about browsers.
type webDoorFlags struct {
	listen, url   string
	cert, key     string
	acme          bool
	acmeDirectory string
	door          web.Config
	// listener is nil without --web.
	listener net.Listener
}

func (f *webDoorFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVar(&f.listen, "web", "", "also serve browsers on `ADDR`; :8080 lets other machines in")
	flags.StringVar(&f.url, "web-url", "", "players type `URL` into a browser, such as https://maze.example.org")
	flags.StringVar(&f.cert, "web-cert", "", "serve HTTPS with the certificate in `FILE`, read again when it changes")
	flags.StringVar(&f.key, "web-key", "", "read that certificate's private key from `FILE`")
	flags.BoolVar(&f.acme, "web-acme", false, "serve HTTPS with an automatic certificate, and accept its authority's terms")
	flags.StringVar(&f.acmeDirectory, "web-acme-directory", "", "get that certificate from the ACME directory at `URL` (default: Let's Encrypt's)")
}

// prepare checks the flags, and fills in all of f.door that they decide. Automatic certificates are kept in a folder under keys.
func (f *webDoorFlags) prepare(keys string, log *slog.Logger) (err error) {
	if f.url != "" {
		f.door.URL, err = web.ParseURL(f.url)
		if err != nil {
			return fmt.Errorf("--web-url %q: %w", f.url, err)
		}
	}
	if err := f.check(); err != nil {
		return err
	}
	f.door.TLS, err = f.certificates(keys, log)
	return err
}

func (f *webDoorFlags) check() error {
	hasTLS := f.cert != "" || f.acme
	switch {
	case (f.cert == "") != (f.key == ""):
		return errors.New("--web-cert and --web-key go together")
	case f.cert != "" && f.acme:
		return errors.New("give --web-cert or --web-acme, and not both")
	case f.acmeDirectory != "" && !f.acme:
		return errors.New("--web-acme-directory needs --web-acme")
	case f.listen == "" && (hasTLS || f.url != ""):
		return errors.New("the other --web flags need --web and an address to listen on, such as --web :8080")
	case hasTLS && f.door.URL != nil && f.door.URL.Scheme != "https":
		return errors.New("with a certificate, --web-url begins with https://")
	case f.acme && !hasDomainName(f.door.URL):
		return errors.New("--web-acme needs --web-url with the name to certify, such as https://maze.example.org")
	}
	return nil
}

func hasDomainName(site *url.URL) bool {
	return site != nil && strings.Contains(site.Hostname(), ".") && net.ParseIP(site.Hostname()) == nil
}

func (f *webDoorFlags) certificates(keys string, log *slog.Logger) (*tls.Config, error) {
	if f.cert != "" {
		return web.FromFiles(f.cert, f.key, log)
	}
	if !f.acme {
		return nil, nil
	}
	if f.acmeDirectory == "" {
		f.acmeDirectory = web.LetsEncrypt
	}
	if directory, err := url.Parse(f.acmeDirectory); err != nil || directory.Host == "" {
		return nil, fmt.Errorf("--web-acme-directory %q: give a URL, such as %s", f.acmeDirectory, web.LetsEncrypt)
	}
	return web.FromAuthority(f.acmeDirectory, f.door.URL.Hostname(), filepath.Join(keys, "certificates"), log)
}

// open listens, if there is to be a web door.
func (f *webDoorFlags) open() (closeListener func(), err error) {
	if f.listen == "" {
		return func() {}, nil
	}
	f.listener, err = listen("--web", f.listen)
	return func() { f.listener.Close() }, err
}

// isPublic reports whether browsers on other machines can come.
func (f *webDoorFlags) isPublic() bool {
	return f.listener != nil && (!isLoopback(f.listener) || f.hasPublicURL())
}

func (f *webDoorFlags) hasPublicURL() bool {
	return f.door.URL != nil && !web.IsLoopback(f.door.URL.Hostname())
}

// site is what a player types into a browser. It is empty without a web door.
func (f *webDoorFlags) site() string {
	switch {
	case f.listener == nil:
		return ""
	case f.door.URL != nil:
		return f.door.URL.String()
	case f.door.TLS != nil:
		return address.SecureSite(addressOf(f.listener))
	}
	return address.PlainSite(addressOf(f.listener))
}

// warn tells the host of what is unsafe, or will not work as they expect.
func (f *webDoorFlags) warn(log *slog.Logger) {
	if !f.isPublic() || f.door.TLS != nil {
		return
	}
	proxyHasTLS := f.door.URL != nil && f.door.URL.Scheme == "https"
	switch {
	case !proxyHasTLS:
		log.Warn(withoutTLS + "; use --web-cert, --web-acme or a proxy with --web-url https://NAME")
	case !isLoopback(f.listener):
		log.Warn("the web door listens beyond loopback without TLS, so let nothing but its proxy reach it", "address", f.listener.Addr().String())
	}
	if proxyHasTLS && f.door.TrustedProxies == nil {
		log.Warn("without --trusted-proxy, all who come through the proxy share the limits of one address")
	}
}
