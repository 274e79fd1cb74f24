// Package live steps a run on a goroutine of its own while a window watches.
// The window never touches the run or waits for it: it posts requests, which
// are carried out between steps, and reads the copies that are published.
package live

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"savannah/internal/window/input"
	"savannah/internal/window/view"
	"savannah/population"
)

// NormalPace is the steps a second of normal play.
const NormalPace = 4

// autosaveEvery is the most play that a crash can lose.
const autosaveEvery = 2 * time.Minute

// Run is a run that is being watched. Its methods never block, apart from Close.
type Run struct {
	latest atomic.Pointer[view.Snapshot]
	taken  atomic.Bool   // whether the window has read latest
	rate   atomic.Uint64 // a float's bits

	mutex    sync.Mutex
	requests []func(*game)
	notices  []Notice

	wake    chan struct{}
	stopped chan struct{}
	game    *game // the goroutine's alone, until it has stopped
}

// Notice is something to tell the user.
type Notice struct {
	Text     string // may be empty
	Failure  bool
	Arrival  view.ID       // a creature that has just been imported
	Hatched  bool          // it, or the one that the text names, came from an egg
	About    population.ID // whose page a press on it opens, if anybody's
	Exported []input.File
	Report   string // the path of a page to open
}

func start(g *game) *Run {
	r := &Run{game: g, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	r.publish()
	go r.loop()
	return r
}

// Latest returns the newest snapshot.
func (r *Run) Latest() *view.Snapshot {
	r.taken.Store(true)
	return r.latest.Load()
}

// Rate is the steps a second that the run has really been making.
func (r *Run) Rate() float64 { return math.Float64frombits(r.rate.Load()) }

// TakeNotices hands over the notices since the last call.
func (r *Run) TakeNotices() []Notice {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	notices := r.notices
	r.notices = nil
	return notices
}

func (r *Run) post(request func(*game)) {
	r.mutex.Lock()
	r.requests = append(r.requests, request)
	r.mutex.Unlock()
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

func (r *Run) loop() {
	defer close(r.stopped)
	g := r.game
	var meter meter
	for saved := time.Now(); !g.closing; {
		r.sleep(g.pacer.wait(time.Now()))
		served := r.serve()
		now := time.Now()
		stepping := g.pacer.take(now) && !g.unbegun()
		if stepping {
			g.step()
		}
		r.rate.Store(math.Float64bits(meter.note(now, stepping, g.pacer.pace)))
		if now.Sub(saved) > autosaveEvery {
			g.failed("save", g.save())
			saved = time.Now()
		}
		// Flat out, most steps are never seen, so a copy is made only once the last has been read.
		if served || stepping && (r.taken.Load() || g.pacer.wait(time.Now()) > 0) {
			r.publish()
		}
	}
}

func (r *Run) sleep(d time.Duration) {
	if d > 0 {
		select {
		case <-r.wake:
		case <-time.After(d):
		}
	}
}

func (r *Run) serve() bool {
	r.mutex.Lock()
	requests := r.requests
	r.requests = nil
	r.mutex.Unlock()
	for _, request := range requests {
		request(r.game)
	}
	return len(requests) > 0
}

func (r *Run) publish() {
	r.taken.Store(false)
	r.latest.Store(r.game.snapshot())
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.notices, r.game.notices = append(r.notices, r.game.notices...), nil
}
