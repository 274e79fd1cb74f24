package main

// linkList walks through grouped links. Its pointer rests on a link's last
// field, end, so that reading the next link's moves it on.
type linkList struct{ link, last, outputs register }

func newLinkList() linkList {
	l := linkList{link: base("links"), outputs: base("outputs")}
	emit("SUB $(Link__size-Link_end), %v", l.link)
	l.last = scalar("MADD %v, %v, %v", length("links"), l.link, scalar("MOVD $Link__size"))
	return l
}

// advance moves to the next link, and returns what ends there.
func (l linkList) advance() register { return scalar("MOVBU.W Link__size(%v)", l.link) }

func (l linkList) field(move, name string) register {
	return scalar("%s (Link_%s-Link_end)(%v)", move, name, l.link)
}

// output reads the output whose place is in a field.
func (l linkList) output(name string) register {
	return scalar("MOVBU (%v)(%v)", l.outputs, l.field("MOVHU", name))
}
