package form

import (
	"fmt"
	"slices"
)

// plan says how a value of one type becomes one of another. A nil plan copies it.
type plan struct {
	from, to *Type
	element  *plan
	parts    []part      // of the new record or array, in order
	numbers  map[int]int // of an enumeration, old to new
}

// part says where one field of a record, or one place of an array, comes from.
type part struct {
	source   int // its old place, or -1
	plan     *plan
	constant []byte
	compute  func(old *Record) any
}

// planner matches two forms, and lists what the steps leave unexplained.
type planner struct {
	steps  []Step
	used   []bool
	faults []string
}

func (p *planner) fault(format string, values ...any) {
	if fault := fmt.Sprintf(format, values...); !slices.Contains(p.faults, fault) {
		p.faults = append(p.faults, fault)
	}
}

// plan matches two types, which are within the field that has a key in a record.
func (p *planner) plan(record, key string, from, to *Type) *plan {
	switch {
	case from.isRecord() && to.isRecord():
		return p.record(from, to)
	case from.Kind != to.Kind || from.Kind == Scalar && from.Name != to.Name:
		p.fault("%s.%s was %s and is %s: add Convert(%[1]q, %[2]q, ...) or Retype(%[1]q, %[2]q)", record, key, from, to)
	case from.Kind == Enum:
		if numbers := p.numbers(from, to); len(numbers) > 0 {
			return &plan{from: from, to: to, numbers: numbers}
		}
	case from.Kind == Array:
		return p.array(record, key, from, to)
	case from.Element != nil:
		if element := p.plan(record, key, from.Element, to.Element); element != nil {
			return &plan{from: from, to: to, element: element}
		}
	}
	return nil
}

func (p *planner) record(from, to *Type) *plan {
	parts, filled := make([]part, len(to.Fields)), make([]bool, len(to.Fields))
	same := from.Kind == to.Kind && len(from.Fields) == len(to.Fields)
	for i, old := range from.Fields {
		if _, dropped := p.take(dropping, from.Name, old.Key); dropped {
			continue
		}
		f, place := to.Field(p.newName(from, old.Key))
		if place < 0 || filled[place] {
			p.fault("%s.%s is gone: add Rename(%[1]q, %[2]q, ...) or Drop(%[1]q, %[2]q)", from.Name, old.Key)
			continue
		}
		parts[place].source, filled[place] = i, true
		if step, converted := p.take(converting, from.Name, old.Key); converted {
			parts[place].compute, same = step.compute, false
		} else {
			parts[place].plan = p.plan(from.Name, old.Key, old.Type, f.Type)
		}
		same = same && parts[place].plan == nil && f.Key == old.Key && f.Optional == old.Optional && (to.Kind == Keyed || place == i)
	}
	for place, f := range to.Fields {
		if filled[place] {
			continue
		}
		step, added := p.take(adding, from.Name, f.Key)
		if !added {
			p.fault("%s.%s is new: add Add(%[1]q, %[2]q, its value in old files)", from.Name, f.Key)
		}
		parts[place], same = p.fresh(step, f.Type), false
	}
	if same {
		return nil
	}
	return &plan{from: from, to: to, parts: parts}
}

func (p *planner) newName(subject *Type, name string) string {
	if step, renamed := p.take(renaming, subject.Name, name); renamed {
		return step.to
	}
	return name
}

// fresh is a part that the old value lacks.
func (p *planner) fresh(step Step, t *Type) part {
	constant, err := encodeAs(step.value, t)
	if err != nil {
		p.fault("the value in %s(%q, %q, ...) does not fit: %v", step.action, step.subject, step.key, err)
	}
	return part{source: -1, constant: constant, compute: step.compute}
}
