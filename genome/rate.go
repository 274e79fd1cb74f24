package genome

// Rate is the code shared by leaks, relaxations, reactions and half-lives:
// 0 is instant, and every 8 more roughly doubles the time taken.
type Rate uint8

var keepBySpeed = [...]uint16{0, 12965, 29149, 43707, 53520, 59224, 62300, 63897}

// Keep is the share, in 65536, of a value that one step leaves.
func (r Rate) Keep() uint16 {
	if r/8 == 31 {
		return 65535
	}
	return keepBySpeed[min(r/8, 7)]
}

// TickMask holds the bits that must all be set in a tick for it to step.
func (r Rate) TickMask() uint32 { return 1<<(max(r/8, 7)-7) - 1 }

// Due reports whether the rate steps on a tick.
func (r Rate) Due(tick uint32) bool { return ^tick&r.TickMask() == 0 }
