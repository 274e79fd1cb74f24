package report

import (
	"bytes"
	"fmt"
	"html/template"
	"image"
	"image/png"
	"slices"

	"savannah/internal/art"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

const (
	mostMapPixels = 160
	mostDots      = 400
)

// rangeMap shows where a species lives.
type rangeMap struct {
	Land  template.URL
	Dots  [][2]float64 // in a square of the charts' side
	Words string
}

// newRangeMap has the savannah or the island of one member.
func newRangeMap(run *runs.Snapshot, member population.Profile) (*rangeMap, error) {
	m := &rangeMap{}
	return m, run.VisitHome(member.ID, func(home *wild.Run) (err error) {
		w := home.World()
		var places []world.Point
		on := map[world.Landform]int{}
		members := slices.DeleteFunc(slices.Clone(home.Members()), func(one *wild.Member) bool { return one.Species != member.Species })
		for _, one := range population.Sample(members, mostDots) {
			body, _ := w.Body(one.Body)
			for _, at := range haunts(body, w.Size()) {
				places = append(places, at)
				on[w.Landform(at)]++
			}
		}
		for _, at := range population.Sample(places, mostDots) {
			m.Dots = append(m.Dots, [2]float64{side * (float64(at.X) + 0.5) / float64(w.Size()), side * (float64(at.Y) + 0.5) / float64(w.Size())})
		}
		m.Words = "Where they are now and where they have fed"
		if run.Plan().Islands.Count > 0 {
			m.Words += ", on one of the islands"
		}
		m.Words += "." + groundInWords(on, len(places))
		m.Land, err = drawLand(w)
		return err
	})
}

// haunts are where a body is and where it recalls eating, since at a dawn save all are in their dens.
func haunts(body world.Body, size int) []world.Point {
	places := []world.Point{body.At}
	square := func(at world.Fixed) int { return min(max(int(at.Float()+0.5), 0), size-1) }
	for _, m := range body.Map.Memories {
		if m.Consumed > 0 && m.Terrain != world.WaterSource {
			places = append(places, world.Point{X: square(m.Place.X), Y: square(m.Place.Y)})
		}
	}
	return places
}

func groundInWords(on map[world.Landform]int, all int) string {
	var shares []string
	for ground := range world.Woodland + 1 {
		if count := on[ground]; ground != world.Plain && 10*count >= all {
			shares = append(shares, fmt.Sprintf("%s (%s)", ground, wholePercent(float64(count)/float64(all))))
		}
	}
	if shares == nil {
		return ""
	}
	return " The ground there is " + list(shares) + "."
}

var (
	groundColours = map[world.Landform]uint32{
		world.Oasis: 0xb5cf8e, world.Desert: 0xf3e2b3, world.Mountain: 0xc2b8aa, world.Summit: 0xeeeae4, world.River: 0x9cc7de,
		world.Waterfall: 0x9cc7de, world.Lake: 0x9cc7de, world.Grassland: 0xecdca0, world.Waterside: 0xc3dcc0, world.Woodland: 0xa9c48c, world.Plain: 0xe9dcae,
	}
	terrainColours = map[world.Terrain]uint32{world.WaterSource: 0x6aaed6, world.FruitTree: 0x7fa862, world.CerealPatch: 0xdfc063}
)

func drawLand(w *world.World) (template.URL, error) {
	pixels := min(w.Size(), mostMapPixels)
	land := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	for y := range pixels {
		for x := range pixels {
			at := world.Point{X: x * w.Size() / pixels, Y: y * w.Size() / pixels}
			square, _ := w.Square(at)
			paint := art.Hex(groundColours[w.Landform(at)])
			if feature, drawn := terrainColours[square.Terrain]; drawn {
				paint = paint.Mix(art.Hex(feature), 0.6)
			}
			land.SetRGBA(x, y, paint.Bytes())
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, land)
	return embedded("png", file.Bytes()), err
}
