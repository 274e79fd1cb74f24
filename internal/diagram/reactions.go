package diagram

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"savannah/genome"
	"savannah/genome/names"
)

// A chemical in more reactions than this would tie the picture in a knot, so,
// as on a metabolic chart, it is drawn afresh beside each.
const maxReactions = 4

var commonColours = []color.Color{
	color.RGBA{0xbf, 0xe3, 0xa4, 0xff}, color.RGBA{0xff, 0xc2, 0xb0, 0xff}, color.RGBA{0xb5, 0xdd, 0xf2, 0xff},
	color.RGBA{0xff, 0xe0, 0x82, 0xff}, color.RGBA{0xdc, 0xc9, 0xf7, 0xff}, color.RGBA{0xa9, 0xe6, 0xd8, 0xff},
	color.RGBA{0xf7, 0xc6, 0xe6, 0xff}, color.RGBA{0xd0, 0xd4, 0xdc, 0xff},
}

// Reactions draws the network of what turns into what.
func Reactions(reactions []genome.Reaction) image.Image {
	s := newSheet("Reactions", "Each dot is a reaction: the larger, the faster. Numbers are amounts other than one. "+
		"A coloured chemical is in many reactions and is drawn beside each.")
	var uses [256]int
	for _, r := range reactions {
		for _, d := range slices.Concat(r.Reactants[:], r.Products[:]) {
			uses[d.Chemical]++
		}
	}
	g := &graph{gap: gg.Point{X: 44, Y: 8}}
	var single [256]*node
	common := []genome.Chemical{genome.Reward, genome.Punishment} // so that they are green and red
	nodeFor := func(c genome.Chemical) *node {
		if uses[c] > maxReactions {
			if !slices.Contains(common, c) {
				common = append(common, c)
			}
			return g.add(chemicalNode(s, c, commonColours[slices.Index(common, c)%len(commonColours)]))
		}
		if single[c] == nil {
			single[c] = g.add(chemicalNode(s, c, sand))
		}
		return single[c]
	}
	for _, r := range reactions {
		dot := reactionNode(r.Rate)
		for i, d := range slices.Concat(r.Reactants[:], r.Products[:]) {
			if d.Chemical == 0 {
				continue
			}
			e := &edge{from: dot, to: nodeFor(d.Chemical), colour: ink, weight: 1.2}
			if i < len(r.Reactants) {
				e.from, e.to, e.headless = e.to, e.from, true
			}
			if d.Amount > 1 {
				e.label = strconv.Itoa(int(d.Amount))
			}
			g.edges = append(g.edges, e)
		}
		g.add(dot)
	}
	s.graphs = g.components()
	return s.render()
}

func chemicalNode(s *sheet, c genome.Chemical, fill color.Color) *node {
	name := names.Chemical(c)
	n := &node{width: s.measure(name) + 16, height: 22}
	n.draw = func(dc *gg.Context, at gg.Point) {
		dc.SetColor(fill)
		dc.DrawRoundedRectangle(at.X-n.width/2, at.Y-n.height/2, n.width, n.height, n.height/2)
		dc.Fill()
		dc.SetColor(ink)
		dc.DrawStringAnchored(name, at.X, at.Y+.3*textSize, .5, 0)
	}
	return n
}

func reactionNode(rate genome.Rate) *node {
	radius := max(2.5, 6-float64(rate)/32)
	return &node{width: radius, height: 10, draw: func(dc *gg.Context, at gg.Point) {
		dc.SetColor(ink)
		dc.DrawCircle(at.X, at.Y, radius)
		dc.Fill()
	}}
}
