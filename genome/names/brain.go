package names

import (
	"fmt"
	"maps"
	"regexp"
	"strconv"

	"savannah/genome"
)

// FixedLobes names the lobes by the jobs that their places give them.
var FixedLobes = newList("lobe", genome.MaxLobes,
	"perception drive source verb noun general-sense decision attention concept")

// Brain names the lobes, cells and loci of one genome, from its own genes where
// they give names. Every name that it writes reads back as the same thing.
type Brain struct {
	layout    genome.BrainLayout
	lobeNames [genome.MaxLobes]string
	lobeGenes [genome.MaxLobes]genome.Header
	lobes     map[string]uint8
	*boundNames
}

// Of names the brain of a genome.
func Of(g *genome.Genome) *Brain { return OfGenes(g.Genes(), g.Meanings()) }

// OfGenes names the brain that genes would grow; where the sexes differ, the
// one with more lobes.
func OfGenes(genes []genome.Gene, m *genome.Meanings) *Brain {
	b := &Brain{
		layout: genome.BrainLayoutOf(genes, m),
		lobes:  map[string]uint8{},
	}
	for i := range max(b.layout.Lobes(), 1) {
		b.nameLobe(i, "lobe-"+strconv.Itoa(i))
	}
	for i := range b.layout.Lobes() {
		gene := genes[b.layout.Gene(i)]
		b.lobeGenes[i] = gene.Header()
		if name := gene.Value().(*genome.Lobe).Name; CheckName(name) == nil {
			b.nameLobe(i, name)
		}
	}
	for i := range b.layout.Lobes() {
		b.nameLobe(i, FixedLobes.Name(i))
	}
	var bindings []genome.Binding
	for _, gene := range genes {
		if gene.Header().Kind == genome.KindBinding {
			binding := gene.Value().(*genome.Binding)
			b.layout.Fit(binding)
			bindings = append(bindings, *binding)
		}
	}
	b.nameBoundCells(bindings)
	return b
}

// nameLobe gives a lobe a name that is still free. It goes by the first one
// that it gets after its number.
func (b *Brain) nameLobe(i int, name string) {
	if _, taken := b.lobes[name]; taken {
		return
	}
	b.lobes[name] = uint8(i)
	if b.lobeNames[i] == "" || b.lobeNames[i] == "lobe-"+strconv.Itoa(i) {
		b.lobeNames[i] = name
	}
}

// Layout is the layout of the brain that is named.
func (b *Brain) Layout() *genome.BrainLayout { return &b.layout }

// Meanings is those of the genome's tag.
func (b *Brain) Meanings() *genome.Meanings { return b.layout.Meanings() }

// Lobe is a lobe's name.
func (b *Brain) Lobe(lobe uint8) string {
	if int(lobe) >= b.layout.Lobes() {
		return "lobe-" + strconv.Itoa(int(lobe))
	}
	return b.lobeNames[lobe]
}

// LobeOf finds the lobe that a gene with this identity and generation grows.
func (b *Brain) LobeOf(h genome.Header) (lobe uint8, grown bool) {
	for i, gene := range b.lobeGenes[:b.layout.Lobes()] {
		if gene.Identity == h.Identity && gene.Generation == h.Generation {
			return uint8(i), true
		}
	}
	return 0, false
}

// ParseLobe finds a lobe by its own name, its job's, or as "lobe-9".
func (b *Brain) ParseLobe(name string) (uint8, error) {
	if lobe, ok := b.lobes[name]; ok {
		return lobe, nil
	}
	return 0, Unknown("lobe", name, maps.Keys(b.lobes))
}

var namePattern = regexp.MustCompile(`^[a-z][a-z0-9_.-]*$`)

// CheckName says what, if anything, unfits a name for a lobe or a binding.
func CheckName(name string) error {
	if len(name) > genome.MaxName || !namePattern.MatchString(name) {
		return fmt.Errorf("%q cannot be a name; use up to %d letters, digits, dots and hyphens, starting with a letter", name, genome.MaxName)
	}
	return nil
}
