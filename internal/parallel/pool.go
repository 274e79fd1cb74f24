package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool is a set of workers that share out loops. A nil Pool runs them on the
// caller alone.
type Pool struct {
	shares []share
	job    func(first, end int)
	grain  atomic.Uint64

	_        cacheLine
	loops    atomic.Uint64 // started so far; idle helpers watch it
	sleepers atomic.Int32
	closed   atomic.Bool
	_        cacheLine
	left     atomic.Int64 // items not yet finished
	waiting  atomic.Bool  // the caller is asleep on done

	wake, done chan struct{}
	helpers    sync.WaitGroup
}

type cacheLine [64]byte

// share is one worker's part of a loop: the next item in the low half, and the
// end in the high half. A worker gets the same part each time, so its data
// stays in its cache, and helps with the others' parts when it has finished.
type share struct {
	span atomic.Uint64
	_    cacheLine
}

// spins is how many times a worker looks for news before it sleeps: some tens
// of microseconds, which bridges the serial parts of a step but soon hands the
// core to anyone else who needs it.
const spins = 100_000

// NewPool starts a pool in which the caller of Run is one of the workers. Zero,
// or more workers than Go has processors, gives one for each processor.
func NewPool(workers int) *Pool {
	if processors := runtime.GOMAXPROCS(0); workers <= 0 || workers > processors {
		workers = processors
	}
	p := &Pool{shares: make([]share, workers), wake: make(chan struct{}, workers), done: make(chan struct{}, 1)}
	for worker := 1; worker < workers; worker++ {
		p.helpers.Go(func() { p.help(worker) })
	}
	return p
}

// Workers is the number of workers, the caller included.
func (p *Pool) Workers() int {
	if p == nil {
		return 1
	}
	return len(p.shares)
}

// Close stops the workers and waits for them.
func (p *Pool) Close() {
	if p != nil && !p.closed.Swap(true) {
		close(p.wake)
		p.helpers.Wait()
	}
}

// Run calls job on ranges of at most grain items that together cover 0 to n
// (on one range, if no help is to be had), and returns when all are done. It
// waits only for work that has been started, never for a worker to turn up, so
// it loses little when cores are scarce. It allocates nothing, and must not be
// called by two goroutines at once or from a job.
func (p *Pool) Run(n, grain int, job func(first, end int)) {
	if p.Workers() == 1 || n <= grain || p.closed.Load() {
		job(0, n)
		return
	}
	p.job = job
	p.grain.Store(uint64(max(1, grain)))
	p.left.Store(int64(n))
	for i := range p.shares {
		first, end := n*i/len(p.shares), n*(i+1)/len(p.shares)
		p.shares[i].span.Store(uint64(end)<<32 | uint64(first))
	}
	p.loops.Add(1)
	for range p.sleepers.Load() {
		signal(p.wake)
	}
	p.work(0)
	p.await()
}

// work takes ranges until none is left. It reads the job only while it holds
// unfinished items, and so cannot mistake one loop for the next.
func (p *Pool) work(worker int) {
	finished := int64(0)
	for i := range p.shares {
		span := &p.shares[(worker+i)%len(p.shares)].span
		for {
			old := span.Load()
			first, end := old&(1<<32-1), old>>32
			if first >= end {
				break
			}
			if next := min(first+p.grain.Load(), end); span.CompareAndSwap(old, end<<32|next) {
				p.job(int(first), int(next))
				finished += int64(next - first)
			}
		}
	}
	if finished > 0 && p.left.Add(-finished) == 0 && p.waiting.Load() {
		signal(p.done)
	}
}

func (p *Pool) await() {
	for range spins {
		if p.left.Load() == 0 {
			return
		}
	}
	p.waiting.Store(true)
	for p.left.Load() != 0 {
		<-p.done
	}
	p.waiting.Store(false)
}

func (p *Pool) help(worker int) {
	for seen := uint64(0); !p.closed.Load(); {
		for i := 0; i < spins && p.loops.Load() == seen; i++ {
			continue
		}
		if latest := p.loops.Load(); latest != seen {
			seen = latest
			p.work(worker)
			continue
		}
		p.sleepers.Add(1)
		if p.loops.Load() == seen {
			<-p.wake
		}
		p.sleepers.Add(-1)
	}
}

// signal leaves a token in a channel, unless it is full of them.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
