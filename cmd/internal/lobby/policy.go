package lobby

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"clew/cmd/internal/textfile"
	"clew/game/view"
)

// maxMotd is in characters, and fills a screen.
const maxMotd = 2000

// Files name what a host may edit while the server runs. Each may be empty.
type Files struct{ AdminKeys, Roster, Motd string }

// Policy is what the Files say. The zero value has no admins, and admits any name.
type Policy struct {
	admins []Key
	roster *roster
	motd   []view.Block
	// Notes are for the host, about what was passed over or will not work.
	Notes []string
}

// Read reads every file, and changes nothing.
func (f Files) Read() (p Policy, err error) {
	if f.AdminKeys != "" {
		if err := p.readAdmins(f.AdminKeys); err != nil {
			return p, err
		}
	}
	if f.Roster != "" {
		p.roster, err = readRoster(f.Roster)
		if err != nil {
			return p, err
		}
		p.Notes = append(p.Notes, p.roster.notes...)
	}
	if f.Motd != "" {
		p.motd, err = readMotd(f.Motd)
	}
	return p, err
}

// Admins counts the keys that make an admin now.
func (p Policy) Admins() (count int) {
	for _, key := range p.admins {
		if key.isValidNow() {
			count++
		}
	}
	return count
}

// Names counts the roster.
func (p Policy) Names() int {
	if p.roster == nil {
		return 0
	}
	return len(p.roster.entries)
}

func (p Policy) isAdmin(fingerprint string) bool {
	return slices.ContainsFunc(p.admins, func(key Key) bool { return key.Fingerprint == fingerprint && key.isValidNow() })
}

// readAdmins reads public keys, one a line as in authorized_keys.
func (p *Policy) readAdmins(path string) error {
	text, err := textfile.Read(path)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, err := parseKey(line)
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if !key.isValidNow() {
			p.Notes = append(p.Notes, fmt.Sprintf("%s:%d: the certificate has expired or is not valid yet, so it makes nobody an admin now", path, i+1))
		}
		if key.weak {
			p.Notes = append(p.Notes, fmt.Sprintf("%s:%d: an RSA key of under %d bits is weak; replace it", path, i+1, minRSABits))
		}
		p.admins = append(p.admins, key)
	}
	return nil
}

// readMotd makes a paragraph of each line. A blank file gives none.
func readMotd(path string) (motd []view.Block, err error) {
	text, err := textfile.Read(path)
	text = strings.TrimSpace(text)
	switch {
	case err != nil || text == "":
		return nil, err
	case !utf8.ValidString(text):
		return nil, fmt.Errorf("%s: not UTF-8 text; save it again in that encoding", path)
	case utf8.RuneCountInString(text) > maxMotd:
		return nil, fmt.Errorf("%s: a message of the day has at most %d characters", path, maxMotd)
	}
	for line := range strings.SplitSeq("\n"+text, "\n") {
		motd = append(motd, view.Text{{Role: view.Good, Text: line}})
	}
	return motd, nil
}

// ReloadOn reads the files again at each signal, until ctx ends.
func (l *Lobby) ReloadOn(ctx context.Context, signals <-chan os.Signal, files Files) {
	for {
		select {
		case <-signals:
			l.reload(files)
		case <-ctx.Done():
			return
		}
	}
}

func (l *Lobby) reload(files Files) {
	policy, err := files.Read()
	if err == nil {
		err = l.Adopt(policy)
	}
	if err != nil {
		l.Log.Warn("not reloaded, so all is as it was", "error", err)
		return
	}
	l.Log.Info("reloaded", "admins", policy.Admins(), "roster", policy.Names())
}

// Adopt puts a policy in force, for those who are connected too. After an error the old one stands.
func (l *Lobby) Adopt(p Policy) error {
	for _, note := range p.Notes {
		l.Log.Warn(note)
	}
	l.gate.Lock()
	defer l.gate.Unlock()
	if p.roster != nil {
		if err := l.enrol(p.roster); err != nil {
			return err
		}
	}
	l.policy = p
	l.review()
	return nil
}

// review holds every session to the policy. The gate must be held to write.
func (l *Lobby) review() {
	for _, s := range l.allSessions() {
		admin := l.policy.isAdmin(s.key.Fingerprint)
		was := s.admin.Swap(admin)
		if admin != was {
			s.Seat.SetAdmin(admin)
		}
		if !s.isInvited() {
			s.end("Your name is no longer on this server's roster. Your game is saved.")
		}
	}
	l.planReview()
}

// planReview sees that an admin's powers end with their certificate, and not with their session.
func (l *Lobby) planReview() {
	if l.nextReview != nil {
		l.nextReview.Stop()
	}
	const never = math.MaxInt64 / int64(time.Second) // the most seconds that a Duration holds
	now := time.Now().Unix()
	soonest := never
	for _, key := range l.policy.admins {
		for _, change := range []int64{key.validFrom, key.validUntil} {
			if change > now {
				soonest = min(soonest, change-now)
			}
		}
	}
	l.nextReview = time.AfterFunc(time.Duration(soonest)*time.Second, func() {
		l.gate.Lock()
		defer l.gate.Unlock()
		l.review()
	})
}
