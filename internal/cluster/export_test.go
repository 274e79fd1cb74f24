package cluster

// Pretend makes a link pass for one of another version.
func (l *Link) Pretend(name string) { l.engine = engine(name) }
