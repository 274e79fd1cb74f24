package inspector

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/population"
)

// A trait is a number by which creatures can be coloured, and whose mean the censuses keep.
type trait struct {
	name string
	of   func(*view.Actor) float64
	mean func(*population.Census, *population.Headcount) float64
	body bool // it shapes only the plains' bodies, and has a mean for each species
}

var traits = func() []trait {
	all := []trait{
		{"generation", func(a *view.Actor) float64 { return float64(a.Member.Generation) }, func(c *population.Census, _ *population.Headcount) float64 { return c.Generation }, false},
		{"genes", func(a *view.Actor) float64 { return float64(a.Member.Genes) }, func(c *population.Census, _ *population.Headcount) float64 { return c.Genes }, false},
		{"neurons", func(a *view.Actor) float64 { return float64(a.Member.Neurons) }, func(c *population.Census, _ *population.Headcount) float64 { return c.Neurons }, false},
	}
	for feature := range genome.FeatureCount {
		all = append(all, trait{
			names.Features.Name(feature), func(a *view.Actor) float64 { return float64(a.Figure.Looks.Build[feature]) },
			func(_ *population.Census, h *population.Headcount) float64 { return float64(h.Build()[feature]) }, true,
		})
	}
	return all
}()

var (
	speciesColours = [...]art.Colour{
		art.Hex(0xff4a5e), art.Hex(0x45b4ff), art.Hex(0xf5ef3a), art.Hex(0xc06cff), art.Hex(0x3fe07e),
		art.Hex(0xffffff), art.Hex(0xff9a2e), art.Hex(0x3ee6e0), art.Hex(0xffa8dc), art.Hex(0x5a60f0),
	}
	otherSpecies = art.Hex(0x8a8088)
)

// Colouring marks creatures by their species or by a trait.
type Colouring struct {
	bySpecies bool
	trait     *trait

	snapshot    *view.Snapshot // that the rest is true of
	least, most float64        // of the trait
	living      map[population.SpeciesID]int
	ranked      []population.SpeciesID                    // the most numerous first, and then those of the past
	wearers     [len(speciesColours)]population.SpeciesID // of each colour
}

// Marks gives the colour of each creature of a snapshot. It is nil if they are to be drawn as they are.
func (c *Colouring) Marks(snapshot *view.Snapshot) func(*view.Actor) art.Colour {
	if !c.bySpecies && c.trait == nil {
		return nil
	}
	c.update(snapshot)
	return func(a *view.Actor) art.Colour {
		if c.trait == nil || a.Member.ID == population.Nobody {
			return c.ofSpecies(a.Member.Species)
		}
		return shade((c.trait.of(a) - c.least) / cmp.Or(c.most-c.least, 1))
	}
}

// shade runs from blue for the least, through white, to red.
func shade(share float64) art.Colour {
	return speciesColours[1].Mix(art.White, art.Ramp(0, .5, share)).Mix(speciesColours[0], art.Ramp(.5, 1, share))
}

func (c *Colouring) ofSpecies(id population.SpeciesID) art.Colour {
	if i := slices.Index(c.wearers[:], id); i >= 0 && id != 0 {
		return speciesColours[i]
	}
	return otherSpecies
}

func (c *Colouring) choose(bySpecies bool, t *trait) {
	c.bySpecies, c.trait, c.snapshot = bySpecies, t, nil
}

func (c *Colouring) update(snapshot *view.Snapshot) {
	if c.snapshot == snapshot {
		return
	}
	c.snapshot, c.living, c.least, c.most = snapshot, map[population.SpeciesID]int{}, math.MaxFloat32, -math.MaxFloat32
	peaks := map[population.SpeciesID]int{}
	for i := range snapshot.Actors {
		if a := &snapshot.Actors[i]; a.Member.ID != population.Nobody {
			c.living[a.Member.Species]++
			if peaks[a.Member.Species] = 0; c.trait != nil {
				c.least, c.most = min(c.least, c.trait.of(a)), max(c.most, c.trait.of(a))
			}
		}
	}
	for _, census := range snapshot.Garden.Censuses {
		for _, count := range census.Species {
			peaks[count.Species] = max(peaks[count.Species], count.Population)
		}
	}
	c.ranked = slices.SortedFunc(maps.Keys(peaks), func(a, b population.SpeciesID) int {
		return cmp.Or(c.living[b]-c.living[a], peaks[b]-peaks[a], cmp.Compare(a, b))
	})
	// A species keeps its colour until a more numerous one needs it.
	top := c.ranked[:min(len(c.ranked), len(c.wearers))]
	for _, id := range top {
		if !slices.Contains(c.wearers[:], id) {
			if free := slices.IndexFunc(c.wearers[:], func(wearer population.SpeciesID) bool { return !slices.Contains(top, wearer) }); free >= 0 {
				c.wearers[free] = id
			}
		}
	}
}
