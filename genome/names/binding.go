package names

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/world"
)

// ringStart ends the name of a ring's first cell.
var ringStart = "." + world.Direction(0).String()

// worldNames lists, by role, what a binding can tie cells to.
var worldNames = func() (lists [3][]string) {
	for s := range world.Sense(world.SenseCount) {
		lists[genome.RoleSense] = append(lists[genome.RoleSense], s.String())
	}
	for a := range world.Action(world.ActionCount) {
		lists[genome.RoleAction] = append(lists[genome.RoleAction], a.String())
	}
	return lists
}()

// innerSenses are those that a creature supplies itself: two rings of random
// levels, then the action that it last took.
var innerSenses = func() (all []string) {
	for _, ring := range [...]string{"whim.", "urge."} {
		for d := range world.Direction(world.Directions) {
			all = append(all, ring+d.String())
		}
	}
	for _, action := range worldNames[genome.RoleAction] {
		all = append(all, "last-"+action)
	}
	return all
}()

// InnerSenseNamed finds an inner sense, such as "whim", "urge.se" or "last-drink".
func InnerSenseNamed(name string) (int, bool) {
	i := slices.IndexFunc(innerSenses, func(sense string) bool { return sense == name || strings.TrimSuffix(sense, ringStart) == name })
	return i, i >= 0
}

// tied lists the senses or actions from the one that a binding names to the last.
func tied(b *genome.Binding) []string {
	if s, ok := world.SenseNamed(b.Name); ok && b.Role == genome.RoleSense {
		return worldNames[b.Role][s:]
	}
	if i, ok := InnerSenseNamed(b.Name); ok && b.Role == genome.RoleSense {
		return innerSenses[i:]
	}
	if a, ok := world.ActionNamed(b.Name); ok && b.Role == genome.RoleAction {
		return worldNames[b.Role][a:]
	}
	return nil
}

// CheckTarget says so if a binding names a sense or an action that does not exist.
func CheckTarget(b *genome.Binding) error {
	if b.Role != genome.RoleLabel && tied(b) == nil {
		choices := worldNames[b.Role]
		if b.Role == genome.RoleSense {
			choices = slices.Concat(choices, innerSenses)
		}
		return Unknown(Roles.Name(int(b.Role)), b.Name, slices.Values(choices))
	}
	return nil
}

// usualCount is the number of cells that a binding has unless it says: a ring's
// worth for the bare name of a sense or an action with directions, and else one.
func usualCount(b *genome.Binding) uint8 {
	if names := tied(b); names != nil && names[0] != b.Name {
		return genome.RingCells
	}
	return 1
}

// BoundCells names a binding's cells in order: after their senses or actions;
// or else by its label, with the compass points if it is a ring and with numbers
// if it is another run.
func BoundCells(b *genome.Binding) []string {
	if names := tied(b); names != nil {
		return slices.Clone(names[:min(len(names), int(b.Count))])
	}
	names := make([]string, b.Count)
	for k := range names {
		switch b.Count {
		case 1:
			names[k] = b.Name
		case genome.RingCells:
			names[k] = b.Name + "." + world.Direction(k).String()
		default:
			names[k] = b.Name + "." + strconv.Itoa(k)
		}
	}
	return names
}

// Binding writes a fitted binding as "LOBE[INDEX] = [ROLE] NAME [xCOUNT]".
func (b *Brain) Binding(binding genome.Binding) string {
	text := b.Place(binding.First) + " = "
	if binding.Role != genome.RoleLabel {
		text += Roles.Name(int(binding.Role)) + " "
	}
	text += binding.Name
	if binding.Count != usualCount(&binding) {
		text += " x" + strconv.Itoa(int(binding.Count))
	}
	return text
}

// ParseBinding reads what Binding writes. Without an index it starts at its
// lobe's entry in next.
func (b *Brain) ParseBinding(text string, next *[genome.MaxLobes]uint16) (binding genome.Binding, err error) {
	place, rest, _ := strings.Cut(text, "=")
	words, count := strings.Fields(rest), -1
	if n := len(words); n > 1 && words[n-1][0] == 'x' {
		if c, err := strconv.ParseUint(words[n-1][1:], 10, 8); err == nil {
			words, count = words[:n-1], int(c)
		} else if errors.Is(err, strconv.ErrRange) {
			return binding, fmt.Errorf("%s passes the limit of 255 cells in one binding; use several", words[n-1])
		}
	}
	if len(words) == 2 {
		role, err := Roles.Find(words[0])
		if err != nil {
			return binding, err
		}
		binding.Role, words = genome.Role(role), words[1:]
	}
	if len(words) != 1 {
		return binding, fmt.Errorf(`%q is not a binding; write "LOBE = NAME", "LOBE = sense NAME" or "LOBE = action NAME", then any count, such as x8`, text)
	}
	binding.Name = words[0]
	if binding.Count = uint8(count); count < 0 {
		binding.Count = usualCount(&binding)
	}
	if place = strings.TrimSpace(place); strings.Contains(place, "[") {
		binding.First, err = b.ParseCell(place)
	} else {
		binding.First.Lobe, err = b.ParseLobe(place)
		binding.First.Index = next[binding.First.Lobe]
	}
	if err = cmp.Or(err, CheckName(binding.Name), CheckTarget(&binding)); err != nil {
		return binding, err
	}
	lobe, end := binding.First.Lobe, int(binding.First.Index)+int(binding.Count)
	if cells := b.layout.Cells(int(lobe)); end > cells {
		return binding, fmt.Errorf("%s needs %d cells in the %s lobe, which has %d; enlarge the lobe", binding.Name, end, b.Lobe(lobe), cells)
	}
	next[lobe] = uint16(end)
	return binding, nil
}
