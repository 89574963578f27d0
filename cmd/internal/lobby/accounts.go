package lobby

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/cases"

	"clew/cmd/internal/lobby/names"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/store"
)

// listedAccounts holds a large class.
const listedAccounts = 100

func (s *Session) listAccounts(holding string) ([]view.Block, error) {
	table := view.Table{Head: []string{"Name", "Last played", ""}}
	row := func(a store.AccountSummary) []view.Span {
		return []view.Span{{Role: view.Person, Text: a.Name}, {Text: lastPlayed(a)}, {Text: s.lobby.remarksOn(a)}}
	}
	return s.list(store.AccountFilter{Holding: holding}, "name", table, row)
}

func (s *Session) listBans(holding string) ([]view.Block, error) {
	table := view.Table{Head: []string{"Name", "Reason"}}
	row := func(a store.AccountSummary) []view.Span {
		return []view.Span{{Role: view.Person, Text: a.Name}, {Text: a.BanReason}}
	}
	return s.list(store.AccountFilter{Holding: holding, BannedOnly: true}, "banned name", table, row)
}

// list fills a table with the accounts that a filter passes, and counts them as so many of a noun.
func (s *Session) list(filter store.AccountFilter, noun string, table view.Table, row func(store.AccountSummary) []view.Span) ([]view.Block, error) {
	filter.Holding = cases.Fold().String(filter.Holding)
	filter.Most = listedAccounts
	accounts, total, err := s.lobby.Store.Accounts(filter)
	if err != nil {
		return nil, s.storeFailure(err)
	}
	if total == 0 {
		return paragraph("No {}s.", noun), nil
	}
	for _, account := range accounts {
		table.Rows = append(table.Rows, row(account))
	}
	blocks := append(paragraph("{}.", text.Count(total, noun)), table)
	if more := total - len(accounts); more > 0 {
		blocks = append(blocks, paragraph("And {} more. Add some letters of a name to find it.", strconv.Itoa(more))...)
	}
	return blocks, nil
}

func lastPlayed(a store.AccountSummary) string {
	if a.LastSeen == 0 {
		return ""
	}
	return time.Unix(a.LastSeen, 0).Format("2006-01-02 15:04")
}

func (l *Lobby) remarksOn(a store.AccountSummary) string {
	var notes []string
	if len(l.sessionsOf(a.ID)) > 0 {
		notes = append(notes, "connected")
	}
	if a.Banned {
		notes = append(notes, "banned")
	}
	if a.Muted {
		notes = append(notes, "muted")
	}
	if a.Keys > 0 {
		notes = append(notes, text.Count(a.Keys, "key"))
	}
	return strings.Join(notes, ", ")
}

func (s *Session) rename(target store.Account, newName string) ([]view.Block, error) {
	if target.ID == s.account.ID {
		return nil, errors.New("a name cannot be changed from inside, so join under another to do it")
	}
	if newName == "" {
		return nil, fmt.Errorf(`put the new name after the old one, as in "rename %s robin"`, target.Name)
	}
	name, err := names.Parse(newName)
	if err != nil {
		return nil, unusableName(err)
	}
	err = s.lobby.Store.RenameAccount(target, name)
	switch {
	case errors.Is(err, store.ErrNameTaken):
		return nil, err
	case errors.Is(err, store.ErrLookalike):
		return nil, unusableName(err)
	case err != nil:
		return nil, s.storeFailure(err)
	}
	s.endOthers(target.ID, fmt.Sprintf("An admin has changed your name to %s. Join again under it: your game, keys and password are as they were.", name.Text))
	// The game would give the old name to a session that found the character still in memory.
	s.lobby.Game.Settle()
	confirmation := paragraph("{} is now {}.", target.Name, name.Text)
	if roster := s.lobby.policy.roster; roster != nil && !roster.lists(name) {
		confirmation = append(confirmation, paragraph("They can come back once the roster has that name too.")...)
	}
	return confirmation, nil
}

func (s *Session) delete(target store.Account, rest string) ([]view.Block, error) {
	switch {
	case target.ID == s.account.ID:
		return nil, errors.New("you cannot delete yourself")
	case rest != "":
		return nil, errors.New(`"delete" removes a whole account, and takes only its name; "erase" removes scores or notes`)
	case target.Banned:
		return nil, fmt.Errorf("%s is banned, and deleting the name would free its keys; if that is meant, unban it first", target.Name)
	}
	// The character leaves first, because the game must save nothing more of it.
	s.endOthers(target.ID, "An admin is deleting this name and its game.")
	s.lobby.Game.Settle()
	if err := s.lobby.Store.DeleteAccount(target.ID); err != nil {
		return nil, s.storeFailure(err)
	}
	confirmation := paragraph("{} is deleted, with their game and scores.", target.Name)
	if s.lobby.policy.roster != nil {
		confirmation = append(confirmation, paragraph("If the roster lists the name, reloading it gives a new passphrase.")...)
	}
	return confirmation, nil
}
