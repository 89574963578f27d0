package web

import (
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// onlyHTTP1 is all that a WebSocket needs. With HTTP/2, counting connections would not bound the requests.
const onlyHTTP1 = "http/1.1"

// certificateFiles is a certificate that some other program renews.
type certificateFiles struct {
	certPath, keyPath string
	log               *slog.Logger

	mu      sync.Mutex
	current *tls.Certificate
	// read is how the files stood when they were last read, whether or not they could be used.
	read [2]fileStamp
}

type fileStamp struct{ size, modified int64 }

// FromFiles serves a certificate and its key, both in PEM, and reads them again whenever they change.
func FromFiles(certPath, keyPath string, log *slog.Logger) (*tls.Config, error) {
	files := &certificateFiles{certPath: certPath, keyPath: keyPath, log: log}
	if err := files.load(); err != nil {
		return nil, err
	}
	return &tls.Config{GetCertificate: files.get, NextProtos: []string{onlyHTTP1}}, nil
}

func (f *certificateFiles) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.stamps() == f.read {
		return f.current, nil
	}
	// A renewal writes one file before the other, and the pair is no good in between.
	if err := f.load(); err != nil {
		f.log.Warn("keeping the old certificate", "error", err)
	} else {
		f.log.Info("certificate reloaded", "file", f.certPath)
	}
	return f.current, nil
}

func (f *certificateFiles) load() error {
	f.read = f.stamps()
	pair, err := tls.LoadX509KeyPair(f.certPath, f.keyPath)
	if err != nil {
		return fmt.Errorf("cannot use the certificate %s with the key %s: %w", f.certPath, f.keyPath, err)
	}
	f.current = &pair
	return nil
}

func (f *certificateFiles) stamps() (stamps [2]fileStamp) {
	for i, path := range []string{f.certPath, f.keyPath} {
		if info, err := os.Stat(path); err == nil {
			stamps[i] = fileStamp{size: info.Size(), modified: info.ModTime().UnixNano()}
		}
	}
	return stamps
}

// LetsEncrypt is the ACME directory of Let's Encrypt.
const LetsEncrypt = autocert.DefaultACMEDirectory

// FromAuthority gets a certificate for one name when the first visitor comes, keeps it under a folder, and renews it.
// It accepts the authority's terms. The authority checks the name by calling its port 443, which must lead here.
func FromAuthority(directory, name, folder string, log *slog.Logger) (*tls.Config, error) {
	// Each authority has a folder of its own, so that a certificate from a trial is not served for real.
	authority := sha256.Sum256([]byte(directory))
	folder = filepath.Join(folder, fmt.Sprintf("%x", authority[:4]))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("no folder to keep certificates in: %w", err)
	}
	manager := &autocert.Manager{
		Client:     &acme.Client{DirectoryURL: directory},
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(name),
		Cache:      autocert.DirCache(folder),
	}
	get := func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := manager.GetCertificate(hello)
		// Among the failed handshakes of strangers, which are rationed, the host might never see this one.
		isVisitor := plainName(hello.ServerName) == name && !slices.Contains(hello.SupportedProtos, acme.ALPNProto)
		if err != nil && isVisitor {
			log.Error("cannot get a certificate; the name's port 443 must lead here", "name", name, "error", err)
		}
		return certificate, err
	}
	return &tls.Config{GetCertificate: get, NextProtos: []string{onlyHTTP1, acme.ALPNProto}}, nil
}
