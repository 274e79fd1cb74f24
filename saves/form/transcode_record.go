package form

// record writes the fields of the new record in turn.
func (t *transcoder) record(old *Record, p *plan) {
	written := make([]int, 0, 64)
	for i, part := range p.parts {
		leftOut := part.source >= 0 && old.fields[part.source] == nil && part.compute == nil
		// A plan may turn zero into something else, as by renumbering it.
		if !leftOut || !p.to.Fields[i].Optional || part.plan != nil {
			written = append(written, i)
		}
	}
	if p.to.Kind == Keyed {
		old.Fail(t.out.EncodeMapLen(len(written)))
	} else {
		old.Fail(t.out.EncodeArrayLen(len(written)))
	}
	for _, i := range written {
		if p.to.Kind == Keyed {
			old.Fail(t.out.EncodeString(p.to.Fields[i].Key))
		}
		t.field(old, p.parts[i], p.to.Fields[i].Type)
	}
}

func (t *transcoder) field(old *Record, part part, to *Type) {
	data, err := part.constant, error(nil)
	switch {
	case part.compute != nil:
		data, err = encodeAs(part.compute(old), to)
	case part.source >= 0:
		if data = old.fields[part.source]; data == nil {
			data, err = encodeAs(nil, old.layout.Fields[part.source].Type)
		}
	}
	if old.Fail(err); err == nil {
		t.value(data, part.plan, old)
	}
}
