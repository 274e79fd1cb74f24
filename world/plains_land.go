package world

import "savannah/world/internal/fixed"

// region is the share of a landform's squares that each feature takes.
type region struct{ water, cereal, fruit, cover, shade Fixed }

var regions = [landformCount]region{
	Grassland: {water: 0.045 * One, cereal: 0.22 * One, fruit: 0.01 * One, cover: 0.03 * One, shade: 0.025 * One},
	Waterside: {water: 0.16 * One, cereal: 0.09 * One, fruit: 0.07 * One, cover: 0.1 * One, shade: 0.03 * One},
	Woodland:  {water: 0.045 * One, cereal: 0.01 * One, fruit: 0.18 * One, cover: 0.16 * One, shade: 0.06 * One},
}

// survey lays grassland to the west and woodland to the east of a winding waterside.
func (plains) survey(g *grid) {
	bend := max(g.Size/4, 1)
	for p := range g.Points {
		middle := g.Size/2 + (fixed.Abs(p.Y%(2*bend)-bend)-bend/2)/2
		landform := Waterside
		if across := p.X - middle; fixed.Abs(across) > g.Size/14 {
			landform = Woodland
			if across < 0 {
				landform = Grassland
			}
		}
		g.landforms[g.Cell(p)] = landform
	}
}

// layOut gives fruit and cereal three colours each, so that a taste for a colour is a taste for a plant.
func (plains) layOut(world *World) {
	w, amounts := planter{world}, &world.settings.Resources
	w.placeDens()
	for p := range w.grid.Points {
		here := &regions[w.grid.landform(p)]
		// Half of the squares have a colour for each plant.
		plant, share, amount := CerealPatch, 2*here.cereal, amounts.Cereal
		if c := w.grid.colours[w.grid.Cell(p)]; c == Red || c == Purple || c == Blue {
			plant, share, amount = FruitTree, 2*here.fruit, amounts.Fruit
		}
		roll := w.landRandom.Unit()
		for _, feature := range [...]struct {
			terrain Terrain
			share   Fixed
			amount  float64
		}{{WaterSource, here.water, amounts.Water}, {plant, share, amount}, {CoverPatch, here.cover, amounts.Cover}, {ShadeTree, here.shade, amounts.Shade}} {
			if roll -= feature.share.Times(fixed.From(feature.amount)); roll < 0 && w.grid.square(p).Terrain == Grass {
				w.grid.set(p, w.newSquare(feature.terrain))
			}
		}
	}
	w.scatter(LandmarkSite, w.drawCount(meanLandmarks, amounts.Landmarks))
	w.scatter(HazardSite, w.drawCount(meanHazards, w.settings.Dangers.Hazards))
}
