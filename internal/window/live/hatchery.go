package live

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/world"
)

// offerCount is how many new eggs the hatchery shows.
const offerCount = 6

// offers are the founder in looks that follow from the run's seed, a female and a male in turn.
func (g *game) offers() []*view.EggDetails {
	for i, egg := range g.offered {
		if egg != nil {
			continue
		}
		random := rand.New(rand.NewPCG(g.folder.Plan().Seed, g.album.Offered[i]*offerCount+uint64(i)))
		genes, err := creature.VaryLooks(creature.Founder(), random)
		if err == nil {
			looks := genes.Looks(genome.Female)
			looks.Colour = pigments((float64(i) + random.Float64()) / offerCount)
			genes, err = genes.WithLooks(looks)
		}
		if g.failed("stock the hatchery", err) {
			genes = creature.Founder()
		}
		g.offered[i] = view.EggDetails{Label: "New egg", Sex: []genome.Sex{genome.Female, genome.Male}[i%2]}.WithGenome(genes)
	}
	return slices.Clone(g.offered[:])
}

// pigments are those of a coat at some share of the way round the wheel of colours, so that no two offers look alike.
func pigments(hue float64) (amounts [3]uint8) {
	for channel := range amounts {
		amounts[channel] = uint8(128 + 75*math.Cos(2*math.Pi*(hue-float64(channel)/3)))
	}
	return amounts
}

// nests are the eggs of the run itself, the eldest first.
func (g *game) nests() (eggs []*view.EggDetails) {
	const most = 40 // each has to be grown to be seen
	known, all := g.gardenCache.nests, g.wild.Eggs()
	g.gardenCache.nests = map[world.ID]*view.EggDetails{}
	for _, e := range all[:min(most, len(all))] {
		egg := known[e.ID]
		if egg == nil || egg.Laid != e.Laid {
			inside := g.wild.Unhatched(e.ID)
			egg = view.EggDetails{Sex: inside.Sex(), Generation: 1 + max(e.Parents[0].Generation, e.Parents[1].Generation)}.WithGenome(inside.Genome())
			for i, p := range e.Parents {
				egg.Parents[i] = view.Parent{ID: p.ID, Name: p.Name, Genome: p.Genome}
			}
			egg.Label, egg.Item, egg.Laid = e.Parents[0].Name+" and "+cmp.Or(e.Parents[1].Name, "a stranger"), e.ID, e.Laid
		}
		g.gardenCache.nests[e.ID], eggs = egg, append(eggs, egg)
	}
	return eggs
}

// Hatch brings a baby from an egg's genome into a den, as a favourite. An egg that is kept stays kept.
func (r *Run) Hatch(egg *view.EggDetails) {
	r.post(func(g *game) { g.failed("hatch it", g.hatch(egg)) })
}

func (g *game) hatch(egg *view.EggDetails) error {
	if g.world.Full() {
		return world.ErrFull
	}
	baby := population.Individual{Genome: egg.Genome, Sex: egg.Sex, Generation: egg.Generation}
	for i, relation := range []string{"mother", "father"} {
		if name := egg.Parents[i].Name; name != "" {
			baby.Ancestry = append(baby.Ancestry, population.Ancestor{Relation: relation, Name: name})
		}
	}
	m, err := g.wild.Adopt(baby)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("%s has hatched (%s).", m.Name, egg.Label)
	if i := slices.Index(g.offered[:], egg); i >= 0 {
		g.offered[i], text = nil, m.Name+" has hatched in the hatchery."
		g.album.Offered[i]++
	}
	parents := [2]population.ID{egg.Parents[0].ID, egg.Parents[1].ID}
	g.album.page(m.ID).Parents = parents
	g.notices = append(g.notices, Notice{Text: g.log(view.Born, text, m.ID, parents[0], parents[1]), Arrival: view.ID{Kind: view.Creature, Number: m.Body}, Hatched: true})
	return g.care(population.Care{Kind: population.Favour, Creature: m.ID})
}

// Keep puts an egg in the hatchery, where it waits. One that lies on the map is taken from there.
func (r *Run) Keep(egg *view.EggDetails) {
	r.post(func(g *game) {
		if egg.Laid && g.failed("keep it", g.care(population.Care{Kind: population.TakeEgg, Egg: egg.Item})) {
			return
		}
		if !g.failed("keep it", g.care(population.Care{Kind: population.KeepGenome, Genome: egg.Genome.ID()})) {
			g.kept = slices.Concat([]*view.EggDetails{egg.WithGenome(egg.Genome)}, g.kept)
			g.notify("The egg is kept in the hatchery.")
		}
	})
}

// Discard takes a kept egg out of the hatchery.
func (r *Run) Discard(egg *view.EggDetails) {
	r.post(func(g *game) {
		if i := slices.Index(g.kept, egg); i >= 0 && !g.failed("discard it", g.care(population.Care{Kind: population.DropGenome, Genome: egg.Genome.ID()})) {
			g.kept = slices.Concat(g.kept[:i], g.kept[i+1:])
		}
	})
}
