package cluster

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

// absence is how long after its last answer a worker is taken to have left.
const absence = 5 * beat

// roll is a coordinator's list of workers. It assigns nothing: it only tells
// how much work to keep queued, and what to say when there is nobody to do it.
type roll struct {
	link   *Link
	joined chan struct{} // has a value after a worker has joined

	mutex    sync.Mutex
	present  map[string]answer
	total    int              // of the cores present
	refusers map[string]badge // workers of other engines
	refuser  badge            // the latest of them
}

type answer struct {
	cores int
	at    time.Time
}

// callRoll keeps a roll up to date until the context ends.
func (l *Link) callRoll(ctx context.Context, caller string) (*roll, error) {
	r, inbox := &roll{link: l, joined: make(chan struct{}, 1), present: map[string]answer{}, refusers: map[string]badge{}}, l.conn.NewInbox()
	answers, err := l.conn.Subscribe(inbox, func(m *nats.Msg) {
		if worker, ok := readBadge(m.Data); ok && worker.Cores > 0 {
			r.hear(worker)
		}
	})
	if err != nil {
		return nil, err
	}
	go func() {
		defer func() { _ = answers.Unsubscribe() }() // it fails only once the link is closed
		for again := true; again; again = pause(ctx, beat) {
			if l.conn.IsConnected() {
				_ = l.conn.PublishRequest(rollSubject, inbox, badge{Name: caller, Engine: l.engine}.marshal()) // a lost call is made again
			}
			r.strikeAbsent()
		}
	}()
	return r, nil
}

func (r *roll) hear(worker badge) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if worker.Engine != r.link.engine {
		if r.refusers[worker.Name] != worker {
			r.link.note("Worker %q refuses this work: its engine is %q, and ours is %q.", worker.Name, worker.Engine, r.link.engine)
		}
		r.refusers[worker.Name], r.refuser = worker, worker
		return
	}
	before, known := r.present[worker.Name]
	r.present[worker.Name], r.total = answer{worker.Cores, time.Now()}, r.total+worker.Cores-before.cores
	if !known {
		r.link.note("Worker %q has joined; cores: %d.", worker.Name, r.total)
		select {
		case r.joined <- struct{}{}:
		default:
		}
	}
}

func (r *roll) strikeAbsent() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for name, last := range r.present {
		if time.Since(last.at) > absence {
			delete(r.present, name)
			r.total -= last.cores
			r.link.note("Worker %q has gone; cores: %d.", name, r.total)
		}
	}
}

func (r *roll) cores() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.total
}

// stranger is the last worker heard from whose engine is another, if there was one.
func (r *roll) stranger() (badge, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.refuser, len(r.refusers) > 0
}

// answerRoll makes a worker known to coordinators, and says whose work it refuses.
func (l *Link) answerRoll(worker badge) (*nats.Subscription, error) {
	refused := map[badge]bool{}
	return l.conn.Subscribe(rollSubject, func(m *nats.Msg) {
		caller, ok := readBadge(m.Data)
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
