package cluster

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
)

// Server says where a NATS server is and how to prove ourselves to it.
type Server struct {
	URL            string // it may hold a password or a token
	User, Password string // used if the URL has none
	// The rest are paths, each of which may be empty.
	CredentialsFile string
	CAFile          string
	CertFile        string
	KeyFile         string
}

// ErrURL is the error for a URL that is not a server's. It does not repeat the
// URL, since there is no telling which part of a wrong one is the password.
var ErrURL = errors.New("give one server's URL, as in nats://HOST:4222 or tls://USER@HOST:4222; a password with punctuation in it belongs in NATS_PASSWORD")

// address parses the URL, so that the library never has a reason to quote it.
func (s Server) address() (*url.URL, error) {
	text := strings.TrimSpace(s.URL)
	if !strings.Contains(text, "://") {
		text = "nats://" + text
	}
	u, err := url.Parse(text)
	// The library takes a comma to begin another URL.
	if err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" || strings.ContainsAny(text, ",?#") ||
		!slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme) {
		return nil, ErrURL
	}
	return u, nil
}

// connect returns a connection, and a name for the server that is safe to show.
func (s Server) connect(options ...nats.Option) (*nats.Conn, string, error) {
	u, err := s.address()
	if err != nil {
		return nil, "", err
	}
	if _, hasPassword := u.User.Password(); u.User != nil && !hasPassword && s.Password != "" {
		u.User = url.UserPassword(u.User.Username(), s.Password)
	}
	options = append(options, nats.UserInfo(s.User, s.Password))
	if s.CredentialsFile != "" {
		options = append(options, nats.UserCredentials(s.CredentialsFile))
	}
	if s.CAFile != "" {
		options = append(options, nats.RootCAs(s.CAFile))
	}
	if s.CertFile != "" || s.KeyFile != "" {
		options = append(options, nats.ClientCert(s.CertFile, s.KeyFile))
	}
	name := u.Scheme + "://" + u.Host
	conn, err := nats.Connect(u.String(), options...)
	if err != nil {
		return nil, name, explain(name, err)
	}
	return conn, name, nil
}

// explain says what to do about a failure to connect.
func explain(server string, err error) error {
	switch {
	case errors.Is(err, nats.ErrAuthorization):
		return fmt.Errorf("the NATS server at %s refused the user name or password; check NATS_USER and NATS_PASSWORD, or those in the URL", server)
	case errors.Is(err, nats.ErrNoServers):
		return fmt.Errorf("no NATS server answers at %s; check the address, or start one with 'nats-server -js'", server)
	case strings.Contains(err.Error(), "x509:"):
		return fmt.Errorf("cannot trust the NATS server at %s (%w); NATS_CA names the certificate of the authority that signed its own", server, err)
	}
	return fmt.Errorf("cannot connect to the NATS server at %s: %w", server, err)
}
