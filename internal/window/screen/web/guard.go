package web

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// guard lets through only requests from our own page, and takes the secret off their paths.
func guard(secret string, next http.Handler) http.Handler {
	next = http.StripPrefix("/"+secret, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")

		given, _, slashed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		switch {
		case !isLoopback(r.Host):
			http.Error(w, "Savannah answers only at 127.0.0.1 or localhost.", http.StatusForbidden)
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host):
			http.Error(w, "Savannah answers only its own page.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(given), []byte(secret)) != 1:
			http.Error(w, "Open the whole address that 'savannah play' printed. It is new each time.", http.StatusForbidden)
		case !slashed:
			http.Redirect(w, r, "/"+secret+"/", http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isLoopback refuses another site's name that has been pointed at this machine. Any port will do, since a tunnel may change it.
func isLoopback(host string) bool {
	return slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, strings.ToLower((&url.URL{Host: host}).Hostname()))
}
