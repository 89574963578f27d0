package lobby

import (
	"cmp"
	"crypto/rand"
	"errors"
	"time"

	"clew/game/view"
	"clew/store"
)

const linkLife = 10 * time.Minute

// WebLink carries out the "web" verb.
func (s *Session) WebLink(view.Web) ([]view.Block, error) {
	site := s.linkSite()
	if site == "" {
		return nil, errors.New(`this server has no web page; its host can add one with "--web", and "clew web" plays on your own machine`)
	}
	return s.exclusively(func() ([]view.Block, error) { return s.makeLink(site) })
}

// linkSite is empty without a web door.
func (s *Session) linkSite() string { return cmp.Or(s.site, s.lobby.WebURL) }

// RaceLinks gives the link that joins a race and the one that shows it, or nothing without a web door.
func (s *Session) RaceLinks(race view.RaceLinks) []view.Block {
	site := s.linkSite()
	if site == "" {
		return nil
	}
	// Each link has a line of its own, where it is easy to copy.
	return []view.Block{
		view.Format("To join from a browser:"),
		view.Text{{Text: JoinLink(site, race.Code)}},
		view.Format("To show it on a projector:"),
		view.Text{{Text: site + "/race/" + race.Code}},
	}
}

// JoinLink opens the game's page, which then joins a race.
func JoinLink(site, code string) string { return site + "/?join=" + code }

func (s *Session) makeLink(site string) ([]view.Block, error) {
	if s.isUnregistered() {
		return nil, errUnregistered
	}
	if s.token.Hash != "" && !s.tokenStillOpens() {
		return nil, errors.New("this browser is no longer remembered, so log in again first")
	}
	link, err := s.lobby.newLink(site, store.Token{Account: s.account.ID, Fingerprint: s.cameThrough(), Maker: s.token.Hash})
	if err != nil {
		return nil, s.storeFailure(err)
	}
	s.lobby.Log.Info("link made", "name", s.account.Name)
	advice := paragraph("This link opens the game as {} in a browser. It works once, within 10 minutes. Give it to nobody else.", s.account.Name)
	// The link comes last, on a line of its own, where a script finds it.
	return append(advice, view.Text{{Text: link}}), nil
}

func (s *Session) tokenStillOpens() bool {
	_, _, err := s.lobby.Store.Token(s.token.Hash)
	return err == nil
}

// cameThrough is the fingerprint of the key that opened this session, or that its browser was linked through.
func (s *Session) cameThrough() string { return cmp.Or(s.key.Fingerprint, s.token.Fingerprint) }

// LinkTo gives a one-time link to any account. It is for whoever started the server.
func (l *Lobby) LinkTo(account int64) (string, error) {
	return l.newLink(l.WebURL, store.Token{Account: account})
}

// newLink puts the secret after a #, which a browser sends to no server, proxy or log.
func (l *Lobby) newLink(site string, token store.Token) (string, error) {
	secret := rand.Text()
	token.Hash = hashOf(secret)
	token.Link = true
	token.Expires = time.Now().Add(linkLife).Unix()
	return site + "/#link=" + secret, l.Store.SaveToken(token, maxTokens)
}
