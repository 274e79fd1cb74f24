package trial

import (
	"math/rand/v2"
	"slices"

	"savannah/genome"
)

const (
	// rewiringGap is the generations that a new link has to prove itself.
	rewiringGap = 20
	// newLinks is how many are invented at once; those that would carry nothing are not grown.
	newLinks = 96
	// mostLinks stops a long run from growing a brain too slow to breed.
	mostLinks = 1024
)

// rewire prunes the bred links and tracts that stayed weak, grows silent new ones, and
// sizes every link's mutations by its traffic.
func (b *Breeder) rewire(rng *rand.Rand) error {
	genes, traits := without(b.Base.Genes(), b.Traits, unproven)
	grown := growLinks(genes, linksOf(genes, traits), rng)
	if tract, found := growTract(b.Base, genes, rng); found {
		grown = append(grown, tract)
	}
	if _, err := b.Base.With(slices.Concat(genes, grown)); err != nil {
		grown = nil // a base at one of a genome's limits breeds on with the links that it has
	}
	for _, gene := range grown {
		trait := b.traitsOf([]genome.Gene{gene})[0]
		trait.Gene, trait.Born = len(genes), b.Generations
		traits = append(traits, trait)
		genes = append(genes, gene)
	}
	traffic, err := b.trafficOf(linksOf(genes, traits), rng)
	if err != nil {
		return err
	}
	for i := range traits {
		if t := &traits[i]; t.Site == linkWeight {
			t.LeastFelt, traffic = leastFeltFor(traffic[0]), traffic[1:]
		}
	}
	genes, traits = without(genes, traits, func(t Trait) bool { return t.Bred && t.LeastFelt == 0 })
	base, err := b.Base.With(genes)
	if err == nil {
		b.Base, b.Traits = base, traits
	}
	return err
}

// without removes some traits and their genes, which must have no others.
func without(genes []genome.Gene, traits []Trait, drop func(Trait) bool) (kept []genome.Gene, left []Trait) {
	dropped := make([]bool, len(genes))
	for _, t := range traits {
		dropped[t.Gene] = drop(t)
	}
	places := make([]int, len(genes))
	for i, gene := range genes {
		if places[i] = len(kept); !dropped[i] {
			kept = append(kept, gene)
		}
	}
	left = slices.DeleteFunc(slices.Clone(traits), func(t Trait) bool { return dropped[t.Gene] })
	for i := range left {
		left[i].Gene = places[left[i].Gene]
	}
	return kept, left
}

// linksOf lists the links whose weights are traits, in the traits' order.
func linksOf(genes []genome.Gene, traits []Trait) (links []genome.Link) {
	for _, t := range traits {
		if t.Site == linkWeight {
			links = append(links, *genes[t.Gene].Value().(*genome.Link))
		}
	}
	return links
}

// growLinks makes silent link genes that the genome lacks.
func growLinks(genes []genome.Gene, models []genome.Link, rng *rand.Rand) (grown []genome.Gene) {
	taken := map[genome.Identity]bool{}
	wired := map[genome.Link]bool{}
	for _, gene := range genes {
		taken[gene.Header().Identity] = true
		if link, isLink := gene.Value().(*genome.Link); isLink {
			link.Weight = 0
			wired[*link] = true
		}
	}
	parts := partsOf(genes, models)
	for try := 0; try < 8*newLinks && len(grown) < newLinks && len(models) > 0 && len(wired) < mostLinks; try++ {
		link := parts.invent(rng)
		gene := genome.NewGene(&link)
		h := gene.Header()
		h.Generation = 1
		if !wired[link] && !taken[h.Identity] && !gene.SpellsMark() {
			wired[link], taken[h.Identity] = true, true
			grown = append(grown, gene.WithHeader(h))
		}
	}
	return grown
}
