package parallel_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"savannah/internal/parallel"
)

func ExamplePool_Run() {
	pool := parallel.NewPool(0)
	defer pool.Close()
	squares := make([]int, 6)
	pool.Run(len(squares), 2, func(first, end int) {
		for i := first; i < end; i++ {
			squares[i] = i * i
		}
	})
	fmt.Println(squares)
	// Output: [0 1 4 9 16 25]
}

func TestEachItemRunsOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	closed := parallel.NewPool(2)
	closed.Close()
	for _, pool := range []*parallel.Pool{nil, closed, parallel.NewPool(2), parallel.NewPool(3), parallel.NewPool(100)} {
		for loop := range 2000 {
			runs := make([]int, loop%70)
			pool.Run(len(runs), loop%5, func(first, end int) {
				for i := first; i < end; i++ {
					runs[i]++
				}
			})
			for i, n := range runs {
				if n != 1 {
					t.Fatalf("%d workers ran item %d of %d %d times", pool.Workers(), i, len(runs), n)
				}
			}
		}
		pool.Close()
	}
}

// Each item waits for the other, so the loop ends only if a sleeping helper
// wakes; the slow finish then sends the caller to sleep in its turn.
func TestSleepersWake(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	pool := parallel.NewPool(2)
	defer pool.Close()
	for range 5 {
		time.Sleep(5 * time.Millisecond)
		meeting, finished := make(chan struct{}), false
		pool.Run(2, 1, func(first, _ int) {
			if first == 0 {
				meeting <- struct{}{}
				return
			}
			<-meeting
			time.Sleep(5 * time.Millisecond)
			finished = true
		})
		if !finished {
			t.Fatal("Run returned before its work was done")
		}
	}
}

func BenchmarkBarrier(b *testing.B) {
	pool := parallel.NewPool(0)
	defer pool.Close()
	b.ReportAllocs()
	for b.Loop() {
		pool.Run(pool.Workers(), 1, func(int, int) {})
	}
}
