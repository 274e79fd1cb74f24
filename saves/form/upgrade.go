package form

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
)

// Upgrade carries values from one form to the next.
type Upgrade struct {
	from  Form
	plans map[string]*plan
}

// NewUpgrade matches two forms, from the records that files hold. It fails
// unless the steps account for every difference and each is needed, and its
// error says what to add.
func NewUpgrade(from, to Form, roots []string, steps ...Step) (*Upgrade, error) {
	u, p := &Upgrade{from, map[string]*plan{}}, planner{steps: steps, used: make([]bool, len(steps))}
	for _, root := range roots {
		if from[root] == nil {
			continue // a kind of file that came later
		} else if to[root] == nil {
			return nil, fmt.Errorf("the record %s is gone, though files hold it", root)
		}
		u.plans[root] = p.plan(root, "", from[root], to[root])
	}
	for i, step := range steps {
		if !p.used[i] {
			p.fault("%s(%q, %q) matches no change; a step names its record as the older form does", step.action, step.subject, step.key)
		}
	}
	if len(p.faults) > 0 {
		return nil, errors.New(strings.Join(p.faults, "\n"))
	}
	return u, nil
}

// Apply checks the first value in data against the older form of a root record,
// and returns it in the newer form, with the data that follows it.
func (u *Upgrade) Apply(root string, data []byte) (value, rest []byte, err error) {
	t, err := u.from.Type(root)
	if err != nil {
		return nil, nil, err
	}
	size, err := Check(data, t)
	if err != nil || u.plans[root] == nil {
		return data[:size], data[size:], err
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+size/8))
	(&transcoder{buffer: buffer, out: msgpack.NewEncoder(buffer)}).value(data[:size], u.plans[root], &Record{layout: new(Type), fault: &err})
	return buffer.Bytes(), data[size:], err
}

// origin traces a path of keys through records back to the older form. It fails for a field that was added.
func (u *Upgrade) origin(root string, path []string) (older []string, found bool) {
	p := u.plans[root]
	for _, key := range path {
		for p != nil && p.element != nil {
			p = p.element
		}
		if p != nil {
			_, place := p.to.Field(key)
			if place < 0 || p.parts[place].source < 0 {
				return nil, false
			}
			key, p = p.from.Fields[p.parts[place].source].Key, p.parts[place].plan
		}
		older = append(older, key)
	}
	return older, true
}
