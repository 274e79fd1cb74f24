// Package garbage paces the garbage collector to suit the heap. Go's own rule, that the
// heap may double, collects a small population too often and gives a large one a second heap.
package garbage

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Garbage may grow by the larger of these before it is collected.
const (
	leastBytes   = 24 << 20
	leastPercent = 8
)

// Pace sets the pace now and after every collection, for the life of the program,
// unless the user has set it with GOGC.
func Pace() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(percentFor(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*int), func(struct{}) { Pace() }, struct{}{}) // nothing keeps it, so the next collection calls back
}

func percentFor(live uint64) int {
	const smallestHeap = 4 << 20 // Go reckons with no less
	return max(leastPercent, int(100*leastBytes/max(live, smallestHeap)))
}
