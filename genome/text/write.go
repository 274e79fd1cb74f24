package text

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// Version is the version of the text form that is written.
const Version = 1

const (
	formatKey = "format"
	tagKey    = "tag"
	listKey   = "each"
	othersKey = "others"
	rawTable  = "raw"
	endTable  = "end"
)

// Marshal writes a genome as TOML that Unmarshal reads back byte for byte.
func Marshal(g *genome.Genome) []byte {
	// A short gene is named as the reader will first see it, with nothing to borrow.
	genes := g.Genes()
	w := writer{uses: map[genome.Identity]int{}}
	for i, gene := range genes {
		genes[i] = gene.WithoutNeighbours()
		w.uses[gene.Header().Identity]++
	}
	w.brain = names.OfGenes(genes, g.Meanings())

	fmt.Fprintf(&w.out, "# A Savannah genome. Genes load in the order written.\nformat = %d\n", Version)
	if g.Tag() != genome.Untagged {
		fmt.Fprintf(&w.out, "tag = %q\n", g.Tag())
	}
	for i, gene := range genes {
		w.gene(i, gene)
	}
	w.closeList()
	fmt.Fprintf(&w.out, "\n[%s] # shows that the file is whole\n", endTable)
	if tail := g.Tail(); tail != "" {
		w.out.WriteString("# Stale bytes that the game left after the genes. They do nothing.\ntail = \"\"\"\n")
		for line := range slices.Chunk([]byte(tail), 48) {
			fmt.Fprintf(&w.out, "%x\n", line)
		}
		w.out.WriteString("\"\"\"\n")
	}
	return w.out.Bytes()
}

type writer struct {
	out   bytes.Buffer
	brain *names.Brain
	uses  map[genome.Identity]int
	list  string // the opening of the list that is still open
}

func (w *writer) gene(place int, gene genome.Gene) {
	h, value := gene.Header(), fittedValue(gene, w.brain)
	raw, plain := gene.Bytes(), w.brain.Meanings().MakeGene(h, value).Bytes()
	if !writableAsKeys(value, len(raw)-len(plain)) {
		w.closeList()
		fmt.Fprintf(&w.out, "\n[[%s]] # %s, whose length or name the other keys cannot give\nbytes = \"%x\"\n", rawTable, h.Identity, raw)
		return
	}
	timing, body := keyWalker{}, keyWalker{brain: w.brain, meanings: w.brain.Meanings()}
	timing.timing(&h)
	body.value(value)
	bookkeeping := entry{header: h, patch: patchFor(raw, plain), extra: raw[len(plain):]}
	bookkeeping.numbered = h.ID != genome.NaturalID(value) || w.uses[h.Identity] > 1
	body.bookkeeping(&bookkeeping)

	opening := "\n[[" + h.Kind.String() + "]]" + w.lobeComment(place) + "\n" + lines(timing.fields)
	if h.Kind.GrowsAtHatching() || h.Kind == genome.KindHalfLives || h.Kind == genome.KindGenus {
		w.closeList()
		w.out.WriteString(opening + lines(body.fields))
		return
	}
	if opening != w.list {
		w.closeList()
		w.list = opening
		w.out.WriteString(opening + listKey + " = [\n")
	}
	if given := assignments(body.fields); len(given) == 1 && body.fields[0].Key == mainKeys[h.Kind] && !body.fields[0].IsDefault {
		fmt.Fprintf(&w.out, "  %q,\n", body.fields[0].Value)
	} else {
		w.out.WriteString("  { " + strings.Join(given, ", ") + " },\n")
	}
}

// writableAsKeys reports whether keys can give a gene that has this many bytes over.
func writableAsKeys(v genome.Value, surplus int) bool {
	switch v := v.(type) {
	case *genome.Binding:
		return surplus == 0 && names.CheckName(v.Name) == nil
	case *genome.Lobe:
		if v.Savannah {
			return surplus == 0 && (v.Name == "" || names.CheckName(v.Name) == nil)
		}
	}
	return surplus >= 0
}

// lobeComment says which lobe a gene grows, for other genes know it by that name.
func (w *writer) lobeComment(place int) string {
	for lobe := range w.brain.Layout().Lobes() {
		if w.brain.Layout().Gene(lobe) == place {
			return fmt.Sprintf(" # %d: %s", lobe, w.brain.Lobe(uint8(lobe)))
		}
	}
	return ""
}

func (w *writer) closeList() {
	if w.list != "" {
		w.out.WriteString("]\n")
	}
	w.list = ""
}

func assignments(fields []Field) (given []string) {
	for _, f := range fields {
		switch {
		case f.IsDefault:
		case f.bare:
			given = append(given, f.Key+" = "+f.Value)
		default:
			given = append(given, f.Key+" = "+strconv.Quote(f.Value))
		}
	}
	return given
}

func lines(fields []Field) string { return strings.Join(append(assignments(fields), ""), "\n") }

// Fields lists every setting of a gene's header and body, usual or not, under
// the text form's keys. Two genes of a kind give the same keys in the same order.
func Fields(gene genome.Gene, brain *names.Brain) []Field {
	f, h := keyWalker{brain: brain, meanings: brain.Meanings()}, gene.Header()
	f.value(fittedValue(gene, brain))
	f.timing(&h)
	// The commonest half-life is a shorthand, not a setting.
	return slices.DeleteFunc(f.fields, func(f Field) bool { return f.Key == othersKey })
}
