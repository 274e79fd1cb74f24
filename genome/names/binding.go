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

// CheckTarget says so if a binding names a sense or an action that the genome's tag lacks.
func (b *Brain) CheckTarget(binding *genome.Binding) error {
	m := b.Meanings()
	switch {
	case binding.Role == genome.RoleLabel || m.Targets(binding) != nil:
		return nil
	case genome.NewestTag().Meanings().Targets(binding) != nil:
		return NeedsLaterTag(binding.Name)
	case binding.Role == genome.RoleSense:
		return Unknown("sense", binding.Name, slices.Values(slices.Concat(m.Senses, m.InnerSenses)))
	case binding.Role == genome.RoleVerb:
		return Unknown("verb", binding.Name, slices.Values(m.Wills))
	}
	return Unknown("action", binding.Name, slices.Values(m.Actions))
}

// defaultCount is the number of cells that a binding has unless it says: a ring's
// worth for the bare name of a sense or an action with directions, and else one.
func (b *Brain) defaultCount(binding *genome.Binding) uint8 {
	if names := b.Meanings().Targets(binding); names != nil && names[0] != binding.Name {
		return genome.RingCells
	}
	return 1
}

// BoundCells names a binding's cells in order: after their senses or actions;
// or else by its label, with the compass points if it is a ring and with numbers
// if it is another run.
func (b *Brain) BoundCells(binding *genome.Binding) []string {
	if names := b.Meanings().Targets(binding); names != nil {
		return slices.Clone(names[:min(len(names), int(binding.Count))])
	}
	names := make([]string, binding.Count)
	for k := range names {
		switch binding.Count {
		case 1:
			names[k] = binding.Name
		case genome.RingCells:
			names[k] = binding.Name + "." + world.Direction(k).String()
		default:
			names[k] = binding.Name + "." + strconv.Itoa(k)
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
	if binding.Count != b.defaultCount(&binding) {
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
		role, err := Roles.First(b.Meanings().Roles).Find(words[0])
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
		binding.Count = b.defaultCount(&binding)
	}
	if place = strings.TrimSpace(place); strings.Contains(place, "[") {
		binding.First, err = b.ParseCell(place)
	} else {
		binding.First.Lobe, err = b.ParseLobe(place)
		binding.First.Index = next[binding.First.Lobe]
	}
	if err = cmp.Or(err, CheckName(binding.Name), b.CheckTarget(&binding)); err != nil {
		return binding, err
	}
	lobe, end := binding.First.Lobe, int(binding.First.Index)+int(binding.Count)
	if cells := b.layout.Cells(int(lobe)); end > cells {
		return binding, fmt.Errorf("%s needs %d cells in the %s lobe, which has %d; enlarge the lobe", binding.Name, end, b.Lobe(lobe), cells)
	}
	next[lobe] = uint16(end)
	return binding, nil
}
