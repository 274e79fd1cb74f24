package wild

// Island is which of a run's islands a Run is, from 1. The zero value is a savannah alone.
type Island struct{ Number, Of int }

// seed gives each island a map and random streams of its own.
func (i Island) seed(run uint64) uint64 {
	const spread = 0x9e3779b97f4a7c15 // odd, so no two islands share a seed
	return run + uint64(i.Number)*spread
}

// next is the first number after last that is this island's to give. The
// islands take the numbers in turn, so they never need to ask each other.
func next[T ~int64](i Island, last T) T {
	if i.Of == 0 {
		return last + 1
	}
	count := T(i.Of)
	return last + 1 + (T(i.Number-1)+count-last%count)%count
}
