//go:build !linux

package cache

// JoinPages does nothing here: only Linux joins pages on request.
func (Region) JoinPages() {}
