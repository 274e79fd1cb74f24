package population

import (
	"cmp"
	"slices"

	"savannah/genome"
	"savannah/world"
)

// Headcount describes the living members of one species.
type Headcount struct {
	Species    SpeciesID
	Population int
	Meals      [world.FoodSources]float64 // all that they have digested in their lives
	Features   [genome.FeatureCount]int   // the sum of their Builds
}

// Headcounts has one Headcount for each species, by ID.
type Headcounts []Headcount

// Add counts more members of a species.
func (all *Headcounts) Add(more Headcount) {
	at, found := slices.BinarySearchFunc(*all, more.Species, func(h Headcount, id SpeciesID) int { return cmp.Compare(h.Species, id) })
	if !found {
		*all = slices.Insert(*all, at, Headcount{Species: more.Species})
	}
	h := &(*all)[at]
	h.Population += more.Population
	for source, food := range more.Meals {
		h.Meals[source] += food
	}
	for feature, sum := range more.Features {
		h.Features[feature] += sum
	}
}

// Build is the members' mean.
func (h *Headcount) Build() (mean genome.Build) {
	for feature, sum := range h.Features {
		mean[feature] = int8(sum / max(h.Population, 1))
	}
	return mean
}

// Diet is the share of a species' energy that came from each source. All are 0 until it has eaten.
type Diet struct {
	Fruit   float64 `json:"fruit"`
	Cereal  float64 `json:"cereal"`
	Prey    float64 `json:"prey"`
	Kills   float64 `json:"kills"`
	Carrion float64 `json:"carrion"`
}

// Meat is the share from prey, kills and carrion together.
func (d Diet) Meat() float64 { return d.Prey + d.Kills + d.Carrion }

// Diet shares out the Meals.
func (h *Headcount) Diet() Diet {
	m, all := &h.Meals, 0.0
	for _, food := range m {
		all += food
	}
	all = cmp.Or(all, 1)
	return Diet{m[world.FromFruit] / all, m[world.FromCereal] / all, m[world.FromPrey] / all, m[world.FromKills] / all, m[world.FromCarrion] / all}
}
