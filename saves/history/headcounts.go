package history

import "savannah/population"

const headcountColumns = `day, species, population, fruit, cereal, prey, kills, carrion,
	size, legs, eyes, teeth, hide, egg_size, choosiness, cereal_gut, fruit_gut, meat_gut`

// headcountFields point to what goes in those columns, for writing and for reading.
func headcountFields(day *int, h *population.Headcount) []any {
	fields := []any{day, &h.Species, &h.Population}
	for source := range h.Meals {
		fields = append(fields, &h.Meals[source])
	}
	for feature := range h.Features {
		fields = append(fields, &h.Features[feature])
	}
	return fields
}
