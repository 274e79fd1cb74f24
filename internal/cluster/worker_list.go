package cluster

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

// absentAfter is how long after its last answer a worker is taken to have left.
const absentAfter = 5 * tick

// workerList is a coordinator's list of workers. It assigns nothing: it only tells
// how much work to keep queued, and what to say when there is nobody to do it.
type workerList struct {
	link   *Link
	joined chan struct{} // has a value after a worker has joined

	mutex          sync.Mutex
	present        map[string]lastReply
	total          int                 // of the cores present
	mismatched     map[string]identity // workers of other engines
	lastMismatched identity            // the latest of them
}

type lastReply struct {
	cores int
	at    time.Time
}

// watchWorkers keeps a list up to date until the context ends.
func (l *Link) watchWorkers(ctx context.Context, caller string) (*workerList, error) {
	r, inbox := &workerList{link: l, joined: make(chan struct{}, 1), present: map[string]lastReply{}, mismatched: map[string]identity{}}, l.conn.NewInbox()
	answers, err := l.conn.Subscribe(inbox, func(m *nats.Msg) {
		if worker, ok := readIdentity(m.Data); ok && worker.Cores > 0 {
			r.record(worker)
		}
	})
	if err != nil {
		return nil, err
	}
	go func() {
		defer func() { _ = answers.Unsubscribe() }() // it fails only once the link is closed
		for again := true; again; again = pause(ctx, tick) {
			if l.conn.IsConnected() {
				_ = l.conn.PublishRequest(presenceSubject, inbox, identity{Name: caller, Engine: l.engine}.marshal()) // a lost call is made again
			}
			r.dropAbsent()
		}
	}()
	return r, nil
}

func (r *workerList) record(worker identity) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if worker.Engine != r.link.engine {
		if r.mismatched[worker.Name] != worker {
			r.link.note("Worker %q refuses this work: its engine is %q, and ours is %q.", worker.Name, worker.Engine, r.link.engine)
		}
		r.mismatched[worker.Name], r.lastMismatched = worker, worker
		return
	}
	before, known := r.present[worker.Name]
	r.present[worker.Name], r.total = lastReply{worker.Cores, time.Now()}, r.total+worker.Cores-before.cores
	if !known {
		r.link.note("Worker %q has joined; cores: %d.", worker.Name, r.total)
		select {
		case r.joined <- struct{}{}:
		default:
		}
	}
}

func (r *workerList) dropAbsent() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for name, last := range r.present {
		if time.Since(last.at) > absentAfter {
			delete(r.present, name)
			r.total -= last.cores
			r.link.note("Worker %q has gone; cores: %d.", name, r.total)
		}
	}
}

func (r *workerList) cores() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.total
}

// otherEngine is the last worker heard from whose engine is another, if there was one.
func (r *workerList) otherEngine() (identity, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.lastMismatched, len(r.mismatched) > 0
}

// announce makes a worker known to coordinators, and says whose work it refuses.
func (l *Link) announce(worker identity) (*nats.Subscription, error) {
	refused := map[identity]bool{}
	return l.conn.Subscribe(presenceSubject, func(m *nats.Msg) {
		caller, ok := readIdentity(m.Data)
		if !ok {
			return
		}
		if caller.Engine != worker.Engine && !refused[caller] {
			refused[caller] = true
			l.note("Refusing work from %q: its engine is %q, and ours is %q.", caller.Name, caller.Engine, worker.Engine)
		}
		_ = m.Respond(worker.marshal()) // the roll is called again
	})
}
