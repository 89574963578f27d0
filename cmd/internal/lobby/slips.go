package lobby

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"text/tabwriter"

	"clew/cmd/internal/lobby/password"
	"clew/cmd/internal/textfile"
	"clew/store"
	"clew/store/atomicfile"
	"clew/world/fileerr"
)

// Slips is a file for a teacher to print and cut up, with a line for each name on the roster.
// It is the only place where a first passphrase can be read, since the database holds hashes.
type Slips struct {
	Path string
	// HowToJoin gives what a player types to join under a name.
	HowToJoin func(name string) string
}

// These stand on a slip that has no passphrase to show.
const (
	chosenByHost = "(in the roster)"
	givenEarlier = "(has one already)"
)

// enrolment is an entry of the roster, as the database has it.
type enrolment struct {
	rosterEntry
	// account has no ID if it is yet to be made, and fresh is the password that it is yet to be given.
	account store.Account
	fresh   store.Password
	shown   string
}

// enrol gives a first passphrase to each name on a roster that has no way in.
func (l *Lobby) enrol(r *roster) error {
	// The slips have no limit of their own, since the longest roster can give more than a host's file may hold.
	saved, err := os.ReadFile(l.Slips.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fileerr.Named(l.Slips.Path, err)
	}
	printed := textfile.Decode(saved)
	earlier := passphrasesIn(printed)
	var class []enrolment
	for _, entry := range r.entries {
		e, err := l.lookUp(entry, earlier[entry.name.Text])
		if err != nil {
			return fmt.Errorf("%s:%d: %s cannot be used: %w", r.path, entry.line, entry.name.Text, err)
		}
		class = append(class, e)
	}
	// The slips go first. If the server stops in between, the names are still without a way in, and get new ones.
	if slips := l.Slips.text(class); slips != printed {
		if err := writePrivate(l.Slips.Path, slips); err != nil {
			return fileerr.Named(l.Slips.Path, err)
		}
	}
	for _, e := range class {
		if err := l.saveEnrolment(e); err != nil {
			return fmt.Errorf("cannot save the name %s: %w", e.name.Text, err)
		}
	}
	return nil
}

// lookUp changes nothing. A passphrase that was printed earlier stays on its slip for as long as it opens the name.
func (l *Lobby) lookUp(entry rosterEntry, earlier string) (e enrolment, err error) {
	e.rosterEntry = entry
	e.account, err = l.Store.Account(entry.name)
	if err != nil && !errors.Is(err, store.ErrNoAccount) {
		return e, err
	}
	keys, err := l.Store.Keys(e.account.ID)
	if err != nil {
		return e, err
	}
	hasWayIn := e.account.Password.Hash != "" || len(keys) > 0
	switch {
	case !hasWayIn && entry.passphrase == "":
		e.shown, e.fresh.Hash = password.Generate()
		e.fresh.Generated = true
	case !hasWayIn:
		e.shown = chosenByHost
		e.fresh.Hash, err = l.hasher.Hash(context.Background(), entry.passphrase)
	case e.account.Password.Generated && l.opens(e.account, earlier):
		e.shown = earlier
	default:
		e.shown = givenEarlier
	}
	return e, err
}

func (l *Lobby) opens(account store.Account, passphrase string) bool {
	matches, _ := l.hasher.Matches(context.Background(), account.Password.Hash, passphrase)
	return matches
}

func (l *Lobby) saveEnrolment(e enrolment) error {
	if e.fresh.Hash == "" {
		return nil
	}
	if e.account.ID != 0 {
		return l.Store.SetPassword(e.account.ID, e.fresh)
	}
	_, err := l.Store.CreateAccount(e.name, e.fresh)
	return err
}

// text leaves a blank line to cut along.
func (s Slips) text(class []enrolment) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, e := range class {
		fmt.Fprintf(columns, "%s\tpassphrase: %s\t%s\n", e.name.Text, e.shown, s.HowToJoin(e.name.Text))
	}
	_ = columns.Flush() // a Builder never fails
	return strings.ReplaceAll(text.String(), "\n", "\n\n")
}

// passphrasesIn reads the slips back, by name.
func passphrasesIn(slips string) map[string]string {
	passphrases := map[string]string{}
	for line := range strings.Lines(slips) {
		if words := strings.Fields(line); len(words) >= 3 {
			passphrases[words[0]] = words[2]
		}
	}
	return passphrases
}

// writePrivate relies on Replace keeping the mode of the file that it replaces.
func writePrivate(path, text string) error {
	err := atomicfile.CreatePrivate(path, func(*os.File) error { return nil })
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return atomicfile.Replace(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}
