// Package web shows the game in a browser. The page, in the folder of that
// name, only draws, plays sounds and reports input.
//
//   - What is served, and to whom: server.go and guard.go.
//   - When frames are made: show.go. What the page reports: viewer.go.
//   - A frame on the wire: encoder.go, with textures.go, quad.go and stamps.go.
package web

import (
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"savannah/internal/window/input"
	"savannah/saves"
)

//go:embed page
var embedded embed.FS

// Server serves the page on this machine's loopback address.
type Server struct {
	listener net.Listener
	http     http.Server
	secret   string
	arrivals chan *viewer
	uploads  chan input.File
	closed   chan struct{}
}

// Listen starts a server on a port, or on any free one for 0.
func Listen(port int) (*Server, error) {
	page, err := fs.Sub(embedded, "page")
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, secret: rand.Text(), arrivals: make(chan *viewer), uploads: make(chan input.File), closed: make(chan struct{})}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /frames", s.connect)
	routes.HandleFunc("POST /import", s.upload)
	routes.Handle("GET /", http.FileServerFS(page))
	s.http = http.Server{Handler: guard(s.secret, routes), ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = s.http.Serve(listener) }() // it ends at Close
	return s, nil
}

// Address is the page's. Whoever has it can play.
func (s *Server) Address() string { return fmt.Sprintf("http://%s/%s/", s.listener.Addr(), s.secret) }

// Close stops the server.
func (s *Server) Close() error {
	close(s.closed)
	return s.http.Close()
}

var errTooLarge = fmt.Errorf("it is larger than %s; check that it is the file you meant", humanize.IBytes(saves.MaxFileBytes))

// upload hands a file to the game, which tells the user of any failure.
func (s *Server) upload(w http.ResponseWriter, r *http.Request) {
	file, status := input.File{Name: fmt.Sprintf("%.100s", r.URL.Query().Get("name"))}, http.StatusNoContent
	if r.ContentLength <= saves.MaxFileBytes {
		file.Data, file.Err = io.ReadAll(http.MaxBytesReader(w, r.Body, saves.MaxFileBytes))
	}
	if _, over := errors.AsType[*http.MaxBytesError](file.Err); over || r.ContentLength > saves.MaxFileBytes {
		file.Data, file.Err, status = nil, errTooLarge, http.StatusRequestEntityTooLarge
	}
	select {
	case s.uploads <- file:
		w.WriteHeader(status)
	case <-r.Context().Done():
	}
}
