package stud

import (
	"math"
	"math/rand/v2"
	"slices"

	"savannah/genome"
)

const (
	// rewiringGap is the generations that a new link has to prove itself.
	rewiringGap = 20
	// newLinks is how many are on trial at once.
	newLinks = 64
	// provenWeight is about twice as far as a useless link drifts in that time.
	provenWeight = 13
	// mostLinks stops a long run from growing a brain too slow to breed.
	mostLinks = 1024
)

// rewire prunes the bred links that stayed weak and grows silent new ones.
func (s *Stud) rewire(rng *rand.Rand) error {
	old := s.Stock.Genes()
	weak := map[int]bool{}
	var models []genome.Link
	for _, t := range s.Traits {
		if t.Site != linkWeight {
			continue
		}
		h := old[t.Gene].Header()
		if weak[t.Gene] = h.Generation > 0 && h.Flags&genome.Deletable != 0 && math.Abs(t.Value) < provenWeight; !weak[t.Gene] {
			models = append(models, *old[t.Gene].Value().(*genome.Link))
		}
	}
	var genes []genome.Gene
	places := make([]int, len(old))
	for i, gene := range old {
		if places[i] = len(genes); !weak[i] {
			genes = append(genes, gene)
		}
	}
	traits := slices.DeleteFunc(slices.Clone(s.Traits), func(t Trait) bool { return weak[t.Gene] })
	for i := range traits {
		traits[i].Gene = places[traits[i].Gene]
	}
	for _, gene := range growLinks(genes, models, rng) {
		traits = append(traits, Trait{Gene: len(genes), Site: linkWeight, Scale: 1})
		genes = append(genes, gene)
	}
	stock, err := s.Stock.With(genes)
	if err == nil {
		s.Stock, s.Traits = stock, traits
	}
	return err
}

// growLinks makes link genes that the genome lacks, each a silent copy of a
// model with some of its parts changed.
func growLinks(genes []genome.Gene, models []genome.Link, rng *rand.Rand) (grown []genome.Gene) {
	taken := map[genome.Identity]bool{}
	wired := map[genome.Link]bool{}
	var senses []genome.Binding
	for _, gene := range genes {
		taken[gene.Header().Identity] = true
		switch v := gene.Value().(type) {
		case *genome.Link:
			v.Weight = 0
			wired[*v] = true
		case *genome.Binding:
			if v.Role == genome.RoleSense && v.Count > 0 {
				senses = append(senses, *v)
			}
		}
	}
	for try := 0; try < 8*newLinks && len(grown) < newLinks && len(models) > 0 && len(wired) < mostLinks; try++ {
		link := pick(models, rng)
		for range 1 + rng.IntN(2) {
			vary(&link, pick(models, rng), senses, rng)
		}
		link.Weight = 0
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

// vary changes one part of a link, mostly for the like part of a donor, so that
// cells which already matter are tried most.
func vary(link *genome.Link, donor genome.Link, senses []genome.Binding, rng *rand.Rand) {
	fromRing, toRing := rings(link.Shape)
	donorFromRing, donorToRing := rings(donor.Shape)
	// lone is a cell that is read alone: the donor's gate or source, or any sense.
	lone, found := donor.Gate, donor.Gating != genome.Ungated
	if !donorFromRing && (!found || rng.IntN(2) == 0) {
		lone, found = donor.From, true
	}
	if len(senses) > 0 && (!found || rng.IntN(8) == 0) {
		sense := pick(senses, rng)
		lone, found = sense.First, true
		lone.Index += uint16(rng.IntN(int(sense.Count)))
	}
	switch choice := rng.IntN(8); {
	case choice < 2:
		link.From, link.Shape = donor.From, reshape(link.Shape, donorFromRing, toRing)
	case choice < 4:
		link.To, link.Shape = donor.To, reshape(link.Shape, fromRing, donorToRing)
	case choice < 5 && fromRing && toRing:
		link.Shape = genome.ShapeSame + genome.Shape(rng.IntN(genome.ShapeCount-int(genome.ShapeSame)))
	case choice < 7 && found:
		link.Gate, link.Gating = lone, pick([]genome.Gating{genome.GatedBy, genome.GatedBy, genome.GatedUnless}, rng)
	default:
		link.Gate, link.Gating = genome.Cell{}, genome.Ungated
	}
}

// rings says which ends of a shape are rings.
func rings(shape genome.Shape) (from, to bool) {
	return shape >= genome.ShapeGather, shape == genome.ShapeSpread || shape >= genome.ShapeSame
}

// reshape is the shape nearest to an old one that has these ends.
func reshape(old genome.Shape, fromRing, toRing bool) genome.Shape {
	switch {
	case fromRing && toRing:
		return max(old, genome.ShapeSame)
	case fromRing:
		return genome.ShapeGather
	case toRing:
		return genome.ShapeSpread
	}
	return genome.ShapeOne
}

func pick[T any](from []T, rng *rand.Rand) T { return from[rng.IntN(len(from))] }
