package main

// each runs body for every width of a column, counting its length down to zero.
func each(name string, length register, body func()) {
	defer borrow()()
	label(name)
	body()
	emit("SUBS $%d, %v", width, length)
	emit("BGT %s", name)
}

// repeating walks through a column that starts again when it runs out.
type repeating struct{ start, end, next register }

func repeat(name string) repeating {
	r := repeating{start: base(name), end: length(name), next: base(name)}
	emit("ADD %v, %v", r.start, r.end)
	return r
}

func (r repeating) take() vector {
	v := take(r.next, pair)
	emit("CMP %v, %v", r.end, r.next)
	emit("CSEL EQ, %v, %v, %v", r.start, r.next, r.next)
	return v
}
