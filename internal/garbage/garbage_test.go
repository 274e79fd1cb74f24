package garbage

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func TestThePaceFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	percent := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	if Pace(); percent() <= 100 {
		t.Fatalf("a small heap may grow by only %d%%", percent())
	}
	large := make([]byte, 13*leastBytes)
	for tries := 0; percent() != leastPercent; tries++ {
		if tries == 1000 {
			t.Fatalf("a large heap may grow by %d%%", percent())
		}
		runtime.GC()
		time.Sleep(10 * time.Millisecond)
	}
	runtime.KeepAlive(large)
}
