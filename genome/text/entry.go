package text

import (
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

// entry is one gene of a text, on its way to being bytes.
type entry struct {
	private, shared *table
	header          genome.Header
	value           genome.Value // nil for a gene given as bytes
	numbered        bool         // it gives its id
	patch           string
	extra           string
	gene            genome.Gene
}

// bookkeeping walks the keys that do not change what a gene does by itself.
func (f *keyWalker) bookkeeping(e *entry) {
	defaultID := e.header.ID
	if e.numbered {
		defaultID++ // so that it is written
	}
	if field(f, "id", &e.header.ID, defaultID, integer[uint16](0, e.header.Kind.IDCount()-1)) {
		e.numbered = true
	}
	f.level("generation", &e.header.Generation, 0)
	field(f, "raw", &e.patch, "", verbatim(func(patch string) error { return applyPatch(nil, patch) }))
	if !e.header.Kind.Named() {
		field(f, "extra", &e.extra, "", hexBytes)
	}
}

var tableNames = func() []string {
	tables := make([]string, genome.KindCount, genome.KindCount+1)
	for kind := range tables {
		tables[kind] = genome.Kind(kind).String()
	}
	return append(tables, rawTable)
}()

// allEntries lists the genes of every table, if they are not too many to read.
func allEntries(tables []*table) (entries []entry, err error) {
	if err := checkSharing(tables); err != nil {
		return nil, err
	}
	var counts genome.KindCounts
	for _, t := range tables {
		more, err := entriesOf(t)
		if err != nil {
			return nil, err
		}
		for i := range more {
			counts[more[i].header.Kind]++
		}
		if err := counts.Check(); err != nil {
			return nil, &Error{t.line, err}
		}
		entries = append(entries, more...)
	}
	return entries, nil
}

// entriesOf lists the genes of a table: itself, or those that share it.
func entriesOf(t *table) ([]entry, error) {
	index := slices.Index(tableNames, t.name)
	if index < 0 {
		return nil, &Error{t.line, names.Unknown("kind of gene", t.name, slices.Values(tableNames))}
	}
	kind, privates, shared := genome.Kind(index), []*table{t}, unshared
	if t.listed {
		privates, shared = t.each, t
	}
	entries := make([]entry, len(privates))
	for i, private := range privates {
		if s, bare := private.settings[""]; bare {
			if mainKeys[kind] == "" {
				return nil, errorAt(s.line, "a %s cannot be one string; write its keys in braces, as in { key = value }", t.name)
			}
			delete(private.settings, "")
			private.settings[mainKeys[kind]] = s
		}
		entries[i] = entry{private: private, shared: shared}
		if t.name != rawTable {
			entries[i].header.Kind, entries[i].value = kind, kind.NewValue()
		}
	}
	return entries, nil
}

// read fills in the entry from its keys, and makes its gene in the canonical form.
func (e *entry) read(f *keyWalker) error {
	*f = keyWalker{brain: f.brain, meanings: f.meanings, nextCell: f.nextCell, asked: f.asked[:0], private: e.private, shared: e.shared}
	if e.value != nil {
		if !f.meanings.Has(e.header.Kind) {
			return &Error{e.private.line, names.NeedsLaterTag("a " + e.header.Kind.String())}
		}
		f.timing(&e.header)
		f.value(e.value)
		f.bookkeeping(e)
		if err := f.finish(); err != nil {
			return err
		}
		e.gene = f.meanings.MakeGene(e.header, e.value)
		return nil
	}
	var raw string
	required(f, "bytes", &raw, hexBytes)
	err := f.finish()
	if err != nil {
		return err
	}
	if e.gene, err = f.meanings.RawGene([]byte(raw)); err != nil {
		return &Error{e.private.line, err}
	}
	e.header, e.numbered = e.gene.Header(), true
	return nil
}

// finish gives the gene its id, its extra bytes and, if it still fits, its patch.
func (e *entry) finish(brain *names.Brain) (err error) {
	if e.value != nil {
		e.gene = e.gene.WithHeader(e.header)
	}
	if plain := e.gene.Bytes(); e.patch != "" || e.extra != "" {
		raw := []byte(plain + e.extra)
		if e.gene, err = brain.Meanings().RawGene(raw); err != nil {
			return err
		}
		if err = applyPatch(raw, e.patch); err != nil {
			return err
		}
		if patched, err := brain.Meanings().RawGene(raw); err == nil && canonical(patched, brain).Bytes() == plain {
			e.gene = patched
		}
	}
	if e.gene.SpellsMark() {
		return genome.ErrSpellsMark
	}
	return nil
}
