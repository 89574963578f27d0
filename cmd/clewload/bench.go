package main

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
)

// bench is one run: its programs, keys and databases, all in one folder.
type bench struct {
	settings
	*report
	floor     string
	keys      keys
	databases int
	spread    *saves // made when first needed
}

// keys are the servers' host key, and the one key that owns every character.
type keys struct {
	host, player ssh.Signer
	hostFile     string
}

func (b *bench) setUp(ctx context.Context) (err error) {
	if b.profile != "" {
		if err := os.MkdirAll(b.profile, 0o777); err != nil {
			return err
		}
	}
	if b.clew == "" {
		b.clew, err = b.build(ctx, "clew/cmd/clew")
		if err != nil {
			return err
		}
	}
	b.floor, err = b.build(ctx, "clew/cmd/clewload/internal/floor")
	if err != nil {
		return err
	}
	b.keys.hostFile = filepath.Join(b.dir, "host_key")
	b.keys.host, err = newKey(b.keys.hostFile)
	if err != nil {
		return err
	}
	b.keys.player, err = newKey(filepath.Join(b.dir, "player_key"))
	return err
}

func (b *bench) build(ctx context.Context, pkg string) (string, error) {
	program := filepath.Join(b.dir, filepath.Base(pkg))
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", program, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build %s; run clewload in clew's source tree: %w\n%s", pkg, err, output)
	}
	return program, nil
}

func newKey(path string) (ssh.Signer, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(path, pem.EncodeToMemory(block), 0o600); err != nil {
		return nil, err
	}
	return ssh.NewSignerFromKey(key)
}

// scaled applies --scale to a number of players.
func (b *bench) scaled(players int) int { return max(1, int(float64(players)*b.scale)) }

// syncedWrite is the median time to write one page to the databases' disk and wait for it.
func (b *bench) syncedWrite() (time.Duration, error) {
	file, err := os.Create(filepath.Join(b.dir, "synced"))
	if err != nil {
		return 0, err
	}
	defer file.Close()
	page := make([]byte, 4096)
	return median(201, func() (time.Duration, error) {
		start := time.Now()
		if _, err := file.WriteAt(page, 0); err != nil {
			return 0, err
		}
		err := file.Sync()
		return time.Since(start), err
	})
}

func median(tries int, measure func() (time.Duration, error)) (time.Duration, error) {
	times := make([]time.Duration, tries)
	for i := range times {
		took, err := measure()
		if err != nil {
			return 0, err
		}
		times[i] = took
	}
	slices.Sort(times)
	return times[tries/2], nil
}
