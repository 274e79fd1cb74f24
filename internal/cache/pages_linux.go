package cache

import "syscall"

// JoinPages asks the system to hold a region in huge pages, which spares a crowd most of
// its look-ups of addresses. Linux does so from 6.1 on, where it has the memory. No
// content changes, and a refusal costs only speed.
func (r Region) JoinPages() {
	const collapse, huge = 25, 2 << 20 // MADV_COLLAPSE, and the usual size of such a page
	if first := r.first &^ (huge - 1); r.end > 0 {
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, first, (r.end-first+huge-1)&^(huge-1), collapse)
	}
}
