package web

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/screen"
	"savannah/saves"
)

// serve shows a game on a server of the test's own.
func serve(t *testing.T, nextFrame screen.FrameFunc) *Server {
	s, err := Listen(0)
	must(t, err)
	ended := make(chan struct{})
	go func() { s.Show(t.Context(), nextFrame); close(ended) }()
	t.Cleanup(func() { <-ended; must(t, s.Close()) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// blank is a game that draws nothing, and passes on the files that it is given.
func blank(files chan<- input.File) screen.FrameFunc {
	return func(events []input.Event, _ screen.Size) (screen.Frame, bool) {
		for _, event := range events {
			for _, file := range event.Files {
				files <- file
			}
		}
		return screen.Frame{Picture: new(art.Picture)}, true
	}
}

func statusOf(t *testing.T, method, url string, body io.Reader, host, origin string) int {
	request, err := http.NewRequest(method, url, body)
	must(t, err)
	request.Host = host // only the header: the request still goes to the test's server
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	if strings.HasSuffix(url, "frames") {
		for name, value := range map[string]string{"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="} {
			request.Header.Set(name, value)
		}
	}
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	must(t, err)
	must(t, response.Body.Close())
	return response.StatusCode
}

func TestOnlyOurOwnPageIsAnswered(t *testing.T) {
	s := serve(t, blank(make(chan input.File, 99)))
	own := s.listener.Addr().String()
	if !s.listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("it listens at %s", own)
	}
	for path, method := range map[string]string{"": "GET", "main.js": "GET", "frames": "GET", "import": "POST"} {
		for _, c := range []struct {
			secret, host, origin string
			allowed              bool
		}{
			{s.secret + "/", own, "", true},
			{s.secret + "/", own, "http://" + own, true},
			{s.secret + "/", "localhost:9", "http://localhost:9", true}, // through a tunnel
			{"", own, "", false},
			{s.secret[1:] + "/", own, "", false},
			{s.secret + "X/", own, "", false},
			{s.secret + "/", "foreign.example", "", false},
			{s.secret + "/", "localhost.foreign.example", "http://localhost.foreign.example", false},
			{s.secret + "/", own, "http://foreign.example", false},
			{s.secret + "/", own, "http://127.0.0.1:9", false},
			{s.secret + "/", own, "null", false},
		} {
			status := statusOf(t, method, "http://"+own+"/"+c.secret+path, nil, c.host, c.origin)
			if c.allowed && status >= 300 || !c.allowed && status != http.StatusForbidden {
				t.Errorf("%q with %+v gave %d", path, c, status)
			}
		}
	}
	for _, path := range []string{"../server.go", "%2e%2e/server.go", "..%2fserver.go"} {
		if status := statusOf(t, "GET", s.Address()+path, nil, own, ""); status < 400 {
			t.Errorf("%s gave %d", path, status)
		}
	}
}

func TestAnUploadPastTheLimitIsRefusedAndTheUserTold(t *testing.T) {
	files := make(chan input.File, 1)
	s := serve(t, blank(files))
	for size, want := range map[int]int{saves.MaxFileBytes: http.StatusNoContent, saves.MaxFileBytes + 1: http.StatusRequestEntityTooLarge} {
		// A reader that hides its length makes the server count.
		status := statusOf(t, "POST", s.Address()+"import?name=pet.gen", io.MultiReader(bytes.NewReader(make([]byte, size))), "localhost", "")
		if file := <-files; status != want || file.Name != "pet.gen" || (file.Err == nil) != (len(file.Data) == size) {
			t.Errorf("%d bytes gave %d, and the game %d bytes and %v", size, status, len(file.Data), file.Err)
		}
	}
}

func TestANewPageTakesOverAndNonsenseEndsOnlyItsOwnConnection(t *testing.T) {
	s := serve(t, blank(nil))
	dial := func() *websocket.Conn {
		socket, _, err := websocket.Dial(t.Context(), s.Address()+"frames", nil)
		must(t, err)
		t.Cleanup(func() { _ = socket.CloseNow() })
		must(t, socket.Write(t.Context(), websocket.MessageText, []byte(`{"kind":"size","x":-5,"y":1e99}`)))
		_, _, err = socket.Read(t.Context())
		must(t, err)
		return socket
	}
	ending := func(socket *websocket.Conn) (err error) {
		for err == nil {
			_, _, err = socket.Read(context.Background())
		}
		return err
	}
	first, second := dial(), dial()
	if err := ending(first); websocket.CloseStatus(err) != replaced {
		t.Errorf("the first page was told %v", err)
	}
	must(t, second.Write(t.Context(), websocket.MessageText, []byte("nonsense")))
	_ = ending(second)
	dial()
}
