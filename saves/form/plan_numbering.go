package form

import (
	"maps"
	"slices"
)

// numbers follows an enumeration's names, and returns the numbers that change.
func (p *planner) numbers(from, to *Type) map[int]int {
	changed := map[int]int{}
	for _, old := range slices.Sorted(maps.Keys(from.Values)) {
		name := from.Values[old]
		if n, found := to.number(p.newName(from, name)); !found {
			p.fault("%s has lost the name %q: add Rename(%[1]q, %[2]q, the name to take its place)", from.Name, name)
		} else if n != old {
			changed[old] = n
		}
	}
	if len(changed) > 0 {
		if _, allowed := p.take(renumbering, from.Name, ""); !allowed {
			p.fault("%s has new numbers for old names: add Renumber(%[1]q)", from.Name)
		}
	}
	return changed
}

func (p *planner) array(record, key string, from, to *Type) *plan {
	element, moved := p.plan(record, key, from.Element, to.Element), map[int]int{}
	if from.Index != nil && to.Index != nil {
		moved = p.numbers(from.Index, to.Index)
	}
	if element == nil && len(moved) == 0 && from.Length == to.Length {
		return nil
	}
	parts := slices.Repeat([]part{{source: -1}}, to.Length)
	for old := range from.Length {
		place, found := moved[old]
		if !found {
			place = old
		}
		if place >= to.Length || parts[place].source >= 0 {
			p.fault("%s.%s has lost a place: add Convert(%[1]q, %[2]q, ...)", record, key)
			return nil
		}
		parts[place] = part{source: old, plan: element}
	}
	for place := range parts {
		if parts[place].source < 0 {
			parts[place] = p.fresh(p.filling(record, key, to, place), to.Element)
		}
	}
	return &plan{from: from, to: to, parts: parts}
}

// filling finds the step that fills a new place in an array.
func (p *planner) filling(record, key string, array *Type, place int) Step {
	names := []string{""}
	if array.Index != nil {
		names = []string{array.Index.Values[place], ""}
	}
	for _, name := range names {
		if step, found := p.takeIf(func(s Step) bool { return s.action == growing && s.subject == record && s.key == key && s.to == name }); found {
			return step
		}
	}
	p.fault("%s.%s has new places: add Grow(%[1]q, %[2]q, their value in old files)", record, key)
	return Step{}
}
