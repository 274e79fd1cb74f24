package web

import (
	"context"
	"encoding/json"
	"net/http"
	"unicode/utf8"

	"github.com/coder/websocket"

	"savannah/internal/window/input"
)

// viewer is one connection of one page.
type viewer struct {
	socket  *websocket.Conn
	reports chan report // closed when the connection is lost
	done    chan struct{}
}

// report is one message from the page. Places and sizes are in the canvas's pixels.
type report struct {
	Kind           string // a key of eventKinds, or "size", "drawn" or "hidden"
	X, Y           float64
	Button         int     // as the DOM numbers them
	Key, Code      string  // as the DOM names them
	Amount         float64 // notches, a pinch's spread, or the pixels to a CSS pixel
	Shift, Command bool
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(1 << 10)
	v := &viewer{socket: socket, reports: make(chan report, 64), done: make(chan struct{})}
	defer close(v.reports)
	select {
	case s.arrivals <- v:
	case <-s.closed:
		return
	}
	for {
		var next report
		if _, data, err := socket.Read(context.Background()); err != nil || json.Unmarshal(data, &next) != nil {
			return
		}
		select {
		case v.reports <- next:
		case <-v.done: // reading goes on until the page has heard why
		}
	}
}

// The reasons for closing a connection, which page/main.js knows too.
const (
	gameOver = websocket.StatusNormalClosure
	replaced = websocket.StatusCode(4000)
	stalled  = websocket.StatusTryAgainLater
)

// dismiss says why the connection ends, and waits a few seconds at most for the page to hear.
func (v *viewer) dismiss(why websocket.StatusCode) {
	close(v.done)
	_ = v.socket.Close(why, "") // it may have gone already
}

var eventKinds = map[string]input.Kind{
	"move": input.Moved, "leave": input.Left, "press": input.Pressed, "release": input.Released, "scroll": input.Scrolled,
	"pinch": input.Pinched, "keydown": input.KeyDown, "keyup": input.KeyUp, "type": input.Typed,
}

var buttons = map[int]input.Button{0: input.Primary, 1: input.Middle, 2: input.Secondary}

var namedKeys = map[string]input.Key{
	"Enter": input.Enter, "Escape": input.Escape, "Backspace": input.Backspace, "Tab": input.Tab, "F1": input.Help,
	"ArrowLeft": input.ArrowLeft, "ArrowRight": input.ArrowRight, "ArrowUp": input.ArrowUp, "ArrowDown": input.ArrowDown,
}

// usKeys is what a US keyboard types with the keys whose codes do not end in it.
var usKeys = map[string]rune{"BracketLeft": '[', "BracketRight": ']', "Period": '.', "Minus": '-', "Equal": '='}

// event is what a report means to a game drawn at some scale, if it means anything.
func (r report) event(scale float64) (input.Event, bool) {
	kind, known := eventKinds[r.Kind]
	place := func(pixels float64) float64 { return min(max(pixels, -maxPixels), maxPixels) / scale }
	event := input.Event{Kind: kind, X: place(r.X), Y: place(r.Y), Shift: r.Shift, Command: r.Command}
	letter, width := utf8.DecodeRuneInString(r.Key)
	switch kind {
	case input.Pressed, input.Released:
		event.Button, known = buttons[r.Button]
	case input.Scrolled:
		event.Scroll = min(max(r.Amount, -20), 20)
	case input.Pinched:
		event.Spread = min(max(r.Amount, .1), 10)
	case input.Typed:
		event.Letter = letter
	case input.KeyDown, input.KeyUp:
		if event.Key, known = namedKeys[r.Key]; !known && width == len(r.Key) {
			onUS := usKeys[r.Code]
			if last, _ := utf8.DecodeLastRuneInString(r.Code); last < 'a' {
				onUS = last // of KeyS or Digit1
			}
			event.Key, known = input.LayoutKey(letter, onUS), true
		}
	}
	return event, known
}
