package cache

// Region is the least stretch of addresses that holds some spans. The zero Region is empty.
type Region struct{ first, end uintptr }

// Include widens the region to hold a span.
func (r *Region) Include(s Span) {
	first, end := uintptr(s.first()<<lineShift), uintptr(s.end()<<lineShift)
	if r.end == 0 {
		r.first = first
	}
	r.first, r.end = min(r.first, first), max(r.end, end)
}
