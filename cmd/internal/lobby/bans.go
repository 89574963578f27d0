package lobby

import (
	"errors"
	"slices"
	"strings"

	"clew/game/view"
	"clew/store"
)

func (s *Session) ban(target store.Account, reason string) ([]view.Block, error) {
	if target.ID == s.account.ID {
		return nil, errors.New("you cannot ban yourself")
	}
	banned, err := s.setBans(target, true, reason)
	if err != nil {
		return nil, s.storeFailure(err)
	}
	for _, account := range banned {
		s.endOthers(account.ID, withReason("An admin has banned you from this server", reason))
	}
	confirmation := paragraph("{} is banned, and their keys can claim no new name.", target.Name)
	return append(confirmation, alsoNamed("Also banned, for sharing a key: {}.", banned[1:])...), nil
}

func (s *Session) unban(target store.Account, _ string) ([]view.Block, error) {
	freed, err := s.setBans(target, false, "")
	if err != nil {
		return nil, s.storeFailure(err)
	}
	confirmation := paragraph("{} may come back.", target.Name)
	return append(confirmation, alsoNamed("So may those who share a key: {}.", freed[1:])...), nil
}

// setBans gives the accounts that it reached, with the target first.
func (s *Session) setBans(target store.Account, banned bool, reason string) ([]store.Account, error) {
	accounts, err := s.lobby.sharingKeys(target)
	if err != nil {
		return nil, err
	}
	var ids []int64
	for _, account := range accounts {
		ids = append(ids, account.ID)
	}
	return accounts, s.lobby.Store.SetBans(ids, banned, reason)
}

// sharingKeys gives an account, and then all that its keys have opened, and theirs in turn.
// It follows no admin's key, and draws no admin's name into a ban.
func (l *Lobby) sharingKeys(first store.Account) ([]store.Account, error) {
	var found []store.Account
	seen := map[int64]bool{}
	followed := map[string]bool{}
	for queue := []store.Account{first}; len(queue) > 0; queue = queue[1:] {
		account := queue[0]
		if seen[account.ID] {
			continue
		}
		seen[account.ID] = true
		keys, err := l.Store.Signers(account.ID)
		if err != nil {
			return nil, err
		}
		isAdmins := !account.Banned && slices.ContainsFunc(keys, l.policy.isAdmin)
		if isAdmins && account.ID != first.ID {
			continue
		}
		found = append(found, account)
		for _, key := range keys {
			if l.policy.isAdmin(key) || followed[key] {
				continue
			}
			followed[key] = true
			holders, err := l.Store.KeyHolders(key)
			if err != nil {
				return nil, err
			}
			queue = append(queue, holders...)
		}
	}
	return found, nil
}

// alsoNamed is nil for no accounts.
func alsoNamed(format string, accounts []store.Account) []view.Block {
	if len(accounts) == 0 {
		return nil
	}
	var names []string
	for _, account := range accounts {
		names = append(names, account.Name)
	}
	return paragraph(format, strings.Join(names, ", "))
}
