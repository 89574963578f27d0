package web

import (
	"net/http"
	"net/url"
	"time"
)

// cookieName holds the port, because a browser shares a host's cookies among all its ports.
func (s *Server) cookieName(r *http.Request) string {
	site := s.URL
	if site == nil {
		site = &url.URL{Host: r.Host}
	}
	name := "clew"
	if site.Port() != "" {
		name += "-" + site.Port()
	}
	if s.isHTTPS() {
		return "__Host-" + name // which no other host or scheme can overwrite
	}
	return name
}

// tokenOf is empty for a request with no cookie of ours.
func (s *Server) tokenOf(r *http.Request) string {
	cookie, err := r.Cookie(s.cookieName(r))
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie removes the cookie if life is negative.
func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, token string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name:     s.cookieName(r),
		Value:    token,
		Path:     "/",
		MaxAge:   int(life.Seconds()),
		HttpOnly: true,
		Secure:   s.isHTTPS(),
		SameSite: http.SameSiteStrictMode,
	})
}
