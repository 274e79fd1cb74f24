package wild

import (
	"maps"
	"slices"

	"savannah/genome"
	"savannah/population"
)

// followedDays is how long a mutation has to reach half of the living. It
// bounds what each creature must remember, however large the population.
const followedDays = 500

type variantID uint32

// variant is one mutation, followed down the pedigree from the birth that brought it.
type variant struct {
	ID       variantID        `msgpack:"ID"`
	Mutation genome.Mutation  `msgpack:"Mutation"`
	Sweep    population.Sweep `msgpack:"Sweep"` // Half is 0 until it has swept, and Others holds all the dead before it arose

	carriers int  // among the living, at the last count
	unborn   bool // an egg may carry it
}

// genePool follows every mutation that some, but not all, of the living carry.
type genePool struct {
	variants map[variantID]*variant
	lastID   variantID
	dead     population.Lives
}

// inherit finds which of its parents' variants a child has. Both lists are
// sorted, as is the result. It only reads, so hatchlings are tried in parallel.
func (p *genePool) inherit(child *genome.Genome, mutations []genome.Mutation, mother, father []variantID) []variantID {
	either := slices.Concat(mother, father)
	slices.Sort(either)
	var carried []variantID
	for i := 0; i < len(either); i++ {
		m := &p.variants[either[i]].Mutation
		certain := false
		if i+1 < len(either) && either[i+1] == either[i] {
			i++
			certain = !slices.ContainsFunc(mutations, func(fresh genome.Mutation) bool { return fresh.Gene == m.Gene })
		}
		if certain || child.Carries(*m) {
			carried = append(carried, either[i])
		}
	}
	return carried
}

// follow starts to follow a mutation from its first carrier.
func (p *genePool) follow(m genome.Mutation, change population.Change, first *population.Pedigree) variantID {
	p.lastID++
	p.variants[p.lastID] = &variant{ID: p.lastID, Mutation: m, Sweep: population.Sweep{Change: change, Creature: first.ID, Arose: population.DayOf(first.Born), Others: p.dead}}
	return p.lastID
}

// carriedBy is inherit for a newcomer, whose parents are unknown.
func (p *genePool) carriedBy(g *genome.Genome) (carried []variantID) {
	for _, v := range p.sorted() {
		if g.Carries(v.Mutation) {
			carried = append(carried, v.ID)
		}
	}
	return carried
}

func (p *genePool) recordDeath(carried []variantID, life population.Lives) {
	p.dead = p.dead.Plus(life)
	for _, id := range carried {
		sweep := &p.variants[id].Sweep
		sweep.Carriers = sweep.Carriers.Plus(life)
	}
}

// known drops the variants that are no longer followed from a list.
func (p *genePool) known(carried []variantID) []variantID {
	return slices.DeleteFunc(carried, func(id variantID) bool { return p.variants[id] == nil })
}

func (p *genePool) sorted() []*variant {
	all := make([]*variant, 0, len(p.variants))
	for _, id := range slices.Sorted(maps.Keys(p.variants)) {
		all = append(all, p.variants[id])
	}
	return all
}

// survey counts each variant's carriers, stops following those that are fixed,
// lost or too slow, and returns the sweeps that have thereby ended.
func (p *genePool) survey(day int, living []*Member, parents []*parent) (ended []population.Sweep) {
	all := p.sorted()
	for _, v := range all {
		v.carriers, v.unborn = 0, false
	}
	for _, m := range living {
		for _, id := range m.variants {
			p.variants[id].carriers++
		}
	}
	for _, parent := range parents {
		for _, id := range parent.Variants {
			p.variants[id].unborn = true
		}
	}
	for _, v := range all {
		s := &v.Sweep
		s.Seen, s.Share = day, float64(v.carriers)/float64(len(living))
		if s.Half == 0 && s.Share >= 0.5 {
			carrier := living[slices.IndexFunc(living, func(m *Member) bool { return slices.Contains(m.variants, v.ID) })]
			s.Half, s.Ageing = day, effectOnAgeing(v.Mutation, carrier.Genome, carrier.Sex)
		}
		if s.Share == 1 || s.Share == 0 && !v.unborn || s.Half == 0 && day-s.Arose > followedDays {
			delete(p.variants, v.ID)
			if s.Half != 0 {
				ended = append(ended, p.sweep(v))
			}
		}
	}
	for _, m := range living {
		m.variants = p.known(m.variants)
	}
	for _, parent := range parents {
		parent.Variants = p.known(parent.Variants)
	}
	return ended
}

func (p *genePool) sweep(v *variant) population.Sweep {
	s := v.Sweep
	s.Mutation = &v.Mutation
	s.Others = p.dead.Minus(s.Others).Minus(s.Carriers)
	return s
}

func (p *genePool) spreading() []population.Sweep {
	var sweeps []population.Sweep
	for _, v := range p.sorted() {
		if v.Sweep.Half != 0 {
			sweeps = append(sweeps, p.sweep(v))
		}
	}
	return sweeps
}
