package intern

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

func TestEqualListsAreOneAndOthersAreNot(t *testing.T) {
	var lists Lists[int32]
	given := []int32{1, 2, 3, 4, 5}
	first, second := lists.Get(given), lists.Get(slices.Clone(given))
	given[4] = 6
	other := lists.Get(given)
	if &first[0] != &second[0] || first[4] != 5 || !slices.Equal(other, given) || &other[0] == &given[0] {
		t.Errorf("got %v at %p, %v at %p and %v at %p", first, first, second, second, other, other)
	}
}

func TestAValueLastsAsLongAsItsUse(t *testing.T) {
	var table Table[int, [64]int]
	get := func(key int) *[64]int { return table.Get(key, func() *[64]int { return &[64]int{key} }) }
	kept := get(0)
	for key := range 100 {
		get(key)
	}
	held := func() int {
		table.mutex.Lock()
		defer table.mutex.Unlock()
		return len(table.values)
	}
	for try := 0; held() > 1; try++ {
		if try == 1000 {
			t.Fatalf("the table still holds %d values", held())
		}
		runtime.GC()
		time.Sleep(10 * time.Millisecond)
	}
	if get(0) != kept {
		t.Error("a value in use was made again")
	}
}
