package explain

import (
	"fmt"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/genome/text"
)

// detailWidth is the length past which a line of details is broken.
const detailWidth = 100

// Details gives, as lines, the settings of the genes that one sentence cannot
// cover: lobes, tracts and half-lives.
func Details(brain *names.Brain, gene genome.Gene) []string {
	switch v := gene.Value().(type) {
	case *genome.Lobe:
		return lobeDetails(v, settings(brain, gene))
	case *genome.Tract:
		return tractDetails(settings(brain, gene))
	case *genome.HalfLives:
		return halfLifeDetails(v)
	}
	return nil
}

func lobeDetails(l *genome.Lobe, fields []text.Field) []string {
	settings := map[string][]string{}
	for _, f := range fields {
		class, key, dotted := strings.Cut(f.Key, ".")
		if !dotted {
			class, key = "", f.Key
		}
		switch key {
		case "name", "x", "y", "width", "height", "stage", "sex", "flags": // the sentence has these, or they do nothing
		default:
			if !f.IsDefault || key == "source" {
				settings[class] = append(settings[class], strings.TrimSuffix(key+" = "+f.Value, " = true"))
			}
		}
	}
	lines := wrap("", settings[""])
	for i, class := range l.Classes {
		if name := fmt.Sprintf("type%d", i); class.MaxCount > 0 {
			lines = append(lines, wrap(name+": ", settings[name])...)
		}
	}
	return lines
}

func halfLifeDetails(h *genome.HalfLives) (lines []string) {
	chemicals := map[string][]string{}
	for c, rate := range h[1:] {
		halfLife := names.HalfLife(rate)
		chemicals[halfLife] = append(chemicals[halfLife], names.Chemicals.Name(c+1))
	}
	for code := range len(h) {
		halfLife := names.HalfLife(genome.Rate(code))
		group := chemicals[halfLife]
		if len(group) > len(h)/2 {
			group = []string{"all others"}
		}
		lines = append(lines, wrap(halfLife+": ", group)...)
		delete(chemicals, halfLife)
	}
	return lines
}

// wrap lists items after a label, over as many lines as they need.
func wrap(label string, items []string) (lines []string) {
	for i, item := range items {
		switch last := len(lines) - 1; {
		case i == 0:
			lines = append(lines, label+item)
		case len(lines[last])+len(item) > detailWidth:
			lines[last] += ","
			lines = append(lines, strings.Repeat(" ", len(label))+item)
		default:
			lines[last] += ", " + item
		}
	}
	return lines
}
