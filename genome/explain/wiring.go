package explain

import (
	"cmp"
	"fmt"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

func lobeSubject(brain *names.Brain, gene genome.Gene) string {
	if lobe, grown := brain.LobeOf(gene.Header()); grown {
		return "the " + brain.Lobe(lobe) + " lobe"
	}
	return fmt.Sprintf("the ungrown lobe with id %d", gene.Header().ID)
}

var shapeWords = [genome.ShapeCount]string{
	genome.ShapeSpread: " all round", genome.ShapeGather: " from all round", genome.ShapeSame: " the same way",
	genome.ShapeBeside: " to either side", genome.ShapeAcross: " at right angles",
	genome.ShapeBehind: " slantwise behind", genome.ShapeOpposite: " the opposite way",
}

func linkSentence(brain *names.Brain, l *genome.Link) sentence {
	fromRing, toRing := l.Shape.Rings()
	verb, weight := "excites", names.Weight(l.Weight)
	if size, negative := strings.CutPrefix(weight, "-"); negative {
		verb, weight = "inhibits", size
	}
	predicate := verb + " " + brain.End(l.To, toRing) + shapeWords[l.Shape] + " by " + weight
	if l.Gating != genome.Ungated {
		predicate += " " + names.Gatings.Name(int(l.Gating)) + " " + brain.Cell(l.Gate)
	}
	return sentence{brain.End(l.From, fromRing), predicate}
}

func bindingSentence(brain *names.Brain, b *genome.Binding) sentence {
	verb := [...]string{"is called", "senses", "chooses", "weighs"}[b.Role]
	if names.CheckName(b.Name) != nil {
		return sentence{brain.Place(b.First), fmt.Sprintf("%s %+q", verb, b.Name)}
	}
	switch cells := brain.BoundCells(b); len(cells) {
	case 0:
		return sentence{"no cell", verb + " " + b.Name}
	case 1:
		return sentence{brain.Place(b.First), verb + " " + cells[0]}
	default:
		return sentence{
			fmt.Sprintf("a run of %d from %s", len(cells), brain.Place(b.First)),
			verb + " " + cells[0] + " to " + cells[len(cells)-1],
		}
	}
}

func instinctSentence(brain *names.Brain, in *genome.Instinct) sentence {
	var cells []string
	for _, cell := range in.Cells {
		if cell.Lobe != genome.PerceptionLobe {
			cells = append(cells, brain.Cell(cell))
		}
	}
	return sentence{
		fmt.Sprintf("in dreams, %s after %s", names.Verbs.Name(int(in.Verb)), cmp.Or(strings.Join(cells, " + "), "anything")),
		"brings " + cmp.Or(nonEmptyDoses([]genome.Dose{in.Dose}), "nothing"),
	}
}
