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
	list, inbox := &workerList{link: l, joined: make(chan struct{}, 1), present: map[string]lastReply{}, mismatched: map[string]identity{}}, l.conn.NewInbox()
	answers, err := l.conn.Subscribe(inbox, func(m *nats.Msg) {
		if worker, ok := readIdentity(m.Data); ok && worker.Cores > 0 {
			list.record(worker)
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
			list.dropAbsent()
		}
	}()
	return list, nil
}

func (list *workerList) record(worker identity) {
	list.mutex.Lock()
	defer list.mutex.Unlock()
	if worker.Engine != list.link.engine {
		if list.mismatched[worker.Name] != worker {
			list.link.note("Worker %q refuses this work: its engine is %q, and ours is %q.", worker.Name, worker.Engine, list.link.engine)
		}
		list.mismatched[worker.Name], list.lastMismatched = worker, worker
		return
	}
	before, known := list.present[worker.Name]
	list.present[worker.Name], list.total = lastReply{worker.Cores, time.Now()}, list.total+worker.Cores-before.cores
	if !known {
		list.link.note("Worker %q has joined; cores: %d.", worker.Name, list.total)
		select {
		case list.joined <- struct{}{}:
		default:
		}
	}
}

func (list *workerList) dropAbsent() {
	list.mutex.Lock()
	defer list.mutex.Unlock()
	for name, last := range list.present {
		if time.Since(last.at) > absentAfter {
			delete(list.present, name)
			list.total -= last.cores
			list.link.note("Worker %q has gone; cores: %d.", name, list.total)
		}
	}
}

func (list *workerList) cores() int {
	list.mutex.Lock()
	defer list.mutex.Unlock()
	return list.total
}

// otherEngine is the last worker heard from whose engine is another, if there was one.
func (list *workerList) otherEngine() (identity, bool) {
	list.mutex.Lock()
	defer list.mutex.Unlock()
	return list.lastMismatched, len(list.mismatched) > 0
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
