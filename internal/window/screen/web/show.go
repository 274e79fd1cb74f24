package web

import (
	"context"
	"time"

	"github.com/coder/websocket"

	"savannah/internal/window/input"
	"savannah/internal/window/screen"
)

const (
	// Frames are spaced so as to send about bytesPerSecond, within these two bounds.
	shortestFrame, longestFrame = time.Second / 60, time.Second / 20
	bytesPerSecond              = 800_000
	// maxUndrawn keeps a slow page or link from falling behind.
	maxUndrawn = 3
	// patience is how long a page may leave its frames undrawn and still count as watching.
	patience = 3 * time.Second
	// maxPixels bounds a canvas's side.
	maxPixels = 8192
)

// Show shows a game's frames to the newest page that has connected, until the game or the context ends.
func (s *Server) Show(ctx context.Context, nextFrame screen.FrameFunc) {
	show := &show{nextFrame: nextFrame, size: screen.Fit(1280, 800, 1), open: true}
	timer := time.NewTimer(0)
	for show.open && ctx.Err() == nil {
		var reports chan report
		if show.viewer != nil {
			reports = show.viewer.reports
		}
		select {
		case <-ctx.Done():
		case v := <-s.arrivals:
			show.drop(replaced)
			show.viewer, show.encoder, show.undrawn = v, newEncoder(), 0
		case file := <-s.uploads:
			show.events = append(show.events, input.Event{Kind: input.Dropped, Files: []input.File{file}})
			if !show.watching {
				show.leave()
			}
		case r, connected := <-reports:
			if connected {
				show.take(r)
			} else {
				show.drop(stalled)
			}
		case <-timer.C:
			show.tick(ctx)
		}
		timer.Reset(show.wait())
	}
	show.leave()
	if show.viewer != nil {
		heard := make(chan struct{})
		go func() { show.viewer.dismiss(gameOver); close(heard) }()
		select {
		case <-heard:
		case <-time.After(time.Second / 2): // the run is waiting to be saved
		}
	}
}

// show is a game, and the page that it is shown to.
type show struct {
	nextFrame screen.FrameFunc
	open      bool
	events    []input.Event

	viewer        *viewer
	encoder       *encoder
	width, height int
	size          screen.Size
	watching      bool
	behind        bool // it ran out of patience, and is watching again once it draws
	undrawn       int
	sent, due     time.Time
}

func (s *show) take(r report) {
	switch r.Kind {
	case "size":
		s.width, s.height = int(min(max(r.X, 1), maxPixels)), int(min(max(r.Y, 1), maxPixels))
		s.size = screen.Fit(s.width, s.height, min(max(r.Amount, .25), 4))
		s.watching, s.sent = true, time.Now()
	case "drawn":
		s.undrawn, s.watching, s.behind = max(s.undrawn-1, 0), s.watching || s.behind, false
	case "hidden":
		s.leave()
	default:
		if event, known := r.event(s.size.Scale); known && s.watching {
			s.events = append(s.events, event)
			if event.Kind == input.Pressed {
				s.due = s.sent.Add(shortestFrame)
			}
		}
	}
}

func (s *show) wait() time.Duration {
	switch {
	case !s.watching:
		return time.Hour
	case s.undrawn >= maxUndrawn:
		return time.Until(s.sent.Add(patience))
	}
	return time.Until(s.due)
}

func (s *show) tick(ctx context.Context) {
	if !s.watching {
		return
	}
	if s.undrawn >= maxUndrawn {
		s.leave()
		s.behind = true
		return
	}
	began := time.Now()
	var frame screen.Frame
	frame, s.open = s.nextFrame(s.events, s.size)
	s.events = s.events[:0]
	message, err := s.encoder.encode(frame, s.width, s.height, s.size.Scale)
	if err == nil {
		ctx, cancel := context.WithTimeout(ctx, 10*patience)
		defer cancel()
		err = s.viewer.socket.Write(ctx, websocket.MessageBinary, message)
	}
	if err != nil {
		s.drop(stalled)
		return
	}
	s.undrawn++
	s.sent, s.due = time.Now(), began.Add(min(max(time.Duration(len(message))*time.Second/bytesPerSecond, shortestFrame), longestFrame))
}

// leave hands the game its last events, and tells it that nobody is watching.
func (s *show) leave() {
	_, open := s.nextFrame(append(s.events, input.Event{Kind: input.Away}), s.size)
	s.events, s.open, s.watching, s.behind = nil, s.open && open, false, false
}

func (s *show) drop(why websocket.StatusCode) {
	if s.viewer != nil {
		go s.viewer.dismiss(why)
		s.viewer, s.encoder = nil, nil
		s.leave()
	}
}
