package text

import (
	"fmt"
	"regexp"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/textfile"
)

var opening = regexp.MustCompile(`(?im)(^|\r)[ \t]*(\[\[|\[[ \t]*(savannah.lobe|lobe|genus|link|reaction)[ \t]*\]|format[ \t]*=[ \t]*\d+\s*(#|$))`)

// Recognise reports whether data looks like a genome in the text form.
func Recognise(data []byte) bool {
	plain, err := textfile.Decode(data[:min(len(data), 1<<16)])
	return err == nil && !slices.Contains(plain[:min(len(plain), 64)], 0) && opening.Match(plain)
}

// Unmarshal reads the text form. A fault on a line is an *Error.
func Unmarshal(data []byte) (*genome.Genome, error) {
	d, err := parseDocument(data)
	if err != nil {
		return nil, err
	}
	tag, tail, err := d.readTopAndEnd()
	if err != nil {
		return nil, err
	}
	entries, err := allEntries(d.tables)
	if err != nil {
		return nil, err
	}
	// A text that gives no savannah tag has the first, however many come after it.
	if !tag.Meanings().Savannah() && slices.ContainsFunc(entries, func(e entry) bool { return e.header.Kind.Savannah() }) {
		tag = genome.SavannahTag
	}
	brain, err := readEntries(entries, tag.Meanings())
	if err != nil {
		return nil, err
	}
	assignIDs(entries)
	genes := make([]genome.Gene, len(entries))
	for i := range entries {
		if err := entries[i].finish(brain); err != nil {
			return nil, &Error{entries[i].private.line, err}
		}
		genes[i] = entries[i].gene
	}
	if tag.Meanings().Savannah() {
		tail = "" // left over from when it was the game's genome
	}
	return genome.Assemble(tag, genes, tail)
}

// readTopAndEnd reads the keys before the first gene and those of the end table.
func (d *document) readTopAndEnd() (tag genome.Tag, tail string, err error) {
	var version uint16
	top := keyWalker{private: d.top, shared: unshared}
	versioned := field(&top, formatKey, &version, Version, integer[uint16](1, Version))
	field(&top, tagKey, (*string)(&tag), "", verbatim(func(tag string) error { return genome.Tag(tag).Check() }))
	switch err := top.finish(); {
	case err != nil:
		return "", "", err
	case d.end == nil && versioned:
		return "", "", fmt.Errorf("%w: its text is truncated, for it has no [%s] line; if you removed that yourself, put it back last", genome.ErrDamaged, endTable)
	case d.end == nil && len(d.tables) == 0:
		return "", "", fmt.Errorf("%w: its text has no genes; each opens with its kind, as in [[lobe]]", genome.ErrNotGenome)
	case d.end == nil:
		return tag, "", nil
	}
	end := keyWalker{private: d.end, shared: unshared}
	field(&end, "tail", &tail, "", hexBytes)
	return tag, tail, end.finish()
}

// readEntries reads in rounds, so that a gene may name what comes after it:
// lobes for their names and sizes, then bindings for theirs, then everything.
func readEntries(entries []entry, m *genome.Meanings) (*names.Brain, error) {
	f := keyWalker{meanings: m}
	lobes := func(e *entry) bool { return e.value == nil || e.header.Kind.IsLobe() }
	bindings := func(e *entry) bool { return e.value != nil && e.header.Kind == genome.KindBinding }
	for _, wanted := range [...]func(*entry) bool{lobes, bindings, nil} {
		var known []genome.Gene
		f.nextCell = new([genome.MaxLobes]uint16)
		for i := range entries {
			e := &entries[i]
			if wanted == nil || wanted(e) {
				if err := e.read(&f); err != nil {
					return nil, err
				}
			}
			if e.gene != (genome.Gene{}) {
				known = append(known, e.gene)
			}
		}
		if wanted != nil {
			f.brain = names.OfGenes(known, m)
		}
	}
	return f.brain, nil
}
