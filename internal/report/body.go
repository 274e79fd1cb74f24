package report

import (
	"fmt"
	"math"
	"strings"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// meanLooks averages the looks that are quantities.
type meanLooks struct {
	count  int
	colour [3]int
	build  [genome.FeatureCount]int
}

func (m *meanLooks) add(l genome.Looks) {
	m.count++
	for i, amount := range l.Colour {
		m.colour[i] += int(amount)
	}
	for i, shift := range l.Build {
		m.build[i] += int(shift)
	}
}

// looks needs a count.
func (m *meanLooks) looks() (l genome.Looks) {
	for i, total := range m.colour {
		l.Colour[i] = uint8(total / m.count)
	}
	for i, total := range m.build {
		l.Build[i] = int8(total / m.count)
	}
	return l
}

func (m *meanLooks) unlikeness(to genome.Looks) (total float64) {
	mean := m.looks()
	for i := range to.Colour {
		total += math.Abs(float64(to.Colour[i]) - float64(mean.Colour[i]))
	}
	for i := range to.Build {
		total += math.Abs(float64(to.Build[i]) - float64(mean.Build[i]))
	}
	return total
}

// part is one measure of a body that genes build.
type part struct {
	name, more, less string
	of               func(world.Proportions) float64
}

var parts = []part{
	{"Size", "a larger body", "a smaller body", func(p world.Proportions) float64 { return p.Size }},
	{"Legs", "longer legs", "shorter legs", func(p world.Proportions) float64 { return p.Legs }},
	{"Eyes", "keener eyes", "weaker eyes", func(p world.Proportions) float64 { return p.Eyes }},
	{"Teeth", "larger teeth", "smaller teeth", func(p world.Proportions) float64 { return p.Teeth }},
	{"Hide", "a thicker hide", "a thinner hide", func(p world.Proportions) float64 { return p.Hide }},
	{"Eggs", "larger eggs", "smaller eggs", func(p world.Proportions) float64 { return p.Egg }},
}

// notableRatio is the least by which a part must differ to be mentioned.
const notableRatio = 1.25

// body is a group's beside a founder's.
type body struct {
	Rows    [][3]string // a name, theirs and the founder's
	Notable []string    // such as "longer legs"
	Granted bool        // the world builds what the genes ask for
}

func newBody(in world.Settings, mean genome.Looks, typical population.Profile, founder *genome.Genome) body {
	b, was := body{Granted: in.BuildsBodies()}, founder.Looks(typical.Sex)
	row := func(name string, of func(*genome.Genome, genome.Looks) string) {
		b.Rows = append(b.Rows, [3]string{name, of(typical.Genome, mean), of(founder, was)})
	}
	row("Coat", func(g *genome.Genome, _ genome.Looks) string {
		return creature.CoatColour(g.Looks(typical.Sex)).String()
	})
	for _, p := range parts {
		of := func(l genome.Looks) float64 { return p.of(creature.BuildOf(l.Build).Proportions()) }
		if b.Granted {
			row(p.name, func(_ *genome.Genome, l genome.Looks) string { return multiple(of(l)) })
		}
		if ratio := of(mean) / of(was); ratio >= notableRatio {
			b.Notable = append(b.Notable, p.more)
		} else if ratio <= 1/notableRatio {
			b.Notable = append(b.Notable, p.less)
		}
	}
	if b.Granted {
		row("Gut for", func(_ *genome.Genome, l genome.Looks) string { return gutInWords(creature.BuildOf(l.Build).Gut()) })
	}
	row("Genes", func(g *genome.Genome, _ genome.Looks) string { return figure(float64(g.Len())) })
	row("Neurons", func(g *genome.Genome, _ genome.Looks) string {
		c := creature.Hatch(g, typical.Sex, 0)
		c.GrowTo(genome.Adult)
		return figure(float64(c.Brain().Neurons()))
	})
	return b
}

func multiple(v float64) string { return fmt.Sprintf("%.2g×", v) }

// gutInWords names the foods that have a fair share of a gut.
func gutInWords(g world.Gut) string {
	var foods []string
	for i, share := range [...]world.Fixed{g.Cereal, g.Fruit, g.Meat} {
		if share >= world.One/4 {
			foods = append(foods, [...]string{"cereal", "fruit", "meat"}[i])
		}
	}
	return strings.Join(foods, ", ")
}
