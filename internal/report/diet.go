package report

import (
	"cmp"
	"slices"
	"strings"

	"savannah/population"
	"savannah/world"
)

// helping is one food's share of a diet.
type helping struct {
	Name, Colour string
	Share        float64
	source       world.FoodSource
}

// diet has the chief food first, and none that is under a hundredth.
type diet []helping

var foods = [world.FoodSources]helping{
	world.FromFruit:   {Name: "fruit", Colour: "#c9708f"},
	world.FromCereal:  {Name: "cereal", Colour: "#e5c56a"},
	world.FromPrey:    {Name: "small prey", Colour: "#8c6443"},
	world.FromKills:   {Name: "creatures that they kill", Colour: "#cf5f3b"},
	world.FromCarrion: {Name: "carrion", Colour: "#7a68ae"},
}

var valleyFoods = strings.NewReplacer("fruit", "apples", "cereal", "mushrooms")

// localWords calls the foods by the names that they have in a plan's world.
func localWords(plan population.Plan, text string) string {
	if plan.Settings.World.Valley.Enabled {
		return valleyFoods.Replace(text)
	}
	return text
}

func dietOf(meals [world.FoodSources]float64, plan population.Plan) (d diet) {
	total := 0.0
	for _, food := range meals {
		total += food
	}
	for source, h := range foods {
		if h.Share = meals[source] / total; h.Share >= 0.01 {
			h.Name, h.source = localWords(plan, h.Name), world.FoodSource(source)
			d = append(d, h)
		}
	}
	slices.SortStableFunc(d, func(a, b helping) int { return cmp.Compare(b.Share, a.Share) })
	return d
}

// String follows "live", as in "mostly on fruit".
func (d diet) String() string {
	if d[0].Share >= 0.9 {
		return "on " + d[0].Name
	} else if d[0].Share >= 0.7 {
		return "mostly on " + d[0].Name
	}
	var names []string
	for _, h := range d {
		if h.Share >= 0.15 {
			names = append(names, h.Name)
		}
	}
	return "on " + list(names)
}
